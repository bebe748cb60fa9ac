/* A diagram for a terminal or a plain text file. */
#ifndef FORMATS_RENDER_BOARD_TEXT_BOARD_H
#define FORMATS_RENDER_BOARD_TEXT_BOARD_H

#include "lib/base/catalogue.h"
#include "lib/game/diagram.h"

/*
 * Adds the board, with the side `bottom` nearest, and its notes; every line is ended.
 *
 * Without colour it is ASCII. Chess pieces are FEN's letters; in draughts `w` and `b` are men, `W`
 * and `B` kings. Brackets mark the last move, `x` a piece that it took, and asterisks ice.
 */
void text_board_write(const struct diagram *diagram, enum colour bottom, bool colour,
                      const struct catalogue *catalogue, struct buffer *out);

/* The letter of the cell's piece, as above; a dot on an empty dark square, else a space. */
char text_board_letter(const struct cell *cell);

#endif
