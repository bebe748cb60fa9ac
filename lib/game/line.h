/* A line of play: a start position and the legal moves made from it. */
#ifndef LIB_GAME_LINE_H
#define LIB_GAME_LINE_H

#include "lib/game/game.h"

/* A change of position that is not a move: a card, or a set-up in mid-game. */
struct position_change {
    size_t ply; /* the moves before it */
    struct position after;
};

/* All zeros is ready for line_start(), which keeps the memory of the line before. */
struct line {
    struct position start;
    struct position end;
    struct move *moves;
    size_t count;
    size_t capacity;
    struct position_change *changes; /* at most one for each ply */
    size_t change_count;
    size_t change_capacity;
};

void line_start(struct line *line, const struct position *start);

/* Each changes `end`, and is false when out of memory. */
bool line_play(struct line *line, struct move move);
bool line_add_change(struct line *line, const struct position *after);

void line_free(struct line *line);

/* Walks a line. `position` is the one after `ply` moves, in which moves[ply] is made. */
struct line_cursor {
    const struct line *line;
    size_t ply;
    size_t next_change;
    struct position position;
};

/* At `ply`, which is at most the line's count. */
void line_seek(struct line_cursor *cursor, const struct line *line, size_t ply);

/* Makes the next move. False at the end. */
bool line_step(struct line_cursor *cursor);

#endif
