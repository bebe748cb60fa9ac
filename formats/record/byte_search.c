#include "formats/record/byte_search.h"

#include "lib/base/bits.h"

/* Sixteen bytes in whatever vectors the baseline has: SSE2, NEON or none. */
typedef unsigned char lanes __attribute__((vector_size(16)));

static lanes load(const char *bytes)
{
    lanes v;

    memcpy(&v, bytes, sizeof(v));
    return v;
}

/* A bit for each lane that a comparison has set. */
static uint64_t gather(lanes hits)
{
    static const lanes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t sum_of_bytes = 0x0101010101010101;
    uint64_t halves[2];

    hits &= weights;
    memcpy(halves, &hits, sizeof(halves));
    return halves[0] * sum_of_bytes >> 56 | halves[1] * sum_of_bytes >> 56 << 8;
}

#define LANES lanes
#define LOAD load
#define GATHER(hits) gather((lanes)(hits))
#define TARGET
#define NAMED(name) portable_##name
#include "formats/record/byte_search_body.h"

const struct byte_ops portable_byte_ops = {portable_moves, portable_tag, portable_comment_stop,
                                           portable_summarize};

#ifdef __x86_64__
#include <immintrin.h>

typedef unsigned char wide_lanes __attribute__((vector_size(32)));

#define LANES wide_lanes
#define LOAD(bytes) ((wide_lanes)_mm256_loadu_si256((const void *)(bytes)))
#define GATHER(hits) ((uint64_t)(uint32_t)_mm256_movemask_epi8((__m256i)(hits)))
#define TARGET __attribute__((target("avx2,popcnt")))
#define NAMED(name) avx2_##name
#include "formats/record/byte_search_body.h"

static const struct byte_ops avx2_byte_ops = {avx2_moves, avx2_tag, avx2_comment_stop,
                                              avx2_summarize};
#endif

const struct byte_ops *byte_ops_best(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return &avx2_byte_ops;
#endif
    return &portable_byte_ops;
}
