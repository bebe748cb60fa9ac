/*
 * The decoders of gzip, bzip2, xz and zstd behind one interface. They call each format's own
 * library, because libarchive checks no gzip CRC, and gives nothing until it has filled a block.
 */
#ifndef FORMATS_IO_COMPRESSION_DECODER_H
#define FORMATS_IO_COMPRESSION_DECODER_H

#include "lib/base/finding.h"

enum decoder_status {
    DECODER_MORE,
    DECODER_STREAM_END, /* another stream may follow */
    DECODER_DAMAGED,
    DECODER_TOO_LARGE, /* it needs more memory than there is, or than is allowed */
};

/* The input and the output of one step, which moves both on. */
struct decoder_step {
    struct slice packed;
    char *out;
    size_t room;       /* at most UINT_MAX, as is packed.len */
    const char *cause; /* the library's words for DECODER_DAMAGED, or NULL */
};

struct decoder {
    size_t state_size;                 /* the state starts as zeros */
    bool (*load)(struct finding *why); /* opens the library; NULL if it is linked */
    bool (*start)(void *state);        /* before each stream; false when out of memory */
    enum decoder_status (*step)(void *state, struct decoder_step *step);
    void (*end)(void *state); /* only after a start, even one that failed */
};

extern const struct decoder gzip_decoder;
extern const struct decoder bzip2_decoder;
extern const struct decoder xz_decoder;
extern const struct decoder zstd_decoder;

/* Moves the step on to where so many bytes are left of the input and of the room. */
static inline void decoder_step_advance(struct decoder_step *step, size_t packed_left,
                                        size_t room_left)
{
    step->packed = slice_drop(step->packed, step->packed.len - packed_left);
    step->out += step->room - room_left;
    step->room = room_left;
}

#endif
