/*
 * Whether a side can still win, which decides dead positions and some losses on time. A game that
 * can tell has a `struct winning_ops`. In any other game every side is taken to have a chance.
 */
#ifndef LIB_GAME_WINNING_H
#define LIB_GAME_WINNING_H

#include "lib/game/game.h"

enum {
    WIN_DEFAULT_NODES = 1000000
};

enum win_answer {
    WIN_UNDECIDED, /* the budget or the memory ran out */
    WIN_POSSIBLE,
    WIN_IMPOSSIBLE,
};

struct win_verdict {
    enum win_answer answer;
    const struct move *line; /* for WIN_POSSIBLE; valid until the searcher's next question */
    size_t plies;            /* of `line`, which need not be the shortest; 0 if it is won now */
};

/* The classes of material that the rules on a flag fall tell apart. */
enum winning_material {
    MATERIAL_BARE_KING,
    MATERIAL_ONE_MINOR,
    MATERIAL_TWO_KNIGHTS, /* and no pawn on the board */
    MATERIAL_MORE,
};

/* `winner` is the side that is to win. Move counters and earlier repetitions play no part. */
struct winning_ops {
    /* Working memory for one thread at a time. NULL when out of memory. */
    void *(*searcher_new)(void);
    void (*searcher_free)(void *searcher);

    /* By any series of legal moves, with both players helping. It looks at about `budget_nodes`. */
    struct win_verdict (*decide)(void *searcher, const struct position *pos, enum colour winner,
                                 uint64_t budget_nodes);
    /* Tries only for a no, so cheaply that every game can afford it. False says nothing. */
    bool (*rule_out)(void *searcher, const struct position *pos, enum colour winner);
    /* Whether `decide` may well prove a no that `rule_out` misses. Few real positions are so. */
    bool (*is_doubtful)(const struct position *pos);
    /* Whether a start looks like a problem or a study, which may need `decide` all the same. */
    bool (*looks_composed)(const struct position *start);
    /* Against any defence. If none is found, there is none within *searched_moves moves. */
    bool (*is_forced)(const struct position *pos, enum colour winner, uint64_t budget_nodes,
                      int *searched_moves);

    /* Whether the material alone proves a no, wherever it stands. */
    bool (*lacks_material)(const struct position *pos, enum colour winner);
    enum winning_material (*material)(const struct position *pos, enum colour winner);
    /* Whether there is at most a minor piece each, or two knights against a bare king. */
    bool (*has_only_minor_pieces)(const struct position *pos);
};

#endif
