/* Why the Dutch system gives a player that opponent, that float and that colour, as data. */
#ifndef LIB_PAIRING_DUTCH_REASONS_H
#define LIB_PAIRING_DUTCH_REASONS_H

#include "lib/pairing/dutch/colours.h"
#include "lib/pairing/dutch/criterion.h"
#include "lib/pairing/matching/blossom.h"

/* Another member of a bracket, and why the player does not meet that one. */
struct rejected_opponent {
    int player_index;
    enum dutch_criterion criterion;
};

/* What happens to the player in one bracket. */
struct bracket_reasons {
    event_points score; /* of the residents */
    int size, moved_down;
    int place;   /* the player's, from 1 */
    bool floats; /* else the player is paired here */
    enum dutch_criterion
        reason; /* for a float: what any pairing of the player in here would fail */
    struct rejected_opponent *rejections;
    size_t rejection_count;
    int unexamined; /* in a large bracket, the possible opponents who were not tried one by one */
};

struct dutch_reasons {
    const struct swiss_field *field; /* borrowed */
    int player_index;
    int opponent; /* NO_VERTEX for the bye */
    struct colour_decision colours;
    struct bracket_reasons *brackets;
    size_t bracket_count;
};

/* *out is to be freed in any case. */
enum matching_status reasons_find(const struct swiss_field *field, int player_index,
                                  struct dutch_reasons *out);
void reasons_free(struct dutch_reasons *reasons);

#endif
