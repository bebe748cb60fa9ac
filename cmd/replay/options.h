/* The options of `replay`. */
#ifndef CMD_REPLAY_OPTIONS_H
#define CMD_REPLAY_OPTIONS_H

#include "cmd/cli/run.h"
#include "cmd/service/replay/position_choice.h"
#include "formats/web/viewer.h"

struct replay_options {
    struct position_choice choice;
    int64_t number; /* of the game in each file; 0 for all */
    struct view_options view;
    const char *fen;
    int64_t perft_depth; /* -1 for none */
    bool divides;
};

extern const struct cli_option replay_option_table[];

/* Whether they go together. If not, that is reported. */
bool replay_options_check(const struct replay_options *own, struct run *run);

#endif
