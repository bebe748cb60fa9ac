/*
 * A draughts position on bitboards. Bits follow the squares' numbers, with one unused bit after
 * every two rows. Each diagonal step is then one shift, and a step off the side meets no square.
 */
#ifndef LIB_GAME_DRAUGHTS_BOARD_H
#define LIB_GAME_DRAUGHTS_BOARD_H

#include "lib/base/bits.h"
#include "lib/base/colour.h"
#include "lib/base/slice.h"
#include "lib/game/state/draughts.h"

/* What a man does when it meets the far row during a capture. */
enum crowning {
    CROWN_AND_GO_ON,
    CROWN_AT_END, /* only if the capture ends there */
};

/* All that tells one draughts game from another. */
struct draughts_rules {
    int size;
    uint64_t squares;
    uint64_t start[COLOUR_COUNT];
    uint64_t far_row[COLOUR_COUNT];
    enum colour first;
    enum crowning crowning;
    bool men_capture_backward;
    bool kings_fly;
    bool most_pieces;  /* only the longest captures are legal */
    bool uses_letters; /* a1 to h8 in place of numbers */
    char capture_sign;
};

enum {
    NO_SQUARE = -1,
    NOT_A_SQUARE_NAME = -2,
};

static inline uint64_t draughts_occupied(const struct draughts *b)
{
    return b->by_colour[WHITE] | b->by_colour[BLACK];
}

/* Each gives NO_SQUARE for what is not a playing square. Files and ranks count from 0, at a1. */
int draughts_square_numbered(const struct draughts_rules *rules, int number);
int draughts_square_at(const struct draughts_rules *rules, int file, int rank);

int draughts_file(const struct draughts_rules *rules, int square);
int draughts_rank(const struct draughts_rules *rules, int square);

struct draughts_name {
    char text[4];
};

struct draughts_name draughts_name(const struct draughts_rules *rules, int square, bool in_letters);

/* Removes a number, or on 8x8 a name such as c3, from the front of *text. */
int draughts_read_square(const struct draughts_rules *rules, struct slice *text);

#endif
