/* Dead positions: those that are drawn because nobody can win. */
#ifndef LIB_JUDGE_DEAD_H
#define LIB_JUDGE_DEAD_H

#include "lib/judge/judge_context.h"

/* How hard to look for a proof that a side cannot win. */
enum proof_effort {
    EFFORT_QUICK,    /* no search */
    EFFORT_ROUTINE,  /* a search too, in the few positions that are closed or cramped */
    EFFORT_THOROUGH, /* the whole budget */
};

/* The effort for any game: more if it has hardly left a set-up, which may be composed. */
enum proof_effort dead_usual_effort(const struct line *line);

/* Whether it is proved that `winner` cannot win, in a game with `winning` operations. */
bool dead_cannot_win(struct judge *judge, const struct position *pos, enum colour winner,
                     enum proof_effort effort);

/* The first dead position, if the one after `plies` half-moves is dead under the rules. */
struct ruling dead_find(const struct judge_context *context, size_t plies,
                        enum proof_effort effort);

#endif
