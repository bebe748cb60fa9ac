/* One position of a game with the words that go with it, as text or as a figure. */
#ifndef FORMATS_RENDER_BOARD_POSITION_VIEW_H
#define FORMATS_RENDER_BOARD_POSITION_VIEW_H

#include "formats/record/reading.h"
#include "formats/render/board/view_options.h"

/* A place on the main line. */
struct position_view {
    const struct reading *reading;
    struct line_cursor cursor;
    struct position before; /* of the last move, if there is one */
};

/* After `ply` half-moves, which the game has. */
void position_view_seek(struct position_view *shown, const struct reading *reading, size_t ply);

/* False at the end. */
bool position_view_step(struct position_view *shown);

/* Adds the last move, without its number; nothing at the start. */
void position_view_write_move(const struct position_view *shown, struct notation notation,
                              struct buffer *out);

/* Adds "Ivanova – Petrov", or nothing if neither is named. It may need escaping. */
void position_view_write_players(const struct record *record, struct buffer *out);

/* Adds "5. Ne4: the knight on c3 is pinned", for a game that is unsound. It may need escaping. */
void position_view_write_fault(const struct reading *reading, const struct catalogue *catalogue,
                               struct buffer *out);

/* Adds the last move, the board, the FEN and the move's comments, and an empty line. */
void position_view_write_text(const struct position_view *shown, const struct view_options *view,
                              bool colour, struct buffer *out);

/* Adds a figure for svg_sheet_add(). */
void position_view_write_figure(const struct position_view *shown, const struct view_options *view,
                                struct buffer *out);

#endif
