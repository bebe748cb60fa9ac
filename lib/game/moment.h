/* A place in a game, as people name it. */
#ifndef LIB_GAME_MOMENT_H
#define LIB_GAME_MOMENT_H

#include "lib/game/line.h"

enum move_half {
    HALF_FIRST,
    HALF_SECOND,
    HALF_WHITE, /* the first in most games, but the second in English draughts */
    HALF_BLACK,
};

struct moment {
    uint32_t number;
    enum move_half half;
};

/* Reads "23w", "23b", "23", "23." and "23...". */
bool moment_parse(struct slice text, struct moment *out);

/* Whether `moment` names the move that is due. */
bool moment_is_due(struct moment moment, struct turn turn);

/* The half-move, from 1, that `moment` names. 0 if the line lacks it. */
size_t moment_find(struct moment moment, const struct line *line);

#endif
