/* The best candidate for one bracket (C.04.3, articles 2 to 4). */
#ifndef LIB_EVENT_SWISS_CANDIDATE_H
#define LIB_EVENT_SWISS_CANDIDATE_H

#include "lib/event/swiss/field.h"
#include "lib/event/swiss/matching/choice.h"

/* The graph of a bracket: its vertices are the bracket, the next group, and then what is beyond. */
struct arena {
    const struct swiss_field *field;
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
void candidate_choose(const struct arena *arena, struct choice *choice, struct verdicts *verdicts);

/* Where two candidates of one bracket first differ; CRITERION_NONE if they are the same. */
enum criterion verdicts_compare(const struct verdicts *a, const struct verdicts *b);

#endif
