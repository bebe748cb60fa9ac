/* The options of `arbiter play`, and the checks on how they go together. */
#ifndef CMD_PLAY_OPTIONS_H
#define CMD_PLAY_OPTIONS_H

#include "cmd/cli/run.h"
#include "cmd/service/live/new_game.h"

struct play_options {
    bool is_new;
    const char *players;
    const char *names[COLOUR_COUNT];
    const char *fen;
    struct cli_list tags;
    int64_t seed;   /* negative unless given */
    int64_t now_ms; /* TIME_UNKNOWN unless given */
    const char *listen;
    const char *join;
    const char *seat;
    int64_t jobs; /* unused */
    bool follows;
    bool quiet;
    bool lenient;
};

extern const struct cli_option play_option_table[];

struct game_terms play_options_terms(const struct run *run);

/* Each reports a usage error, and returns false, if the options do not fit. */
bool play_options_check_file(struct run *run, const struct play_options *own);
bool play_options_check_join(struct run *run, const struct play_options *own, struct slice code);
bool play_options_new_game(struct run *run, const struct play_options *own,
                           struct new_game *new_game);

#endif
