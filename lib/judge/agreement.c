#include "lib/judge/agreement.h"

MESSAGE(MSG_AGREEMENT_TOO_EARLY,
        "a draw can be agreed only when both players have made a move (5.2.3)");

bool agreement_is_allowed(const struct line *line, const struct ruleset *rules, struct finding *why)
{
    return rules->book != BOOK_FIDE || position_turn(&line->end).number > 1 ||
           finding_set(why, FINDING_NOT_ALLOWED, MSG_AGREEMENT_TOO_EARLY);
}
