/* When the players of a game in progress may agree to a draw. */
#ifndef LIB_JUDGE_AGREEMENT_H
#define LIB_JUDGE_AGREEMENT_H

#include "lib/game/line.h"
#include "lib/ruleset/ruleset.h"

bool agreement_is_allowed(const struct line *line, const struct ruleset *rules,
                          struct finding *why);

#endif
