/* xz, through liblzma, which is loaded at its first use. */
#include <lzma.h>

#include "formats/io/compression/decoder.h"
#include "formats/io/loader/loader.h"
#include "lib/base/array.h"
#include "sonames.h"

enum {
    MAX_MEMORY_MIB = 1600 /* xz's largest dictionary is 1536 MiB */
};

static struct {
#define FUNCTION(member, symbol) __typeof__(symbol) *(member);
#include "formats/io/loader/liblzma.def"
#undef FUNCTION
} liblzma;

static bool load(struct finding *why)
{
    static const struct library_import imports[] = {
#define FUNCTION(member, symbol) {#symbol, &liblzma.member},
#include "formats/io/loader/liblzma.def"
#undef FUNCTION
    };
    static struct library library = {LIBLZMA_SONAME, imports, ARRAY_LEN(imports)};

    return library_load(&library, why);
}

static bool start(void *state)
{
    return liblzma.start(state, (uint64_t)MAX_MEMORY_MIB << 20, 0) == LZMA_OK;
}

static enum decoder_status decode(void *state, struct decoder_step *step)
{
    lzma_stream *xz = state;

    xz->next_in = (const uint8_t *)step->packed.data;
    xz->avail_in = step->packed.len;
    xz->next_out = (uint8_t *)step->out;
    xz->avail_out = step->room;

    lzma_ret status = liblzma.code(xz, LZMA_RUN);
    decoder_step_advance(step, xz->avail_in, xz->avail_out);
    if (status == LZMA_OK || status == LZMA_BUF_ERROR)
        return DECODER_MORE;
    if (status == LZMA_STREAM_END)
        return DECODER_STREAM_END;
    return status == LZMA_MEM_ERROR || status == LZMA_MEMLIMIT_ERROR ? DECODER_TOO_LARGE
                                                                     : DECODER_DAMAGED;
}

static void end(void *state)
{
    liblzma.end(state);
}

const struct decoder xz_decoder = {sizeof(lzma_stream), load, start, decode, end};
