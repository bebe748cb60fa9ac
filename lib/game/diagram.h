/* A position as something to draw, the same for every game. */
#ifndef LIB_GAME_DIAGRAM_H
#define LIB_GAME_DIAGRAM_H

#include "lib/game/game.h"

enum {
    MAX_BOARD_SIZE = 10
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
    struct message notes; /* what else every onlooker may know, such as a card */
};

/* `last` is the move that led to `pos`, or NULL. */
void diagram_make(struct diagram *out, const struct position *pos, const struct move *last);

static inline bool diagram_is_numbered(const struct diagram *diagram)
{
    return diagram->cells[0][0].number != 0;
}

/* Rows and columns count from the far left corner, for an onlooker on the side `bottom`. */
static inline const struct cell *diagram_cell_seen(const struct diagram *diagram,
                                                   enum colour bottom, int row, int column)
{
    int last = diagram->size - 1;

    return bottom == WHITE ? &diagram->cells[last - row][column]
                           : &diagram->cells[row][last - column];
}

#endif
