/* The teams of one round of FIDE's team Swiss (Handbook C.04.6), with their history. */
#ifndef LIB_PAIRING_TEAM_SWISS_TEAM_FIELD_H
#define LIB_PAIRING_TEAM_SWISS_TEAM_FIELD_H

#include "lib/pairing/matching/graph.h"
#include "lib/pairing/team_rules.h"

struct swiss_team {
    int number;
    event_points points, secondary; /* real ones */
    event_points score;             /* with the round's virtual points */
    int played, colour_difference;
    enum seat wants;
    bool wants_strongly;
    bool has_floated, is_barred_from_bye;
};

struct team_field {
    const struct event *event; /* a view: see team_view.h */
    int round;
    struct team_code code;
    enum seat initial_seat;
    struct swiss_team *teams; /* those to be paired: by score, and then by number */
    int count;
    struct graph may_meet; /* by their places in `teams` */
};

/*
 * For a round that is paired, the field is those who were paired in it. Teams on a `fixed` board
 * are left out. False when out of memory; the field is to be freed in either case.
 */
bool team_field_init(struct team_field *field, const struct event *event, int round,
                     const struct board *fixed, size_t fixed_count);
void team_field_free(struct team_field *field);

/* The place of the team with that number, or NO_VERTEX. */
int team_field_find(const struct team_field *field, int number);

/* The round in which the two teams played a match, or 0. */
int team_field_met_in(const struct team_field *field, int one, int other);

/* The colour of the team's latest played match but `back`; SEAT_NONE if it has played fewer. */
enum seat team_field_past_seat(const struct team_field *field, int number, int back);

#endif
