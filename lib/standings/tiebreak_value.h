/*
 * Works out one tie-break for any row of a crosstable. Most values are a sum or a mean of parts,
 * one for each round, and the parts that give the value also explain it.
 */
#ifndef LIB_STANDINGS_TIEBREAK_VALUE_H
#define LIB_STANDINGS_TIEBREAK_VALUE_H

#include "lib/standings/tiebreak.h"

/* Where an opponent's score came from. */
enum opponent_score_basis {
    BASIS_ACTUAL,
    BASIS_ADJUSTED, /* some of the opponent's unplayed rounds count as draws */
    BASIS_DUMMY,    /* the round was not played, and a rule supplies the score */
};

struct tiebreak_part {
    const struct round_result *result;
    int64_t value; /* what it contributes, in TIEBREAK_UNIT */
    int64_t score; /* the opponent's, by which cuts go */
    enum opponent_score_basis basis;
    bool voluntary;
    bool cut;
};

struct tiebreak_calculator {
    const struct crosstable *primary;    /* as it was given */
    const struct crosstable *crosstable; /* holds the score that the tie-break reads */
    struct tiebreak tiebreak;
    enum tiebreak_edition edition;
    int64_t *as_opponent;        /* by row: its score, rating or other value */
    int64_t threshold;           /* Koya: the least score that counts, in TIEBREAK_UNIT */
    struct tiebreak_part *parts; /* of the last value that was asked for */
    size_t part_count;
};

/* Borrows the crosstable. False when out of memory; the calculator is to be freed either way. */
bool tiebreak_calculator_init(struct tiebreak_calculator *calculator,
                              const struct crosstable *crosstable, const struct tiebreak *tiebreak,
                              enum tiebreak_edition edition);
void tiebreak_calculator_free(struct tiebreak_calculator *calculator);

/* The value, or TIEBREAK_UNDEFINED, also for a tie-break that only orders the tied. */
int64_t tiebreak_value(struct tiebreak_calculator *calculator, int who);

/* In buchholz.c: the parts of the tie-breaks that sum the opponents' scores. */
void buchholz_prepare(struct tiebreak_calculator *calculator);
void buchholz_parts(struct tiebreak_calculator *calculator, int who);

#endif
