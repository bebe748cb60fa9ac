/* The federations' limits on the length of a draughts endgame. docs/rules.md says how we read them.
 */
#ifndef LIB_JUDGE_ENDGAME_H
#define LIB_JUDGE_ENDGAME_H

#include "lib/game/line.h"
#include "lib/judge/ruling.h"

/* In rising order of weight. */
enum limit_state {
    LIMIT_NONE, /* no count is running */
    LIMIT_RUNNING,
    LIMIT_CAPTURE_DUE, /* it has run out, but the player to move has a capture */
    LIMIT_RUN_OUT,
};

struct endgame_limit {
    enum limit_state state;
    enum ground ground;
    int count;  /* what the rule allows, as its ground words it */
    size_t ply; /* at which it ran out */
};

/*
 * Of the counts that are running after `plies` half-moves and then `announced` (which may be NULL),
 * the first to have run out.
 */
struct endgame_limit endgame_limit(const struct line *line, enum draughts_draws book, size_t plies,
                                   const struct move *announced);

#endif
