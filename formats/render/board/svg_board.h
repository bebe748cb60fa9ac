/* Diagrams as SVG. */
#ifndef FORMATS_RENDER_BOARD_SVG_BOARD_H
#define FORMATS_RENDER_BOARD_SVG_BOARD_H

#include "lib/game/diagram.h"

enum {
    MAX_CAPTION_LINES = 4
};

/*
 * Adds a `defs` element with the shapes, each 100 units square: pawn, knight, bishop, rook, queen,
 * king, man, crowned, ice and taken. A piece takes its body from `fill`, its outline from `stroke`
 * and its inner lines from `color`.
 */
void svg_add_shapes(struct buffer *out);

/* Adds a figure for svg_sheet_add(): the board, with `bottom` nearest, over lines of text. */
void svg_figure_write(const struct diagram *diagram, enum colour bottom, struct slice lines,
                      struct buffer *out);

/* Figures in rows. All zeros is an empty sheet. */
struct svg_sheet {
    struct buffer body;
    size_t count;
};

void svg_sheet_add(struct svg_sheet *sheet, struct slice figure);

/* Adds the whole document. */
void svg_sheet_write(const struct svg_sheet *sheet, struct buffer *out);

#endif
