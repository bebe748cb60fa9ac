/*
 * The players of one Swiss round, with what every Swiss system knows of them: score with
 * acceleration, colours, floats, opponents, byes and forbidden pairs. A player of the field is
 * referred to by its index in `players`.
 */
#ifndef LIB_PAIRING_SWISS_SWISS_FIELD_H
#define LIB_PAIRING_SWISS_SWISS_FIELD_H

#include "lib/event/event.h"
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

/* What rules out a game or a bye, whatever else is at stake. */
enum swiss_obstacle {
    OBSTACLE_NONE,
    OBSTACLE_MET,
    OBSTACLE_FORBIDDEN,
    OBSTACLE_SECOND_BYE,
    OBSTACLE_SAME_COLOUR, /* both have an absolute preference for it */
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
    bool topscorer;  /* may be denied an absolute preference; for a system to set */
    bool odd_number; /* counting those who have been paired at least once, or are now */
};

struct swiss_field {
    const struct event *event; /* borrowed */
    int round, last_round;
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

/* The index of the player with that starting number, or NO_VERTEX. */
int swiss_field_find(const struct swiss_field *field, int number);

/* What keeps two players apart. A `b` of NO_VERTEX is the bye. */
enum swiss_obstacle swiss_field_obstacle(const struct swiss_field *field, int a, int b);
/* The round in which two players played each other, or 0. */
int swiss_field_meeting(const struct swiss_field *field, int a, int b);

/*
 * Joins the first `count` vertices of an empty graph, which stand for the players `members`,
 * wherever there is no obstacle. False when out of memory.
 */
bool swiss_field_join_compatible(const struct swiss_field *field, const int *members, int count,
                                 struct graph *graph);

/*
 * The same for all the field's players and, if they are odd, one more vertex for the bye. `graph`
 * starts as zeros, and is to be freed in either case.
 */
bool swiss_field_make_graph(const struct swiss_field *field, struct graph *graph);

#endif
