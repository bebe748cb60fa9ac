/* FIDE's rating arithmetic for standard chess: the rules of March 2024, as of October 2025. */
#ifndef LIB_RATING_FIDE_H
#define LIB_RATING_FIDE_H

#include <stdint.h>

#include "lib/rating/rated_game.h"

enum {
    RATING_WIDEST_GAP = 800 /* the rating difference that a full score stands for */
};

/* To the nearest whole number, halves going up. `divisor` is positive. */
int64_t divide_rounded(int64_t dividend, int64_t divisor);

/* The rating difference that a score of `percent` stands for. */
int rating_difference(int percent);

/* The score, in per cent, that is expected of a player who is rated `lead` above the opponent. */
int rating_expected(int lead);

/* For at least one game against opponents whose ratings add up to `rating_sum`. */
int rating_performance(int64_t rating_sum, int64_t half_points, int64_t games);

/* What the event did to one player's rating. Only games against rated opponents count. */
struct rating_report {
    int games;
    int performance; /* 0 without games */
    int k;           /* 0 for an unrated player */
    int change;
    int new_rating; /* for an unrated player the first rating, or 0 if there is none yet */
};

/*
 * `k` is the player's development coefficient. Without it (0), it is guessed from the rating, the
 * title and the age in `year`: no file tells how many rated games a newcomer has.
 */
struct rating_report rating_report(const struct player *player, const struct rated_games *rated,
                                   int k, int year);

#endif
