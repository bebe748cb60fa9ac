/* What `replay` is asked to show. */
#ifndef CMD_REPLAY_OPTIONS_H
#define CMD_REPLAY_OPTIONS_H

#include "cmd/cli/run.h"
#include "formats/web/viewer.h"
#include "lib/game/move_label.h"

enum pick_kind {
    PICK_ALL,
    PICK_PLY,
    PICK_MOVE,
    PICK_LAST,
};

/* Which of a game's positions. */
struct pick {
    enum pick_kind kind;
    int64_t ply;
    struct move_label moment;
    const char *text; /* as it was given */
};

struct replay_request {
    struct pick pick;
    int64_t number; /* of the game in each file; 0 for all */
    struct view_options view;
    const char *fen;
    int64_t perft_depth; /* -1 for none */
    bool divides;
};

extern const struct cli_option replay_options[];

/* Whether the options go together. If not, that is reported. */
bool replay_request_check(const struct replay_request *request, struct run *run);

/* Finds the half-moves before the position; for PICK_ALL, the last. False if the line lacks it. */
bool pick_find(const struct pick *pick, const struct line *line, size_t *ply);

#endif
