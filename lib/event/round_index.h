/* Finds a player's match or bye in a round in constant time. Private to lib/event. */
#ifndef LIB_EVENT_ROUND_INDEX_H
#define LIB_EVENT_ROUND_INDEX_H

#include "lib/event/event.h"

enum position_type {
    POSITION_NONE,
    POSITION_BYE,
    POSITION_WHITE, /* the first side of a match */
    POSITION_BLACK,
};

/* Where a player stands in a round. */
struct round_position {
    unsigned type : 2;   /* enum position_type */
    unsigned index : 30; /* into the players' byes or matches */
};

/* One player's positions, from round 1 on. The event has one of these for each starting number. */
struct round_index {
    struct round_position *positions;
    int count;
};

static inline struct round_position round_index_get(const struct event *event, int round,
                                                    int number)
{
    if ((size_t)number >= event->index_count || round < 1 || round > event->index[number].count)
        return (struct round_position){POSITION_NONE};
    return event->index[number].positions[round - 1];
}

static inline enum colour position_side(struct round_position position)
{
    return position.type == POSITION_WHITE ? WHITE : BLACK;
}

/* Makes room for round_index_set(). False when out of memory. */
bool round_index_reserve(struct event *event, int round, int number);
void round_index_set(struct event *event, int round, int number, enum position_type type,
                     size_t index);

/* Makes the index anew from the rounds. False when out of memory. */
bool round_index_rebuild(struct event *event);
void round_index_free(struct event *event);

/* The round to be changed, which is made if need be. NULL when out of memory. */
struct event_round *event_round_reserve(struct event *event, int round);
void event_rounds_free(struct event *event);

#endif
