/* Why the Dutch system gives a player that opponent, that float and that colour. */
#ifndef LIB_EVENT_SWISS_EXPLAIN_H
#define LIB_EVENT_SWISS_EXPLAIN_H

#include "lib/event/swiss/colours.h"
#include "lib/event/swiss/matching/blossom.h"

/* Another member of a bracket, and why the player does not meet that one. */
struct rejection {
    int contender;
    enum criterion criterion;
};

/* The player's time in one bracket. */
struct stay {
    event_points score; /* of the residents */
    int size, moved_down;
    int place;             /* the player's, from 1 */
    bool floats;           /* else the player is paired here */
    enum criterion reason; /* for a float: what any pairing of the player in here would fail */
    struct rejection *rejections;
    size_t rejection_count;
    int unexamined; /* in a large bracket, the possible opponents who were not tried one by one */
};

struct explanation {
    const struct swiss_field *field; /* borrowed */
    int contender;
    int opponent; /* NO_VERTEX for the bye */
    struct colour_decision colours;
    struct stay *stays;
    size_t stay_count;
};

/* *out is to be freed in any case. */
enum matching_status dutch_explain(const struct swiss_field *field, int contender,
                                   struct explanation *out);
void explanation_free(struct explanation *explanation);

#endif
