/* A ruling on one game, with its grounds. */
#ifndef LIB_JUDGE_RULING_H
#define LIB_JUDGE_RULING_H

#include "lib/base/result.h"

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

/* The strings are static. */
struct ruling {
    enum result result;
    enum reason reason;
    size_t end_ply;      /* half-moves played when the game ended */
    const char *article; /* "5.2.2"; empty where no rule was applied */
};

/* "dead-position", as tables and the Adjudication tag spell it. */
const char *reason_name(enum reason reason);

/* "neither side can mate". */
const char *reason_phrase(enum reason reason);

#endif
