/*
 * A position as an arbiter notes it down: "White: Kg1 Nf3 a2; Black: Ke8 h7", "wKg1 bKe8",
 * "Kg1 Nf3 / Ke8" or "31 K32 / 5". Or only the material: "K+N vs K+P".
 */
#ifndef LIB_GAME_PIECE_LIST_H
#define LIB_GAME_PIECE_LIST_H

#include "lib/game/game.h"

enum {
    MAX_LISTED_PIECES = 100
};

/* "e4" has a file and a rank, from 0; "32" has a number, from 1. */
struct listed_square {
    int file, rank, number;
};

struct listed_piece {
    enum colour colour;
    enum piece piece; /* NO_PIECE for a bare square: a pawn or a man. KING may be of draughts. */
    struct listed_square square;
};

struct piece_list {
    struct listed_piece pieces[MAX_LISTED_PIECES];
    size_t count;
    bool has_squares; /* every piece has one, or else none has */
    bool has_turn;
    enum colour turn;
};

/* Whether `text` is meant as a FEN, of chess or of draughts, and not as a list. */
bool text_is_fen(struct slice text);

bool piece_list_read(struct slice text, struct piece_list *out, struct finding *why);

/* What the list shows of its game. */
enum record_clue piece_list_clue(const struct piece_list *list);

/* Whether the game has such pieces, and such numbered squares. */
bool piece_list_fits(const struct piece_list *list, const struct game *game, struct finding *why);

/*
 * Adds the FEN of a list that has squares, without rights to castle or to take en passant. False if
 * the list does not fit the game, or two chessmen share a square.
 */
bool piece_list_write_fen(const struct piece_list *list, const struct game *game, enum colour turn,
                          struct buffer *out, struct finding *why);

#endif
