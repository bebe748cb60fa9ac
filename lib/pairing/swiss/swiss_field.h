/* All that the Dutch system needs to know about the players of one round (C.04.3, article 1). */
#ifndef LIB_PAIRING_SWISS_SWISS_FIELD_H
#define LIB_PAIRING_SWISS_SWISS_FIELD_H

#include "lib/event/event.h"
#include "lib/pairing/dutch/criterion.h"
#include "lib/pairing/matching/graph.h"

enum colour_preference {
    PREFERENCE_NONE,
    PREFERENCE_MILD,
    PREFERENCE_STRONG,
    PREFERENCE_ABSOLUTE,
};

enum float_direction {
    FLOAT_NONE,
    FLOAT_DOWN,
    FLOAT_UP,
};

struct swiss_player {
    const struct player *player;
    int order;                         /* see event_order() */
    event_points score;                /* with this round's virtual points */
    int unplayed;                      /* rounds without a game */
    int colour_difference;             /* Whites less Blacks */
    enum seat wants;                   /* SEAT_NONE before the first game */
    enum colour_preference preference; /* how much */
    enum float_direction floats[2];    /* in the last round, and in the one before */
    bool same_colour_twice;            /* the last two games had one colour */
    bool barred_from_bye;
    bool topscorer;
    bool odd_number; /* counting those who have been paired at least once, or are now */
};

struct swiss_field {
    const struct event *event; /* borrowed */
    int round;
    struct swiss_player *players; /* by score, then by order */
    int count;
    int *index_of_player; /* for each of the event's players; -1 for one who is absent */
};

/*
 * The field as it stood before `round`. For a round that is paired, it holds those who took part;
 * for the next, those without a bye. False when out of memory; it may be freed in either case.
 */
bool swiss_field_init(struct swiss_field *field, const struct event *event, int round);
void swiss_field_free(struct swiss_field *field);

/* Takes out the player with that starting number, who has been paired by other means. */
void swiss_field_remove(struct swiss_field *field, int number);

/* The index of the contender with that starting number, or NO_VERTEX. */
int swiss_field_find(const struct swiss_field *field, int number);

/* A player's round as pairing sees it: whoever met a stand-in had the bye. */
struct event_entry swiss_field_entry(const struct event *event, const struct player *player,
                                     int round);

/* Whether the player has been paired in any round up to that one. */
bool swiss_field_has_taken_part(const struct player *player, int last_round);

/*
 * The absolute criterion that keeps two contenders apart, or CRITERION_NONE. A `b` of
 * NO_VERTEX is the bye.
 */
enum dutch_criterion swiss_field_obstacle(const struct swiss_field *field, int a, int b);
/* The round in which two contenders played each other, or 0. */
int swiss_field_meeting(const struct swiss_field *field, int a, int b);

/*
 * Joins the first `count` vertices of an empty graph, which stand for the contenders `members`,
 * wherever there is no obstacle. False when out of memory.
 */
bool swiss_field_join_compatible(const struct swiss_field *field, const int *members, int count,
                                 struct graph *graph);

#endif
