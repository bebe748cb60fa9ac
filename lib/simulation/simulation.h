/* Random Swiss events, for testing other programs' checkers. */
#ifndef LIB_SIMULATION_SIMULATION_H
#define LIB_SIMULATION_SIMULATION_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

enum {
    SIMULATION_ANY = -1 /* a value that is left to chance */
};

/* A rate is "one in so many", and 0 for never. */
struct simulation {
    const struct pairing_system *system; /* one with an open field */
    int players, rounds;
    int highest_rating, lowest_rating;
    int draw_percentage;
    int forfeit_rate;           /* of games */
    int retired_rate, bye_rate; /* of players */
    struct point_system points;
    bool baku;
    const struct event *model; /* borrowed; its players take part. May be NULL. */
};

/* Everything left to chance, with the default system and the usual points. */
struct simulation simulation_default(void);

/* The players, rounds, points and rates of an event. */
struct simulation simulation_like(const struct event *model);

/* A finished event, for the caller to free. NULL when findings say why there is none. */
struct event *simulation_run(struct simulation simulation, uint64_t seed, const struct sink *sink);

#endif
