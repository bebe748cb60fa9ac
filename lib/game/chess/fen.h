/* Chess positions as text: FEN, with the castling rights of X-FEN and Shredder-FEN. */
#ifndef LIB_GAME_CHESS_FEN_H
#define LIB_GAME_CHESS_FEN_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/game/chess/board/board.h"

#define CHESS_START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

extern const struct chess chess_start;

/*
 * Fields after the placement may be missing. Castling rights and an en-passant square that the
 * position cannot have are dropped, with a warning to `sink`. Beyond its syntax, only the count of
 * kings is checked: see chess_is_possible().
 */
bool chess_read_fen(struct chess *b, struct slice fen, bool is_960, const struct sink *sink,
                    struct finding *why);

/*
 * False for pawns on an end rank, too many pieces, and a check that no move can have given. It does
 * not prove that a game can reach the position.
 */
bool chess_is_possible(const struct chess *b, struct finding *why);

/* Whether the castling rights in `fen` make sense only in Chess960. */
bool chess_fen_is_960(struct slice fen);

/* Names the en-passant square only when the capture is legal. */
void chess_write_fen(const struct chess *b, struct buffer *out);

#endif
