/* The options of `pairing`, as they were written. request.h turns them into a request. */
#ifndef CMD_PAIRING_OPTIONS_H
#define CMD_PAIRING_OPTIONS_H

#include "cmd/filter/event_client.h"

enum {
    NUMBER_NOT_GIVEN = -1
};

/* A string that is not given is NULL. */
struct pairing_options {
    const char *system, *points, *tiebreaks, *numbers, *initial_colour;
    int64_t rounds, seed; /* or NUMBER_NOT_GIVEN */
    bool baku;
    struct cli_list info, accelerations, forbidden;

    int64_t games; /* or NUMBER_NOT_GIVEN */
    const char *stages;
    struct cli_list play_offs;

    int64_t boards; /* or NUMBER_NOT_GIVEN */
    const char *colours, *primary, *match_points, *team_bye;
    struct cli_list lineups, scores;
    bool teams;

    struct cli_list additions, withdrawals, returns, byes;
    struct cli_list results, adjournments, advances, pairs;
    bool unpair, no_pair;

    int round; /* as a request's `shown_round` */
    const char *explain, *order;
    bool check;

    struct event_options event;
};

extern const struct cli_option pairing_option_table[];

void pairing_options_free(struct pairing_options *own);

#endif
