#include "cmd/play/lines.h"

#include <errno.h>
#include <unistd.h>

enum {
    READ_BYTES = 4096
};

static struct slice waiting(const struct lines *lines)
{
    return slice_drop(buffer_slice(&lines->bytes), lines->taken);
}

void lines_read(struct lines *lines, int fd)
{
    char bytes[READ_BYTES];
    ssize_t count = read(fd, bytes, sizeof bytes);

    if (count > 0)
        lines_add(lines, (struct slice){bytes, (size_t)count});
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        lines->has_ended = true;
}

static void append(struct lines *lines, struct slice bytes)
{
    struct slice kept = waiting(lines);

    if (kept.len)
        memmove(lines->bytes.data, kept.data, kept.len);
    lines->bytes.len = kept.len;
    lines->taken = 0;
    if (lines->is_dropping) {
        const char *end = slice_find(bytes, "\n");

        if (!end)
            return;
        bytes = slice_between(end + 1, slice_end(bytes));
        lines->is_dropping = false;
    }
    buffer_add(&lines->bytes, bytes);
    lines->has_ended |= lines->bytes.failed;
}

void lines_add(struct lines *lines, struct slice bytes)
{
    while (bytes.len) {
        if (lines->follows_return)
            slice_skip(&bytes, "\n");

        const char *end = lines->ends_at_return ? slice_find(bytes, "\r") : NULL;

        lines->follows_return = end != NULL;
        append(lines, end ? slice_between(bytes.data, end) : bytes);
        if (!end)
            return;
        append(lines, SLICE("\n"));
        bytes = slice_between(end + 1, slice_end(bytes));
    }
}

bool lines_ready(const struct lines *lines)
{
    return waiting(lines).len > lines->limit || slice_find(waiting(lines), "\n");
}

bool lines_next(struct lines *lines, struct slice *line)
{
    struct slice rest = waiting(lines);
    const char *end = slice_find(rest, "\n");

    if (!lines_ready(lines))
        return false;
    *line = end ? slice_between(rest.data, end) : rest;
    lines->taken += end ? line->len + 1 : line->len;
    lines->is_dropping = !end;
    *line = slice_take(*line, lines->limit + 1);
    return true;
}

void lines_free(struct lines *lines)
{
    buffer_free(&lines->bytes);
    *lines = (struct lines){.limit = lines->limit, .ends_at_return = lines->ends_at_return};
}
