/* The legal moves of a draughts position: one generator, steered by struct draughts_rules. */
#ifndef LIB_GAME_DRAUGHTS_MOVES_H
#define LIB_GAME_DRAUGHTS_MOVES_H

#include "lib/game/draughts/board.h"
#include "lib/game/move.h"

/* The start, and a landing behind each piece that a board can offer. */
enum {
    MAX_ROUTE = 33
};

/* One way to make a capture. A move may have several. */
struct capture_route {
    struct move move;
    int squares[MAX_ROUTE];
    int length;
};

/*
 * Calls `visit` for each complete capture by a piece on `origins`, longest or not. A king's nearer
 * landings come first.
 */
void draughts_each_route(const struct draughts *b, uint64_t origins,
                         void (*visit)(void *context, const struct capture_route *route),
                         void *context);

/* The pieces of the side to move that can capture. */
uint64_t draughts_capturers(const struct draughts *b);

/* Where the piece on `from` could go, were no capture due. */
uint64_t draughts_steps(const struct draughts *b, int from);
struct move draughts_step(const struct draughts *b, int from, int to);

/* `out` has room for MAX_MOVES. Routes with the same ends and captures are one move. */
size_t draughts_list_moves(const struct draughts *b, struct move *out);

bool draughts_has_move(const struct draughts *b);
void draughts_play(struct draughts *b, struct move move);
void draughts_pass(struct draughts *b);

#endif
