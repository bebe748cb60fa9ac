/* The one reader of points, for rule sets, options, report files and sheets. */
#ifndef LIB_BASE_POINTS_H
#define LIB_BASE_POINTS_H

#include "lib/base/message.h"
#include "lib/base/slice.h"

MESSAGE(MSG_POINTS_OUT_OF_ORDER,
        "the points are those for a win, a draw and a loss, in that order, "
        "and none may be more than the one before");

/* Points are kept as whole hundredths. */
enum {
    POINTS_DECIMALS = 2,
    POINTS_ONE = 100,
    POINTS_MAX = 100000099, /* 1,000,000.99, either side of zero, for one value that is read */
};

/* Reads 3, +1, 0.5, .5, 0,5, 1/2, ½ and -1.25. False for a finer fraction, such as 0.125. */
bool points_parse(struct slice text, int64_t *hundredths);

/*
 * Reads values between commas, such as "1, 0.5, 0", and returns how many there are. Returns 0 if
 * one of them is no number of points, or if there are more than `most`.
 */
size_t points_parse_list(struct slice text, int64_t *hundredths, size_t most);

/* Whether no result is worth more than a better one. */
static inline bool points_are_in_order(int64_t win, int64_t draw, int64_t loss)
{
    return win >= draw && draw >= loss;
}

#endif
