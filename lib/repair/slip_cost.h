/* The cost of a slip of the pen: how unlikely it is that a move was written as it was. */
#ifndef LIB_REPAIR_SLIP_COST_H
#define LIB_REPAIR_SLIP_COST_H

#include "lib/repair/model.h"

/* The cost of an entry that has nothing to do with the move. No slip costs more. */
#define COST_UNRELATED 14.0

/* The names of a game's squares. */
struct square_names {
    const struct game *game;
    struct written_square squares[MAX_SQUARES];
};

void square_names_start(struct square_names *names, const struct game *game);

/* For a move that the entry does not read as. Capture and check signs are not looked at. */
cost_t slip_cost(const struct square_names *names, const struct written_move *written,
                 struct move move);

#endif
