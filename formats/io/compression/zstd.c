/* zstd, through libzstd, which is loaded at its first use. It passes over skippable frames. */
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/io/compression/decoder.h"
#include "formats/io/loader/loader.h"
#include "lib/base/array.h"
#include "sonames.h"

struct zstd_state {
    ZSTD_DStream *stream;
};

static struct {
#define FUNCTION(member, symbol) __typeof__(symbol) *(member);
#include "formats/io/loader/libzstd.def"
#undef FUNCTION
} libzstd;

static bool load(struct finding *why)
{
    static const struct library_import imports[] = {
#define FUNCTION(member, symbol) {#symbol, &libzstd.member},
#include "formats/io/loader/libzstd.def"
#undef FUNCTION
    };
    static struct library library = {LIBZSTD_SONAME, imports, ARRAY_LEN(imports)};

    return library_load(&library, why);
}

/* At the end of a frame, the library is ready for the next. */
static bool start(void *state)
{
    struct zstd_state *zstd = state;

    if (!zstd->stream)
        zstd->stream = libzstd.create();
    return zstd->stream != NULL;
}

static enum decoder_status decode(void *state, struct decoder_step *step)
{
    ZSTD_inBuffer in = {step->packed.data, step->packed.len, 0};
    ZSTD_outBuffer out = {step->out, step->room, 0};
    size_t result = libzstd.decompress(((struct zstd_state *)state)->stream, &out, &in);
    ZSTD_ErrorCode error = libzstd.error_code(result);

    decoder_step_advance(step, in.size - in.pos, out.size - out.pos);
    if (error == ZSTD_error_no_error)
        return result ? DECODER_MORE : DECODER_STREAM_END;
    step->cause = libzstd.error_name(result);
    return error == ZSTD_error_memory_allocation ||
                   error == ZSTD_error_frameParameter_windowTooLarge
               ? DECODER_TOO_LARGE
               : DECODER_DAMAGED;
}

static void end(void *state)
{
    libzstd.end(((struct zstd_state *)state)->stream);
}

const struct decoder zstd_decoder = {sizeof(struct zstd_state), load, start, decode, end};
