/*
 * Rules on a loss by time, resignation or illegal move. It may be a draw instead, if the opponent
 * could not have won.
 */
#ifndef LIB_JUDGE_LOSS_H
#define LIB_JUDGE_LOSS_H

#include "lib/judge/judge_context.h"

/* The player's flag fell after `ply` half-moves, and nothing else had ended the game by then. */
struct ruling loss_on_time(const struct judge_context *context, enum colour player, size_t ply);

/* These two come at the end of the line. */
struct ruling loss_by_resignation(const struct judge_context *context, enum colour player);
struct ruling loss_by_illegal_move(const struct judge_context *context, enum colour player);

#endif
