/*
 * The Dutch system pairs a round bracket by bracket, from the top. A bracket is a score group (its
 * residents) with the players who have moved down to it. This finds the best pairing of each.
 */
#ifndef LIB_PAIRING_DUTCH_BRACKET_H
#define LIB_PAIRING_DUTCH_BRACKET_H

#include "lib/pairing/dutch/candidate.h"

/* A member's partner is the index of the member whom it meets, or one of these. */
enum {
    MEMBER_FLOATS = -1,
    MEMBER_STAYS = -2,         /* as a constraint only: is paired within the bracket */
    MEMBER_UNCONSTRAINED = -3, /* as a constraint only: anything */
};

struct dutch_bracket {
    const struct swiss_field *field; /* borrowed */
    int *members;   /* the players who are not yet paired, in order; the bracket comes first */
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
 * Finds the best candidate that meets `constraints`, and writes it to `partners`. Both have an item
 * for each member of the bracket. `constraints` and `costs` may be NULL.
 */
enum matching_status bracket_solve(const struct dutch_bracket *bracket, const int *constraints,
                                   int *partners, struct candidate_costs *costs);

/* Goes on to the next bracket. After the last, the one member who may be left has the bye. */
void bracket_advance(struct dutch_bracket *bracket, const int *partners);

#endif
