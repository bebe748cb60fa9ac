/* Chooses the best candidate, which is a pairing of one bracket (C.04.3, articles 2 to 4). */
#ifndef LIB_PAIRING_DUTCH_CANDIDATE_H
#define LIB_PAIRING_DUTCH_CANDIDATE_H

#include "lib/pairing/dutch/criterion.h"
#include "lib/pairing/matching/matching_set.h"

/* The graph of a bracket: its vertices are the bracket, the next group, and then what is beyond. */
struct bracket_graph {
    const struct swiss_field *field;
    const int *members; /* the field's players at the first vertices; the others are none */
    int moved_down;     /* how many of the bracket; they come first */
    int bracket_end;
    int next_end;
    int bye; /* the vertex of the bye when a player of the bracket may get it; else NO_VERTEX */
};

/* What the best candidate costs by each criterion in turn; lower is better. */
struct candidate_costs {
    struct criterion_cost {
        enum dutch_criterion criterion;
        int64_t value;
    } * steps;
    size_t count, capacity;
};

/* Narrows `matchings` to the best candidate. `costs` may be NULL. */
void candidate_choose(const struct bracket_graph *layout, struct matching_set *matchings,
                      struct candidate_costs *costs);

/* Where two candidates of one bracket first differ; CRITERION_NONE if they are the same. */
enum dutch_criterion candidate_costs_compare(const struct candidate_costs *a,
                                             const struct candidate_costs *b);

#endif
