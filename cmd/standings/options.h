/* What `standings` is asked for: its options, read and checked. */
#ifndef CMD_STANDINGS_OPTIONS_H
#define CMD_STANDINGS_OPTIONS_H

#include "cmd/service/event/event_inputs.h"
#include "lib/standings/standings.h"

struct points_option {
    bool given;
    event_points win, draw, loss;
};

/* All zeros before the command line is read. */
struct standings_arguments {
    struct input_options inputs;
    struct standings_options standings;
    struct section_options sections;
    struct points_option points, match_points;
    struct cli_list categories;
    const char *edition, *system, *primary, *explain;
    int64_t round, best, k_factor;
    bool teams, crosstable, ratings, norms, force;
};

extern const struct cli_option request_options[];

/* Checks the options together, and fills `standings` and `contests`. False after a usage error. */
bool request_settle(struct standings_arguments *request, struct run *run);

/* Whether the answer takes each game, and not only each player's totals. */
bool request_needs_games(const struct standings_arguments *request, const struct options *options);

void request_free(struct standings_arguments *request);

#endif
