#include "formats/io/stream.h"

#include <stdlib.h>

#include "formats/io/input.h"

MESSAGE(MSG_ARCHIVES_TOO_DEEP, "archives are nested past the limit of {most} levels");

enum source_status stream_fail_view(struct finding *failure, enum finding_code code,
                                    struct message_view message)
{
    if (failure->code == FINDING_NONE) {
        finding_set_view(failure, code, message);
        failure->severity = SEVERITY_FATAL;
    }
    return SOURCE_FAILED;
}

enum source_status stream_fail_memory(struct finding *failure)
{
    if (failure->code == FINDING_NONE)
        finding_out_of_memory(failure);
    return SOURCE_FAILED;
}

void *stream_new(size_t size, const struct stream_ops *ops, struct finding *failure)
{
    struct stream *stream = calloc(1, size);

    if (!stream) {
        stream_fail_memory(failure);
        return NULL;
    }
    stream->ops = ops;
    stream->failure = failure;
    return stream;
}

void *stream_new_layer(size_t size, const struct stream_ops *ops, struct stream *below)
{
    struct stream *stream = stream_new(size, ops, below->failure);

    if (stream)
        stream->below = below;
    else
        stream_free(below);
    return stream;
}

void stream_free(struct stream *stream)
{
    if (!stream)
        return;
    if (stream->ops->close)
        stream->ops->close(stream);
    stream_free(stream->below);
    buffer_free(&stream->ahead);
    free(stream);
}

static enum source_status pull(struct stream *stream, char *data, size_t *size, int timeout_ms)
{
    enum source_status status = stream->state;

    if (status == SOURCE_MORE)
        status = stream->ops->read(stream, data, size, timeout_ms);
    if (status != SOURCE_MORE)
        *size = 0;
    if (status != SOURCE_PAUSED)
        stream->state = status;
    return status;
}

static struct slice at_hand(const struct stream *stream)
{
    return slice_drop(buffer_slice(&stream->ahead), stream->ahead_taken);
}

enum source_status stream_read(struct stream *stream, char *data, size_t *size, int timeout_ms)
{
    struct slice ahead = slice_take(at_hand(stream), *size);

    if (!ahead.len)
        return pull(stream, data, size, timeout_ms);
    memcpy(data, ahead.data, ahead.len);
    stream_skip(stream, ahead.len);
    *size = ahead.len;
    return SOURCE_MORE;
}

struct slice stream_peek(struct stream *stream, size_t count, int timeout_ms)
{
    struct buffer *ahead = &stream->ahead;
    struct slice unread = at_hand(stream);

    if (unread.len >= count)
        return unread;
    if (unread.len)
        memmove(ahead->data, unread.data, unread.len);
    ahead->len = unread.len;
    stream->ahead_taken = 0;
    while (ahead->len < count) {
        size_t size = count - ahead->len;

        if (!buffer_reserve(ahead, size)) {
            stream->state = stream_fail_memory(stream->failure);
            break;
        }
        if (pull(stream, ahead->data + ahead->len, &size, timeout_ms) != SOURCE_MORE)
            break;
        ahead->len += size;
    }
    return buffer_slice(ahead);
}

void stream_skip(struct stream *stream, size_t count)
{
    stream->ahead_taken += count;
}

struct slice stream_refill(struct stream *stream, int timeout_ms)
{
    struct slice unread = at_hand(stream);

    if (unread.len || !stream_peek(stream, 1, timeout_ms).len)
        return unread;
    return stream_peek(stream, STREAM_BLOCK_BYTES, 0);
}

enum source_status stream_fail_depth(struct finding *failure)
{
    return stream_fail(failure, FINDING_LIMIT, MSG_ARCHIVES_TOO_DEEP, MAX_ARCHIVE_DEPTH);
}
