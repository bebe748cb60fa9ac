/* The draws that come from counting: repetitions, and half-moves without progress. */
#ifndef LIB_JUDGE_COUNTS_H
#define LIB_JUDGE_COUNTS_H

#include "lib/judge/judge_context.h"

/* The first that ends the game by itself, within `plies` half-moves. */
struct ruling counts_automatic(const struct judge_context *context, size_t plies);

/* One that settles a game with no result: it has arisen since the last capture or advance. */
struct ruling counts_standing(const struct judge_context *context);

#endif
