/* Finds the position of a game that somebody asks for. */
#ifndef CMD_SERVICE_REPLAY_POSITION_CHOICE_H
#define CMD_SERVICE_REPLAY_POSITION_CHOICE_H

#include "formats/record/reading.h"
#include "lib/game/move_label.h"

enum position_choice_kind {
    CHOICE_ALL,
    CHOICE_PLY,
    CHOICE_MOVE,
    CHOICE_LAST,
};

/* All zeros is every position. */
struct position_choice {
    enum position_choice_kind kind;
    int64_t ply;
    struct move_label move;
    const char *text; /* as it was given */
};

/*
 * Sets *ply to the half-moves before the position; for CHOICE_ALL, before the last. If the game
 * lacks it, *ply is its length and the answer false, with a warning unless the game has no position
 * at all.
 */
bool position_choice_find(const struct position_choice *choice, const struct reading *reading,
                          size_t *ply, const struct sink *sink);

#endif
