/*
 * An abstract position stands for many real ones at once. Its fixed men stand on known squares.
 * Each king is somewhere in a region, which is a set of squares. Each roamer is a piece that is
 * somewhere in a region, or has been taken. As in any position, the side that has just moved is not
 * in check.
 */
#ifndef LIB_GAME_CHESS_MATE_ABSTRACT_POSITION_H
#define LIB_GAME_CHESS_MATE_ABSTRACT_POSITION_H

#include "lib/game/chess/mate/node_table.h"

enum {
    LEVEL_EXACT = 64,
    MAX_ROAMERS = 10, /* for each side; further pieces stay fixed */
    ABSTRACT_POSITION_MAX_WORDS = BOARD_WORDS + COLOUR_COUNT + 1 + COLOUR_COUNT * MAX_ROAMERS,
};

struct abstract_side {
    uint64_t king;
    uint64_t regions[MAX_ROAMERS];
    uint8_t pieces[MAX_ROAMERS]; /* enum piece */
    uint8_t roamers;
};

struct abstract_position {
    struct chess fixed; /* without the kings, and without castling rights */
    struct abstract_side sides[COLOUR_COUNT];
};

/* A man that can roam over more squares than this gets a region in place of a square. */
struct abstraction_level {
    int king_squares;
    int piece_squares;
};

void abstract_position_of(struct abstract_position *s, const struct chess *b);

/* Returns the number of words of the key. The order of the roamers may change. */
size_t abstract_position_pack(struct abstract_position *s, uint64_t *key);
void abstract_position_unpack(struct abstract_position *s, const struct search_node *node);

/* The squares that are occupied in every position that `s` stands for. */
static inline uint64_t abstract_position_occupied(const struct abstract_position *s)
{
    uint64_t white = s->sides[WHITE].king, black = s->sides[BLACK].king;

    return chess_occupied(&s->fixed) | (bits_several(white) ? 0 : white) |
           (bits_several(black) ? 0 : black);
}

/* The squares that surely stop an attack on the king of `colour`, or on the squares around it. */
static inline uint64_t abstract_position_blockers(const struct abstract_position *s,
                                                  enum colour colour)
{
    return abstract_position_occupied(s) & ~s->sides[colour].king;
}

/* The squares on which some roamer of `side` may stand. */
static inline uint64_t abstract_side_roaming_squares(const struct abstract_side *side)
{
    uint64_t squares = 0;

    for (int i = 0; i < side->roamers; i++)
        squares |= side->regions[i];
    return squares;
}

void abstract_side_remove_roamer(struct abstract_side *side, int index);

/* The squares on which the king of `colour` would be attacked in every position within `s`. */
uint64_t abstract_position_attacked(const struct abstract_position *s, enum colour colour);

/* Takes `square`, where a fixed man has arrived, out of every region. */
void abstract_position_occupy(struct abstract_position *s, int square);

/*
 * Completes a move: narrows the kings' regions to what is legal after it, and hands the turn over.
 * False if the move is legal in no position.
 */
bool abstract_position_end_turn(struct abstract_position *s);

/*
 * Adds positions to `s`, so that the analysis meets it again sooner. Afterwards no roamer of the
 * side to move can leave its region except by taking a fixed man.
 */
void abstract_position_widen(struct abstract_position *s, struct abstraction_level level);

#endif
