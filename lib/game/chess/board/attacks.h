/* The geometry of the chessboard. The tables are constant, so nothing is set up at start. */
#ifndef LIB_GAME_CHESS_BOARD_ATTACKS_H
#define LIB_GAME_CHESS_BOARD_ATTACKS_H

#include "lib/base/bits.h"
#include "lib/base/colour.h"
#include "lib/game/move.h"

#define FILE_A 0x0101010101010101ULL
#define FILE_H (FILE_A << 7)
#define RANK_1 0xffULL
#define RANK_8 (RANK_1 << 56)
#define DARK_SQUARES 0xaa55aa55aa55aa55ULL

enum axis {
    AXIS_FILE,
    AXIS_RANK,
    AXIS_DIAGONAL,
    AXIS_ANTIDIAGONAL,
    AXIS_COUNT,
};

/* The ways in which pieces get to a square. */
enum move_pattern {
    PATTERN_PAWN_STEP,
    PATTERN_PAWN_CAPTURE,
    PATTERN_KNIGHT,
    PATTERN_BISHOP,
    PATTERN_ROOK,
    PATTERN_QUEEN,
    PATTERN_KING,
    PATTERN_COUNT,
};

/* What can be seen from one square of an empty board. */
struct square_geometry {
    uint64_t below[AXIS_COUNT]; /* the squares of each line that have lower numbers */
    uint64_t above[AXIS_COUNT];
    uint64_t origins[COLOUR_COUNT][PATTERN_COUNT]; /* from where each colour's pieces come here */
};

extern const struct square_geometry chess_geometry[64];

static inline int square_file(int square)
{
    return square & 7;
}

static inline int square_rank(int square)
{
    return square >> 3;
}

static inline int square_at(int file, int rank)
{
    return rank * 8 + file;
}

struct square_name {
    char text[3];
};

static inline struct square_name square_name(int square)
{
    return (struct square_name){
        {(char)('a' + square_file(square)), (char)('1' + square_rank(square))}};
}

static inline uint64_t home_rank(enum colour colour)
{
    return RANK_1 << (56 * colour);
}

/* `squares`, each one step on as the pawns of `colour` go. */
static inline uint64_t step_forward(enum colour colour, uint64_t squares)
{
    return colour == WHITE ? squares << 8 : squares >> 8;
}

static inline uint64_t pawn_attacks(enum colour colour, int square)
{
    return chess_geometry[square].origins[colour_other(colour)][PATTERN_PAWN_CAPTURE];
}

static inline uint64_t knight_attacks(int square)
{
    return chess_geometry[square].origins[WHITE][PATTERN_KNIGHT];
}

static inline uint64_t king_attacks(int square)
{
    return chess_geometry[square].origins[WHITE][PATTERN_KING];
}

/*
 * Subtracting the nearest blocker below from the blockers above borrows through exactly the
 * squares from the one to the nearest of the others.
 */
static inline uint64_t axis_attacks(int square, enum axis axis, uint64_t occupied)
{
    uint64_t below = chess_geometry[square].below[axis];
    uint64_t above = chess_geometry[square].above[axis];
    uint64_t blockers = above & occupied;

    return (below | above) & (blockers ^ (blockers - bit(bits_last((below & occupied) | 1))));
}

static inline uint64_t bishop_attacks(int square, uint64_t occupied)
{
    return axis_attacks(square, AXIS_DIAGONAL, occupied) |
           axis_attacks(square, AXIS_ANTIDIAGONAL, occupied);
}

static inline uint64_t rook_attacks(int square, uint64_t occupied)
{
    return axis_attacks(square, AXIS_FILE, occupied) | axis_attacks(square, AXIS_RANK, occupied);
}

/* For any chess piece but the pawn. */
static inline uint64_t piece_attacks(enum piece piece, int square, uint64_t occupied)
{
    switch (piece) {
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
        return king_attacks(square);
    }
}

/* What any man attacks from one square. */
static inline uint64_t pawn_or_piece_attacks(enum colour colour, enum piece piece, int square,
                                             uint64_t occupied)
{
    return piece == PAWN ? pawn_attacks(colour, square) : piece_attacks(piece, square, occupied);
}

/* On a board sixteen wide, the difference of two squares tells how they lie to each other. */
enum {
    WIDEST_DIFFERENCE = 7 * 16 + 7
};

/* By that difference: the squares between, as if the first square were number 0, in a ring. */
extern const uint64_t chess_gaps[2 * WIDEST_DIFFERENCE + 1];

/* The squares strictly between two on one line; otherwise empty. */
static inline uint64_t squares_between(int a, int b)
{
    uint64_t gap = chess_gaps[(unsigned)(WIDEST_DIFFERENCE + b + (b & 56) - a - (a & 56))];

    return gap << a | gap >> (-a & 63);
}

#endif
