#include "cmd/transport/protocol/line_reader.h"

#include <errno.h>
#include <unistd.h>

enum {
    READ_BYTES = 4096
};

static struct slice waiting(const struct line_reader *reader)
{
    return slice_drop(buffer_slice(&reader->bytes), reader->taken);
}

void line_reader_read(struct line_reader *reader, int fd)
{
    char bytes[READ_BYTES];
    ssize_t count = read(fd, bytes, sizeof bytes);

    if (count > 0)
        line_reader_add(reader, (struct slice){bytes, (size_t)count});
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        reader->has_ended = true;
}

static void append(struct line_reader *reader, struct slice bytes)
{
    struct slice kept = waiting(reader);

    if (kept.len)
        memmove(reader->bytes.data, kept.data, kept.len);
    reader->bytes.len = kept.len;
    reader->taken = 0;
    if (reader->is_dropping) {
        const char *end = slice_find(bytes, "\n");

        if (!end)
            return;
        bytes = slice_between(end + 1, slice_end(bytes));
        reader->is_dropping = false;
    }
    buffer_add(&reader->bytes, bytes);
    reader->has_ended |= reader->bytes.failed;
}

void line_reader_add(struct line_reader *reader, struct slice bytes)
{
    while (bytes.len) {
        if (reader->follows_return)
            slice_skip(&bytes, "\n");

        const char *end = reader->ends_at_return ? slice_find(bytes, "\r") : NULL;

        reader->follows_return = end != NULL;
        append(reader, end ? slice_between(bytes.data, end) : bytes);
        if (!end)
            return;
        append(reader, SLICE("\n"));
        bytes = slice_between(end + 1, slice_end(bytes));
    }
}

bool line_reader_ready(const struct line_reader *reader)
{
    return waiting(reader).len > reader->limit || slice_find(waiting(reader), "\n");
}

bool line_reader_next(struct line_reader *reader, struct slice *line)
{
    struct slice rest = waiting(reader);
    const char *end = slice_find(rest, "\n");

    if (!line_reader_ready(reader))
        return false;
    *line = end ? slice_between(rest.data, end) : rest;
    reader->taken += end ? line->len + 1 : line->len;
    reader->is_dropping = !end;
    *line = slice_take(*line, reader->limit + 1);
    return true;
}

void line_reader_free(struct line_reader *reader)
{
    buffer_free(&reader->bytes);
    *reader =
        (struct line_reader){.limit = reader->limit, .ends_at_return = reader->ends_at_return};
}
