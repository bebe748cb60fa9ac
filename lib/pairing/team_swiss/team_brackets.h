/* Chooses the bye, each bracket's upfloaters and the pairs, by Handbook C.04.6. */
#ifndef LIB_PAIRING_TEAM_SWISS_TEAM_BRACKETS_H
#define LIB_PAIRING_TEAM_SWISS_TEAM_BRACKETS_H

#include "lib/pairing/matching/blossom.h"
#include "lib/pairing/team_swiss/team_field.h"

/* What has become of one team of the field. */
struct team_placement {
    int opponent; /* its place in the field, or NO_VERTEX for the bye */
    int bracket;  /* from 1; 0 for the bye */
    bool is_upfloater;
};

/* Fills in an item of `out` for each team. MATCHING_NONE if the round cannot be paired. */
enum matching_status team_brackets_pair(const struct team_field *field, struct team_placement *out);

/* In the order in which they count. */
enum bracket_criterion {
    CRITERION_COLOURS,
    CRITERION_STRONG_COLOURS,
    CRITERION_FLOATERS,
    CRITERION_ORDER,
    CRITERION_COMPLETION, /* the rest of the bracket cannot be paired */
};

/*
 * What decides against a match of two teams that may meet, and are in one bracket but not paired.
 * False when out of memory.
 */
bool team_brackets_why_not(const struct team_field *field, const struct team_placement *placements,
                           int one, int other, enum bracket_criterion *out);

#endif
