/* The options of `standings`, and the request to the service that they make. */
#ifndef CMD_STANDINGS_OPTIONS_H
#define CMD_STANDINGS_OPTIONS_H

#include "cmd/filter/event_client.h"
#include "cmd/service/event/event_rank.h"

struct points_option {
    bool is_given;
    event_points win, draw, loss;
};

/* All zeros before the command line is read. */
struct standings_arguments {
    struct rank_request request; /* options that need no further work go straight in */
    struct event_options event;
    struct points_option points, match_points;
    struct cli_list categories;
    const char *board_prizes;
    int64_t fewest_games;
    const char *edition, *system, *primary;
    const char *paper;
    bool teams;
    bool sums_games; /* --match-points sum */
};

extern const struct cli_option standings_option_table[];

/* Completes `request`, and checks the options together. False after a reported failure. */
bool standings_arguments_finish(struct standings_arguments *own, struct run *run);

void standings_arguments_free(struct standings_arguments *own);

#endif
