#include "formats/io/compressed_stream.h"

#include <limits.h>

#include "formats/io/compression/decoder.h"
#include "formats/io/path.h"
#include "lib/base/array.h"

MESSAGE(MSG_PACKED_DATA_FAILS_CHECK, "it fails its checks");
MESSAGE(MSG_PACKED_DATA_TOO_LARGE, "the {packing} data is damaged, or needs too much memory: "
                                   "unpack it first");
MESSAGE(MSG_PACKED_DATA_ENDS_BADLY,
        "the {packing} data is truncated, or has other bytes after its end");

struct compressed_stream {
    struct stream stream;
    const struct packing *packing;
    enum decoder_status status; /* a fault waits here until the bytes before it have gone */
    const char *cause;
    size_t streams_started;
    bool has_text;  /* the latest stream has given some */
    bool is_hungry; /* the decoder has nothing to give without more input */
    max_align_t state[];
};

/* Skips the zeros with which tapes and some servers pad a file. */
static struct slice skip_padding(struct stream *below)
{
    struct slice packed = stream_peek(below, 0, 0);
    size_t zeros = 0;

    while (zeros < packed.len && packed.data[zeros] == 0)
        zeros++;
    stream_skip(below, zeros);
    return slice_drop(packed, zeros);
}

/* Unpacks what is at hand, and returns the size of the text. */
static size_t unpack(struct compressed_stream *c, char *data, size_t room)
{
    const struct decoder *decoder = c->packing->decoder;
    struct stream *below = c->stream.below;

    if (c->status == DECODER_STREAM_END) {
        if (!skip_padding(below).len)
            return 0;
        c->streams_started++;
        c->has_text = false;
        c->status = decoder->start(c->state) ? DECODER_MORE : DECODER_TOO_LARGE;
    }

    struct slice packed = slice_take(stream_peek(below, 0, 0), UINT_MAX);
    if (c->status != DECODER_MORE || (c->is_hungry && !packed.len))
        return 0;

    struct decoder_step step = {.packed = packed, .room = MIN(room, (size_t)UINT_MAX)};
    step.out = data;
    c->status = decoder->step(c->state, &step);
    c->cause = step.cause;
    c->is_hungry = step.out == data;
    c->has_text |= !c->is_hungry;
    stream_skip(below, packed.len - step.packed.len);
    return (size_t)(step.out - data);
}

static enum source_status fail(const struct compressed_stream *c)
{
    struct finding *failure = c->stream.failure;
    const char *name = c->packing->name;
    struct message cause;

    if (c->status == DECODER_TOO_LARGE)
        return stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_PACKED_DATA_TOO_LARGE, name);
    if (c->status == DECODER_MORE)
        return stream_fail(failure, FINDING_TRUNCATED_FILE, MSG_PACKED_DATA_TRUNCATED, name);
    if (c->streams_started > 1 && !c->has_text)
        return stream_fail(failure, FINDING_TRUNCATED_FILE, MSG_PACKED_DATA_ENDS_BADLY, name);
    if (c->cause)
        system_cause(&cause, c->cause);
    else
        message_set(&cause, MSG_PACKED_DATA_FAILS_CHECK);
    return stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_PACKED_DATA_DAMAGED, name, &cause);
}

static enum source_status read_text(struct stream *stream, char *data, size_t *size, int timeout_ms)
{
    struct compressed_stream *c = (struct compressed_stream *)stream;
    struct stream *below = stream->below;
    size_t room = *size;

    while ((*size = unpack(c, data, room)) == 0) {
        if (c->status == DECODER_DAMAGED || c->status == DECODER_TOO_LARGE)
            return fail(c);
        if (stream_refill(below, timeout_ms).len)
            continue;
        if (below->state == SOURCE_MORE)
            return SOURCE_PAUSED;
        return c->status == DECODER_STREAM_END ? below->state : fail(c);
    }
    return SOURCE_MORE;
}

static void close_decoder(struct stream *stream)
{
    struct compressed_stream *c = (struct compressed_stream *)stream;

    if (c->streams_started)
        c->packing->decoder->end(c->state);
}

struct stream *compressed_stream_new(struct stream *below, const struct packing *packing)
{
    static const struct stream_ops ops = {read_text, close_decoder};
    const struct decoder *decoder = packing->decoder;
    struct compressed_stream *c = stream_new_layer(sizeof(*c) + decoder->state_size, &ops, below);

    if (!c)
        return NULL;
    c->packing = packing;
    c->status = DECODER_STREAM_END;
    if (decoder->load && !decoder->load(below->failure))
        c->stream.state = SOURCE_FAILED;
    return &c->stream;
}
