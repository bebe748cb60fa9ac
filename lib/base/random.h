/* Random numbers: repeatable from a seed, or from the system where it must not be foreseen. */
#ifndef LIB_BASE_RANDOM_H
#define LIB_BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* SplitMix64. Start it as `{seed}`. Recorded seeds rely on this sequence: it must never change. */
struct random {
    uint64_t state;
};

/* Scrambles 64 bits one to one; also a good hash. */
static inline uint64_t random_mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
    return x ^ x >> 31;
}

uint64_t random_next(struct random *r);

/* From 0 to bound - 1, without bias. `bound` is at least 1. */
uint64_t random_below(struct random *r, uint64_t bound);

/* Fills `out` (at most 256 bytes) from the system's source. False if there is none. */
bool random_system(void *out, size_t size);

#endif
