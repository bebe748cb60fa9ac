/* bzip2, through libbz2, which is loaded at its first use. */
#include <bzlib.h>

#include "formats/io/compression/decoder.h"
#include "formats/io/loader/loader.h"
#include "lib/base/array.h"
#include "sonames.h"

static struct {
#define FUNCTION(member, symbol) __typeof__(symbol) *(member);
#include "formats/io/loader/libbz2.def"
#undef FUNCTION
} libbz2;

static bool load(struct finding *why)
{
    static const struct library_import imports[] = {
#define FUNCTION(member, symbol) {#symbol, &libbz2.member},
#include "formats/io/loader/libbz2.def"
#undef FUNCTION
    };
    static struct library library = {LIBBZ2_SONAME, imports, ARRAY_LEN(imports)};

    return library_load(&library, why);
}

static void end(void *state)
{
    libbz2.end(state);
}

static bool start(void *state)
{
    end(state);
    return libbz2.start(state, 0, 0) == BZ_OK;
}

static enum decoder_status decode(void *state, struct decoder_step *step)
{
    bz_stream *bzip2 = state;

    bzip2->next_in = (char *)step->packed.data;
    bzip2->avail_in = (unsigned)step->packed.len;
    bzip2->next_out = step->out;
    bzip2->avail_out = (unsigned)step->room;

    int status = libbz2.decompress(bzip2);
    decoder_step_advance(step, bzip2->avail_in, bzip2->avail_out);
    if (status == BZ_OK)
        return DECODER_MORE;
    if (status == BZ_STREAM_END)
        return DECODER_STREAM_END;
    return status == BZ_MEM_ERROR ? DECODER_TOO_LARGE : DECODER_DAMAGED;
}

const struct decoder bzip2_decoder = {sizeof(bz_stream), load, start, decode, end};
