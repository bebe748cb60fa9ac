/* Tries moves and set-ups through the game interface, and says in words what came of them. */
#ifndef TESTS_LIB_GAME_CASES_H
#define TESTS_LIB_GAME_CASES_H

#include "lib/game/game.h"

/*
 * `moves` are separated by commas, and all but the last are legal. `expected` is the last one in
 * the standard spelling, or "CODE: MESSAGE" if it is refused.
 */
struct move_case {
    const char *fen;
    const char *moves;
    const char *expected;
    enum letters letters;
};

void assert_move_case(const struct game *game, const struct move_case *row);

/* `expected` is the FEN as we write it, after "MESSAGE: " for each warning; or the refusal. */
struct fen_case {
    const char *fen;
    const char *expected;
};

void assert_fen_case(const struct game *game, const struct fen_case *row);

/* Asserts that `text` is legal, and reads it. */
struct move legal_move(const struct position *pos, struct slice text, enum letters letters);

/* The position after `moves`, which are legal, from `fen`. Either may be NULL. */
struct position position_after(const struct game *game, const char *fen, const char *moves);

/* Asserts how the legal move `text` is written in `notation`. */
void assert_spelling(const struct position *pos, const char *text, struct notation notation,
                     const char *expected);

#endif
