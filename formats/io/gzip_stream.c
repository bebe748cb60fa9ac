#include "formats/io/gzip_stream.h"

#define ZLIB_CONST
#include <limits.h>
#include <zlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_GZIP_DAMAGED, "the gzip data is damaged: {cause}");
MESSAGE(MSG_GZIP_TRUNCATED, "the gzip data is truncated: it ends too soon");
MESSAGE(MSG_GZIP_UNKNOWN_FAULT, "unknown fault");

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16
};

struct gzip_stream {
    struct stream stream;
    z_stream zlib;
    bool between_members;
};

/* Skips the zeros with which tapes and some servers pad a file. */
static struct slice skip_padding(struct stream *below, struct slice packed)
{
    size_t zeros = 0;

    while (zeros < packed.len && packed.data[zeros] == 0)
        zeros++;
    stream_skip(below, zeros);
    return slice_drop(packed, zeros);
}

/* Unpacks what is at hand. *size may become 0. */
static enum source_status unpack(struct gzip_stream *gzip, char *data, size_t *size)
{
    struct stream *below = gzip->stream.below;
    struct slice packed = stream_peek(below, 0, 0);
    z_stream *zlib = &gzip->zlib;

    if (gzip->between_members) {
        packed = skip_padding(below, packed);
        if (!packed.len) {
            *size = 0;
            return SOURCE_MORE;
        }
        inflateReset(zlib);
    }
    zlib->next_in = (const Bytef *)packed.data;
    zlib->avail_in = (uInt)packed.len;
    zlib->next_out = (Bytef *)data;
    zlib->avail_out = (uInt)MIN(*size, (size_t)UINT_MAX);

    int status = inflate(zlib, Z_NO_FLUSH);
    stream_skip(below, packed.len - zlib->avail_in);
    *size = (size_t)((char *)zlib->next_out - data);
    gzip->between_members = status == Z_STREAM_END;
    if (status == Z_MEM_ERROR)
        return stream_fail_memory(below->failure);
    /* zlib repeats a fault at the next call, so the bytes before it can go first. */
    if (status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR || *size)
        return SOURCE_MORE;
    return stream_fail(below->failure, FINDING_UNREADABLE_FILE, MSG_GZIP_DAMAGED,
                       zlib->msg ? MESSAGE_OF(MSG_VERBATIM, zlib->msg)
                                 : MESSAGE_OF(MSG_GZIP_UNKNOWN_FAULT));
}

static enum source_status read_gzip(struct stream *stream, char *data, size_t *size, int timeout_ms)
{
    struct gzip_stream *gzip = (struct gzip_stream *)stream;
    struct stream *below = stream->below;

    for (size_t room = *size;; *size = room) {
        enum source_status status = unpack(gzip, data, size);

        if (status != SOURCE_MORE || *size)
            return status;
        if (stream_refill(below, timeout_ms).len)
            continue;
        if (below->state == SOURCE_MORE)
            return SOURCE_PAUSED;
        if (below->state == SOURCE_END && gzip->between_members)
            return SOURCE_END;
        return stream_fail(stream->failure, FINDING_TRUNCATED_FILE, MSG_GZIP_TRUNCATED);
    }
}

static void close_gzip(struct stream *stream)
{
    inflateEnd(&((struct gzip_stream *)stream)->zlib);
}

struct stream *gzip_stream_new(struct stream *below)
{
    static const struct stream_ops ops = {read_gzip, close_gzip};
    struct gzip_stream *gzip = stream_new_layer(sizeof(*gzip), &ops, below);

    if (!gzip)
        return NULL;
    if (inflateInit2(&gzip->zlib, GZIP_WINDOW_BITS) != Z_OK)
        gzip->stream.state = stream_fail_memory(below->failure);
    return &gzip->stream;
}
