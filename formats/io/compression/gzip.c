/* gzip, through zlib. */
#define ZLIB_CONST
#include <zlib.h>

#include "formats/io/compression/decoder.h"

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16
};

static bool start(void *state)
{
    z_stream *zlib = state;

    return (zlib->state ? inflateReset(zlib) : inflateInit2(zlib, GZIP_WINDOW_BITS)) == Z_OK;
}

static enum decoder_status decode(void *state, struct decoder_step *step)
{
    z_stream *zlib = state;

    zlib->next_in = (const Bytef *)step->packed.data;
    zlib->avail_in = (uInt)step->packed.len;
    zlib->next_out = (Bytef *)step->out;
    zlib->avail_out = (uInt)step->room;

    int status = inflate(zlib, Z_NO_FLUSH);
    decoder_step_advance(step, zlib->avail_in, zlib->avail_out);
    step->cause = zlib->msg;
    if (status == Z_OK || status == Z_BUF_ERROR)
        return DECODER_MORE;
    if (status == Z_STREAM_END)
        return DECODER_STREAM_END;
    return status == Z_MEM_ERROR ? DECODER_TOO_LARGE : DECODER_DAMAGED;
}

static void end(void *state)
{
    inflateEnd(state);
}

const struct decoder gzip_decoder = {sizeof(z_stream), NULL, start, decode, end};
