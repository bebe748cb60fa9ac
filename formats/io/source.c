#include "formats/io/source.h"

#include "formats/io/source_state.h"
#include "formats/io/system_clock.h"
#include "formats/io/wide_encoding.h"
#include "lib/base/array.h"

MESSAGE(MSG_FILE_OVER_BYTES, "the file is larger than the limit of {most} bytes");
MESSAGE(MSG_FILE_OVER_MEBIBYTES, "the file is larger than the limit of {most} MiB");

enum {
    PEEK_BYTES = 8192,
    /* A short wait for the writer does not count as a pause, since tiny blocks would be slow. */
    PAUSE_MS = 20,
    MEBIBYTE = 1024 * 1024,
};

const char *source_name(const struct source *source)
{
    return source->name;
}

bool source_was_named(const struct source *source)
{
    return source->was_named;
}

bool source_is_standard_input(const struct source *source)
{
    return source->is_standard_input;
}

bool source_is_workbook(const struct source *source)
{
    return source->is_workbook;
}

const struct finding *source_failure(const struct source *source)
{
    return &source->failure;
}

static bool skip_mark(struct stream *stream)
{
    if (!slice_starts(stream_peek(stream, 1, STREAM_WAIT), "\xef") ||
        !slice_starts(stream_peek(stream, strlen(BYTE_ORDER_MARK), STREAM_WAIT), BYTE_ORDER_MARK))
        return false;
    stream_skip(stream, strlen(BYTE_ORDER_MARK));
    return true;
}

struct stream *source_decode(struct stream *stream, const struct encoding *encoding)
{
    const char *wide = wide_sniff(stream_peek(stream, 0, 0));

    if (!wide && !skip_mark(stream) && encoding && encoding->kind == ENCODING_WIDE)
        wide = encoding->name;
    if (wide)
        stream = wide_stream_new(stream, wide);
    while (stream && skip_mark(stream))
        continue;
    return stream;
}

struct slice source_peek(struct source *source)
{
    if (!source->stream)
        return (struct slice){0};

    /* On a slow pipe, what is written at first may be less than the line that tells the format. */
    struct slice head = stream_peek(source->stream, PEEK_BYTES, PAUSE_MS);
    return head.len ? head : stream_refill(source->stream, STREAM_WAIT);
}

struct slice source_peek_far(struct source *source, size_t count)
{
    return source->stream ? stream_peek(source->stream, count, STREAM_WAIT) : (struct slice){0};
}

static enum source_status read_stream(struct stream *stream, size_t size, struct buffer *out)
{
    if (!buffer_reserve(out, size))
        return stream_fail_memory(stream->failure);

    size_t got = size;
    enum source_status status = stream_read(stream, out->data + out->len, &got, STREAM_WAIT);
    int64_t deadline_ms = system_clock_monotonic_ms() + PAUSE_MS;

    for (;;) {
        out->len += got;
        size -= got;
        if (status != SOURCE_MORE || size == 0)
            return status;

        int64_t timeout_ms = deadline_ms - system_clock_monotonic_ms();
        got = size;
        status = stream_read(stream, out->data + out->len, &got, (int)MAX(timeout_ms, 0));
    }
}

enum source_status source_read(struct source *source, size_t size, struct buffer *out)
{
    enum source_status status =
        source->stream ? read_stream(source->stream, MAX(size, (size_t)1), out) : SOURCE_FAILED;

    source->has_told_failure |= status == SOURCE_FAILED;
    return status;
}

bool source_read_all(struct source *source, size_t limit, struct buffer *out)
{
    size_t start = out->len;
    enum source_status status;

    do {
        status = source_read(source, STREAM_BLOCK_BYTES, out);
        if (out->len - start > limit)
            status = stream_fail(&source->failure, FINDING_LIMIT,
                                 limit < MEBIBYTE ? MSG_FILE_OVER_BYTES : MSG_FILE_OVER_MEBIBYTES,
                                 limit < MEBIBYTE ? limit : limit / MEBIBYTE);
    } while (status == SOURCE_MORE || status == SOURCE_PAUSED);

    if (!buffer_pad(out))
        status = stream_fail_memory(&source->failure);
    source->has_told_failure |= status == SOURCE_FAILED;
    return status == SOURCE_END;
}

void source_substitute(struct source *source, struct buffer *text)
{
    buffer_free(&source->stream->ahead);
    source->stream->ahead = *text;
    source->stream->ahead_taken = 0;
    *text = (struct buffer){0};
}
