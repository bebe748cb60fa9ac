/* Positions for the tests of can_mate, and a search that is too plain to be wrong. */
#ifndef TESTS_LIB_GAME_CHESS_MATE_POSITIONS_H
#define TESTS_LIB_GAME_CHESS_MATE_POSITIONS_H

#include "lib/base/random.h"
#include "lib/game/chess/mate/mate.h"

/* Fails the test if `fen` cannot be read. */
struct chess position_from(const char *fen);

struct fen_text {
    char text[100];
};

struct fen_text position_fen(const struct chess *b);

/* Locked pawns with a few flaws, and pieces wedged among them. No game need reach it. */
struct chess position_cramped(struct random *r);

/* False if there is no legal move. */
bool position_play_any(struct chess *b, struct random *r);

/* Visits every position that `b` can lead to. Undecided if there are more than `limit`. */
enum mate_answer position_exhaust(const struct chess *b, enum colour winner, size_t limit);

#endif
