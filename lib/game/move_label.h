/* A half-move of a game as people name it, by its number and its half: "23b". */
#ifndef LIB_GAME_MOVE_LABEL_H
#define LIB_GAME_MOVE_LABEL_H

#include "lib/game/line.h"

enum move_half {
    HALF_FIRST,
    HALF_SECOND,
    HALF_WHITE, /* the first in most games, but the second in English draughts */
    HALF_BLACK,
};

struct move_label {
    uint32_t number;
    enum move_half half;
};

/* Reads "23w", "23b", "23", "23." and "23...". */
bool move_label_parse(struct slice text, struct move_label *out);

/* Whether `label` names the move that is due. */
bool move_label_is_due(struct move_label label, struct turn turn);

/* The half-move, from 1, that `label` names. 0 if the line lacks it. */
size_t move_label_find(struct move_label label, const struct line *line);

#endif
