/* Tests a choice of a player's games against one norm's conditions. Private to this folder. */
#ifndef LIB_RATING_NORM_CONDITIONS_H
#define LIB_RATING_NORM_CONDITIONS_H

#include "lib/rating/norm.h"

enum {
    NORM_LEAST_HOLDERS = 3
};

struct norm_requirements {
    enum player_title title;
    int performance, mean_rating, floor;
    bool women_only;
};

/* A player's games in a form that is quick to test many times. Each set has a bit for each game. */
struct norm_candidate {
    const struct norm_report *report;
    const struct norm_event *event;
    enum norm_exemption exemption;
    bool is_federation_known;
    bool is_double_round_robin;
    uint64_t countable, wins, draws;
    uint64_t field;          /* the games against opponents who can count, played or not */
    uint64_t first_meetings; /* of those, one for each opponent */
    uint64_t titled, own_federation, unknown_federation;
    uint64_t federations[NORM_MAX_GAMES]; /* a set for each federation that was met */
    int federation_count;
    enum player_title titles[NORM_MAX_GAMES];
};

/* Borrows the report and the event. */
void norm_candidate_init(struct norm_candidate *candidate, const struct norm_report *report,
                         const struct player *player, const struct norm_event *event);

/* The figures and the verdict over the games in `chosen`, of which `least_games` are needed. */
struct norm norm_test(const struct norm_candidate *candidate,
                      const struct norm_requirements *required, uint64_t chosen, int least_games);

#endif
