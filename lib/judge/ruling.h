/* A ruling on one game, with its grounds. */
#ifndef LIB_JUDGE_RULING_H
#define LIB_JUDGE_RULING_H

#include "lib/ruleset/ruleset.h"

enum reason {
    REASON_UNFINISHED,
    REASON_CHECKMATE,
    REASON_STALEMATE,
    REASON_DEAD_POSITION,
    REASON_FIVEFOLD,
    REASON_SEVENTY_FIVE_MOVES,
    REASON_THREEFOLD,
    REASON_FIFTY_MOVES,
    REASON_NO_PIECES,
    REASON_NO_MOVES,
    REASON_QUIET_PLIES,
    REASON_ENDGAME_LIMIT,
    REASON_TIMEOUT,
    REASON_TIMEOUT_UNWINNABLE,
    REASON_RESIGNATION,
    REASON_RESIGNATION_UNWINNABLE,
    REASON_AGREEMENT,
    REASON_FORFEIT,
    REASON_RULING,
    REASON_TABLEBASE,
    REASON_UNSOUND,
    REASON_COUNT,
};

/* Finer than a reason: the very rule that was applied. */
enum ground {
#define GROUND(name, ...) GROUND_##name,
#include "lib/judge/grounds.def"
#undef GROUND
};

/* A plain value, but for `proof`. */
struct ruling {
    enum result result;
    enum reason reason;
    size_t end_ply;      /* half-moves played when the game ended */
    const char *article; /* "5.2.2", static; empty where no rule was applied */

    enum ground ground;
    enum colour player; /* who was mated, ran out of time, resigned and so on */
    int count;          /* of occurrences or half-moves, where a count decided */
    /* The players had each other's first colour, so words name them. The record owns the names. */
    bool is_swapped;
    struct slice names[COLOUR_COUNT];
    /* After a loss on time, a line by which the winner could have mated. The judge owns it. */
    const struct move *proof;
    size_t proof_plies;
};

/* Fills in the reason and the article from the ground. `game` is NULL for an unknown one. */
void ruling_cite(struct ruling *ruling, const struct ruleset *rules, const struct game *game);

/* Sets *out to "Black ran out of time, but White cannot mate". */
void ruling_grounds(const struct ruling *ruling, struct message *out);

/* "dead-position", as tables and the Adjudication tag spell it. */
const char *reason_name(enum reason reason);
bool reason_parse(struct slice name, enum reason *out);

#endif
