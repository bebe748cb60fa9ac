/* Sets of up to 64 things, one a bit: squares of a board, bytes of a block. */
#ifndef LIB_BASE_BITS_H
#define LIB_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t bit(int index)
{
    return (uint64_t)1 << (index & 63);
}

/* `bits` is not empty. */
static inline int bits_first(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* `bits` is not empty. */
static inline int bits_last(uint64_t bits)
{
    return 63 ^ __builtin_clzll(bits);
}

/* Removes and returns the first of *bits, which is not empty. */
static inline int bits_pop(uint64_t *bits)
{
    int first = bits_first(*bits);

    *bits &= *bits - 1;
    return first;
}

static inline bool bits_several(uint64_t bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline int bits_count(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

#endif
