/* Tries moves and set-ups through the game interface, and says in words what came of them. */
#ifndef TESTS_LIB_GAME_TRIAL_H
#define TESTS_LIB_GAME_TRIAL_H

#include "lib/game/game.h"

/*
 * `moves` are separated by commas, and all but the last are legal. `expected` is the last one in
 * the standard spelling, or "CODE: MESSAGE" if it is refused.
 */
struct move_trial {
    const char *fen;
    const char *moves;
    const char *expected;
    enum letters letters;
};

void trial_move(const struct game *game, const struct move_trial *trial);

/* `expected` is the FEN as we write it, after "MESSAGE: " for each warning; or the refusal. */
struct fen_trial {
    const char *fen;
    const char *expected;
};

void trial_fen(const struct game *game, const struct fen_trial *trial);

/* Asserts that `text` is legal, and reads it. */
struct move trial_legal_move(const struct position *pos, struct slice text, enum letters letters);

/* The position after `moves`, which are legal, from `fen`. Either may be NULL. */
struct position trial_position(const struct game *game, const char *fen, const char *moves);

/* Asserts how the legal move `text` is written in `notation`. */
void trial_spelling(const struct position *pos, const char *text, struct notation notation,
                    const char *expected);

#endif
