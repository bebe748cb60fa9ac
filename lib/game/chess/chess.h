/* The parts of the game interface that any game on a chess board may share with chess. */
#ifndef LIB_GAME_CHESS_CHESS_H
#define LIB_GAME_CHESS_CHESS_H

#include "lib/game/chess/board/board.h"
#include "lib/game/game.h"

/* The fields of a `struct game` that describe the board and its pieces. */
#define CHESS_BOARD .board_size = 8, .square_limit = 64, .first_piece = PAWN, .last_piece = KING

struct square_set chess_piece_set(const struct chess *b, enum colour colour, enum piece piece);
struct move_squares chess_move_squares(const struct game *game, struct move move);
struct point chess_locate(const struct game *game, int square);

#endif
