#include "lib/game/chess/board/attacks.h"

#define FILES_AB (FILE_A | FILE_A << 1)
#define FILES_GH (FILE_H | FILE_H >> 1)

/* `line` moved up by `ranks`, or down if that is negative. */
#define RAISED(line, ranks) \
    ((line) << ((ranks) > 0 ? 8 * (ranks) : 0) >> ((ranks) < 0 ? -8 * (ranks) : 0))

#define LINES(s, part)                                                    \
    {                                                                     \
        FILE_A << (s) % 8 & (part), RANK_1 << (s) / 8 * 8 & (part),       \
            RAISED(0x8040201008040201ULL, (s) / 8 - (s) % 8) & (part),    \
            RAISED(0x0102040810204080ULL, (s) / 8 + (s) % 8 - 7) & (part) \
    }

#define ONE_ASIDE(s) ((1ULL << (s) & ~FILE_H) << 1 | (1ULL << (s) & ~FILE_A) >> 1)
#define TWO_ASIDE(s) ((1ULL << (s) & ~FILES_GH) << 2 | (1ULL << (s) & ~FILES_AB) >> 2)
#define UP_AND_DOWN(squares, ranks) ((squares) << 8 * (ranks) | (squares) >> 8 * (ranks))

#define STRAIGHTS(s) ((FILE_A << (s) % 8) ^ (RANK_1 << (s) / 8 * 8))
#define DIAGONALS(s)                                    \
    (RAISED(0x8040201008040201ULL, (s) / 8 - (s) % 8) ^ \
     RAISED(0x0102040810204080ULL, (s) / 8 + (s) % 8 - 7))

#define PIECE_ORIGINS(s)                                                                     \
    UP_AND_DOWN(ONE_ASIDE(s), 2) | UP_AND_DOWN(TWO_ASIDE(s), 1), DIAGONALS(s), STRAIGHTS(s), \
        DIAGONALS(s) | STRAIGHTS(s), ONE_ASIDE(s) | UP_AND_DOWN(ONE_ASIDE(s) | 1ULL << (s), 1)

#define GEOMETRY(s)                                                                          \
    {                                                                                        \
        .below = LINES(s, (1ULL << (s)) - 1), .above = LINES(s, ~1ULL << (s)),               \
        .origins = {{1ULL << (s) >> 8 | (1ULL << (s)&RANK_1 << 24) >> 16, ONE_ASIDE(s) >> 8, \
                     PIECE_ORIGINS(s)},                                                      \
                    {1ULL << (s) << 8 | (1ULL << (s)&RANK_8 >> 24) << 16, ONE_ASIDE(s) << 8, \
                     PIECE_ORIGINS(s)}},                                                     \
    }

#define RANK(s)                                                                              \
    GEOMETRY(s), GEOMETRY((s) + 1), GEOMETRY((s) + 2), GEOMETRY((s) + 3), GEOMETRY((s) + 4), \
        GEOMETRY((s) + 5), GEOMETRY((s) + 6), GEOMETRY((s) + 7)

const struct square_geometry chess_geometry[64] = {
    RANK(0), RANK(8), RANK(16), RANK(24), RANK(32), RANK(40), RANK(48), RANK(56),
};

#define STEP(step, n, distance) ((uint64_t)((n) < (distance)) << ((n) * (step)&63))
#define STEPS(step, distance)                                                      \
    (STEP(step, 1, distance) | STEP(step, 2, distance) | STEP(step, 3, distance) | \
     STEP(step, 4, distance) | STEP(step, 5, distance) | STEP(step, 6, distance))
#define GAP(files, ranks, distance)                               \
    [WIDEST_DIFFERENCE + (distance) * (16 * (ranks) + (files))] = \
        STEPS(8 * (ranks) + (files), distance)
#define RAY(files, ranks)                                                                   \
    GAP(files, ranks, 2), GAP(files, ranks, 3), GAP(files, ranks, 4), GAP(files, ranks, 5), \
        GAP(files, ranks, 6), GAP(files, ranks, 7)

const uint64_t chess_gaps[] = {
    RAY(1, 0), RAY(1, 1), RAY(0, 1), RAY(-1, 1), RAY(-1, 0), RAY(-1, -1), RAY(0, -1), RAY(1, -1),
};
