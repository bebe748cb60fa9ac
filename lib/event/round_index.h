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

/*
 * Where a player stands in a round. It repeats the result of a bye or a single game, because scores
 * are added up far more often than anything else is asked, and should not visit every match.
 */
struct round_position {
    unsigned type : 2;          /* enum position_type */
    unsigned several_games : 1; /* then `kind` and `seat` are only those of the first */
    unsigned kind : 4;          /* enum entry_kind */
    unsigned seat : 2;          /* enum seat */
    unsigned index : 23;        /* into the players' byes or matches */
};

enum {
    ROUND_INDEX_MAX = (1 << 23) - 1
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

/* Makes room for a player's position, which the next three need. False when out of memory. */
bool round_index_reserve(struct event *event, int round, int number);

/* Call these whenever a match or a bye of players is added, moved or changed. */
void round_index_note_match(struct event *event, int round, size_t index);
void round_index_note_bye(struct event *event, int round, size_t index);
void round_index_clear(struct event *event, int round, int number);

/* Makes the index anew from the rounds. False when out of memory. */
bool round_index_rebuild(struct event *event);
void round_index_free(struct event *event);

/* The round to be changed, which is made if need be. NULL when out of memory. */
struct event_round *event_round_reserve(struct event *event, int round);
void event_rounds_free(struct event *event);

#endif
