/* The legal moves of a chess position. */
#ifndef LIB_GAME_CHESS_BOARD_MOVES_H
#define LIB_GAME_CHESS_BOARD_MOVES_H

#include <stddef.h>

#include "lib/game/chess/board/board.h"

enum castling_obstacle {
    CASTLING_OPEN,
    CASTLING_BLOCKED,
    CASTLING_IN_CHECK,
    CASTLING_ATTACKED, /* the king would cross, or land on, an attacked square */
};

/* `out` has room for MAX_MOVES. */
size_t chess_list_moves(const struct chess *b, struct move *out);

size_t chess_count_moves(const struct chess *b);
bool chess_has_move(const struct chess *b);

/* Castling by the side to move with its rook on `rook`, which has the right. */
struct move chess_castling_move(const struct chess *b, int rook);

/* What stands against that move; *square is then where. */
enum castling_obstacle chess_castling_obstacle(const struct chess *b, struct move move,
                                               int *square);

/* The pieces of one kind that could move to `to`, were it not for their king's safety. */
uint64_t chess_origins(const struct chess *b, enum piece piece, int to);

#endif
