/* Draws that a player has to claim. */
#ifndef LIB_JUDGE_CLAIM_H
#define LIB_JUDGE_CLAIM_H

#include "lib/judge/judge_context.h"

/* No ending if the claim is wrong; *why, which may be NULL, then says what is missing. */
struct ruling claim_test(const struct line *line, const struct ruleset *rules,
                         const struct claim *claim, struct finding *why);

/* Whether the player to move after `ply` half-moves has a move to announce that makes it right. */
bool claim_find_move(const struct line *line, const struct ruleset *rules, struct claim *claim);

#endif
