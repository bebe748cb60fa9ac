/* The brackets of a round, from the top, and the best pairing of each. */
#ifndef LIB_PAIRING_DUTCH_BRACKET_H
#define LIB_PAIRING_DUTCH_BRACKET_H

#include "lib/pairing/dutch/candidate.h"

/* What becomes of a member of a bracket, unless it is the index of the member whom it meets. */
enum {
    MEMBER_FLOATS = -1,
    MEMBER_STAYS = -2,         /* as a demand only: is paired within the bracket */
    MEMBER_UNCONSTRAINED = -3, /* as a demand only: anything */
};

struct dutch_bracket {
    const struct swiss_field *field; /* borrowed */
    int *members;   /* the contenders who are not yet paired, in order; the bracket comes first */
    int unpaired;   /* how many those are */
    int moved_down; /* the first members, left over from the bracket before */
    int size;       /* with the residents; 0 after the last bracket */
    int next_end;   /* with the next score group too */
    bool has_bye;
    event_points bye_score; /* C5 */
    bool any_bye_score;     /* sets C5 aside */
};

/*
 * Starts at the top bracket. MATCHING_NONE when the round has no legal pairing. The bracket is to
 * be freed in any case.
 */
enum matching_status bracket_init(struct dutch_bracket *bracket, const struct swiss_field *field);
void bracket_free(struct dutch_bracket *bracket);

/*
 * Finds the best candidate that meets `demands`, and writes it to `fates`. Both have an item for
 * each member of the bracket. `demands` and `verdicts` may be NULL.
 */
enum matching_status bracket_solve(const struct dutch_bracket *bracket, const int *constraints,
                                   int *partners, struct candidate_costs *costs);

/* Goes on to the next bracket. After the last, the one member who may be left has the bye. */
void bracket_advance(struct dutch_bracket *bracket, const int *partners);

#endif
