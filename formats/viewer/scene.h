/* One position of a game with the words that go with it, as text or as a figure. */
#ifndef FORMATS_VIEWER_SCENE_H
#define FORMATS_VIEWER_SCENE_H

#include "formats/viewer/viewer.h"

/* A place on the main line. */
struct scene {
    const struct reading *reading;
    struct line_cursor cursor;
    struct position before; /* of the last move, if there is one */
};

/* After `ply` half-moves, which the game has. */
void scene_seek(struct scene *scene, const struct reading *reading, size_t ply);

/* False at the end. */
bool scene_step(struct scene *scene);

/* Adds the last move, without its number; nothing at the start. */
void scene_write_move(const struct scene *scene, struct notation notation, struct buffer *out);

/* Adds "Ivanova – Petrov", or nothing if neither is named. It may need escaping. */
void scene_write_players(const struct record *record, struct buffer *out);

/* Adds "5. Ne4: the knight on c3 is pinned", for a game that is unsound. It may need escaping. */
void scene_write_fault(const struct reading *reading, struct buffer *out);

/* Adds the last move, the board, the FEN and the move's comments, and an empty line. */
void scene_write_text(const struct scene *scene, const struct view *view, bool colour,
                      struct buffer *out);

/* Adds a figure for svg_sheet_add(). */
void scene_write_figure(const struct scene *scene, const struct view *view, struct buffer *out);

#endif
