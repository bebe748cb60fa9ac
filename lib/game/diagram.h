/* A position as something to draw, the same for every game. */
#ifndef LIB_GAME_DIAGRAM_H
#define LIB_GAME_DIAGRAM_H

#include "lib/game/game.h"

enum {
    MAX_BOARD_SIZE = 10,
    DIAGRAM_CAPTION_SIZE = 160,
};

struct cell {
    enum piece piece;
    enum colour colour;
    bool dark;
    int number; /* in the games that number their squares; otherwise 0 */
    bool moved; /* the last move left from, or came to, here */
    bool taken; /* the last move took a piece here */
    bool frozen;
};

struct diagram {
    int size;
    struct cell cells[MAX_BOARD_SIZE][MAX_BOARD_SIZE]; /* by rank, then file */
    char caption[DIAGRAM_CAPTION_SIZE]; /* what else every onlooker may know, such as a card */
};

/* `last` is the move that led to `pos`, or NULL. */
void diagram_make(struct diagram *out, const struct position *pos, const struct move *last);

#endif
