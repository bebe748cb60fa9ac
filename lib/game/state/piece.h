/* The kinds of piece of all the games. */
#ifndef LIB_GAME_STATE_PIECE_H
#define LIB_GAME_STATE_PIECE_H

enum piece {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING,
    MAN,
    DRAUGHTS_KING,
    NO_PIECE,
    ANY_PIECE = NO_PIECE, /* when asking for pieces of all kinds */
};

#endif
