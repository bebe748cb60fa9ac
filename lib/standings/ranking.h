/* Puts a crosstable's rows in order: everybody's tie-break values, place, and what decided it. */
#ifndef LIB_STANDINGS_RANKING_H
#define LIB_STANDINGS_RANKING_H

#include "lib/standings/tiebreak.h"

enum {
    RANKING_LEVEL = -1, /* as `decided_by`: nothing separates the two */
    RANKING_PLAY_OFF = -2,
};

struct ranking_rules {
    struct tiebreak_list tiebreaks;
    enum tiebreak_edition edition;
    uint64_t seed; /* for LOTS */
};

struct placing {
    int who;        /* a row of the crosstable */
    int rank;       /* those who are level share the best of their places */
    int decided_by; /* the tie-break that puts this row ahead of the next */
};

struct ranking {
    const struct crosstable *crosstable;
    struct ranking_rules rules;
    struct placing *placings;         /* best first, without the excluded */
    struct placing *before_play_offs; /* the same by tie-breaks alone; NULL without a play-off */
    int count;
    int64_t *values;                  /* use ranking_value() */
    bool dropped[TIEBREAK_MAX_COUNT]; /* it needs ratings, and somebody has none */
};

/*
 * Borrows the crosstable. NULL, with the cause in *why, if the rules do not apply to it or
 * memory runs out.
 */
struct ranking *ranking_new(const struct crosstable *crosstable, const struct ranking_rules *rules,
                            struct finding *why);
void ranking_free(struct ranking *ranking);

/* In TIEBREAK_UNIT, or TIEBREAK_UNDEFINED. */
int64_t ranking_value(const struct ranking *ranking, int tiebreak, int who);

/* Where `who` stands in `placings`, or NOBODY. */
int ranking_position(const struct ranking *ranking, int who);

/*
 * Makes each rank one more than the number of placings ahead of it; equal ranks stay equal.
 * The placings must be in order of rank.
 */
void placings_recount_ranks(struct placing *placings, int count);

#endif
