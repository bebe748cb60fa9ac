/*
 * The state of one call of judge_game(), which the parts of the judge share. Private to this
 * folder.
 */
#ifndef LIB_JUDGE_JUDGE_CONTEXT_H
#define LIB_JUDGE_JUDGE_CONTEXT_H

#include "lib/judge/judge.h"
#include "lib/judge/repetition.h"

struct judge {
    struct judge_options options;
    const struct winning_ops *searcher_ops; /* of the game that `searcher` is for; or NULL */
    void *searcher;
    bool lacks_searcher; /* memory ran out during this case */
    struct repetition_table repetitions;
};

/* The working memory of a game's `winning` operations. NULL when out of memory. */
void *judge_searcher(struct judge *judge, const struct winning_ops *ops);

struct judge_context {
    struct judge *judge;
    const struct evidence *evidence;
    const struct line *line;
    const struct ruleset *rules;
    const struct sink *sink;
};

/* These rulings are not cited yet. GROUND_UNFINISHED, which is all zeros, means none. */
static inline struct ruling ruling_of(enum ground ground, enum result result, size_t ply)
{
    return (struct ruling){.ground = ground, .result = result, .end_ply = ply};
}

static inline struct ruling loss_of(enum ground ground, enum colour loser, size_t ply)
{
    struct ruling ruling = ruling_of(ground, result_win_for(colour_other(loser)), ply);

    ruling.player = loser;
    return ruling;
}

static inline struct ruling counted_draw(enum ground ground, size_t ply, int count)
{
    struct ruling ruling = ruling_of(ground, RESULT_DRAW, ply);

    ruling.count = count;
    return ruling;
}

static inline bool is_ending(struct ruling ruling)
{
    return ruling.ground != GROUND_UNFINISHED;
}

/* The ending that came first; `a` if both came with one half-move. */
static inline struct ruling earlier_ending(struct ruling a, struct ruling b)
{
    return is_ending(b) && (!is_ending(a) || b.end_ply < a.end_ply) ? b : a;
}

#endif
