/* The criteria of the Dutch system, and their use on one bracket (C.04.3, articles 2 to 4). */
#ifndef LIB_EVENT_SWISS_CRITERIA_H
#define LIB_EVENT_SWISS_CRITERIA_H

#include "lib/event/swiss/field.h"
#include "lib/event/swiss/matching/choice.h"

/* In their order of priority. */
enum criterion {
    CRITERION_NONE,
    CRITERION_MET,
    CRITERION_FORBIDDEN,
    CRITERION_SECOND_BYE,
    CRITERION_SAME_ABSOLUTE,
    CRITERION_BOTH_MOVED_DOWN,
    CRITERION_COMPLETION,
    CRITERION_BYE_SCORE,
    CRITERION_PAIRS,
    CRITERION_FLOATER_SCORES,
    CRITERION_NEXT_PAIRS,
    CRITERION_NEXT_FLOATER_SCORES,
    CRITERION_BYE_GAMES,
    CRITERION_WIDE_DIFFERENCE,
    CRITERION_THREE_IN_A_ROW,
    CRITERION_PREFERENCES,
    CRITERION_STRONG_PREFERENCES,
    CRITERION_DOWN_AGAIN,
    CRITERION_UP_AGAIN,
    CRITERION_DOWN_TWO_BACK,
    CRITERION_UP_TWO_BACK,
    CRITERION_DOWN_AGAIN_SCORES,
    CRITERION_UP_AGAIN_SCORES,
    CRITERION_DOWN_TWO_BACK_SCORES,
    CRITERION_UP_TWO_BACK_SCORES,
    CRITERION_WHICH_MOVED_DOWN,
    CRITERION_MOVED_DOWN_OPPONENTS,
    CRITERION_EXCHANGES,
    CRITERION_EXCHANGE_DISTANCE,
    CRITERION_EXCHANGED_DOWN,
    CRITERION_EXCHANGED_UP,
    CRITERION_TRANSPOSITION,
    CRITERION_COUNT,
};

/* "C12", or the article for what the Handbook gives no number. */
const char *criterion_code(enum criterion criterion);
/* What a pairing that fails it would do: "denies more players their colour". */
const char *criterion_fault(enum criterion criterion);

/* The graph of a bracket: its vertices are the bracket, the next group, and then what is beyond. */
struct arena {
    const struct field *field;
    const int *members; /* the contenders of the first vertices; other vertices are no players */
    int moved_down;     /* how many of the bracket; they come first */
    int bracket_end;
    int next_end;
    int bye; /* the vertex of the bye when a player of the bracket may get it; else NO_VERTEX */
};

/* How the best candidate fares at each step; lower is better. */
struct verdicts {
    struct verdict {
        enum criterion criterion;
        int64_t value;
    } * steps;
    size_t count, capacity;
};

/* Narrows `choice` to the best candidate. `verdicts` may be NULL. */
void criteria_apply(const struct arena *arena, struct choice *choice, struct verdicts *verdicts);

/* Where two candidates of one bracket first differ; CRITERION_NONE if they are the same. */
enum criterion verdicts_compare(const struct verdicts *a, const struct verdicts *b);

#endif
