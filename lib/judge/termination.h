/* Reads the Termination tag, in which a record says how its game ended. */
#ifndef LIB_JUDGE_TERMINATION_H
#define LIB_JUDGE_TERMINATION_H

#include "lib/base/slice.h"

enum termination {
    TERMINATION_NORMAL, /* or not said */
    TERMINATION_TIME,
    TERMINATION_AGREEMENT,
    TERMINATION_REPETITION,
    TERMINATION_FIFTY_MOVES,
    TERMINATION_FORFEIT,
    TERMINATION_INFRACTION,
    TERMINATION_ILLEGAL_MOVE,
    TERMINATION_ABANDONED,
    TERMINATION_INTERRUPTED, /* adjudicated, or cut short by some accident */
    TERMINATION_MATE,
    TERMINATION_NOT_UNDERSTOOD,
};

/* The value of a Termination tag, as the PGN standard, the servers and engine matches write it. */
enum termination termination_parse(struct slice text);

/* The same for a game between these two, whose names in the text are then not taken for words. */
enum termination termination_parse_of(struct slice text, struct slice white, struct slice black);

#endif
