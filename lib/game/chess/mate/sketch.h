/*
 * A sketch stands for many positions at once. Its fixed men stand on known squares; each king is
 * somewhere in a region; and each cloud is a piece that is somewhere in a region, or has been
 * taken. As in any position, the side that has just moved is not in check.
 */
#ifndef LIB_GAME_CHESS_MATE_SKETCH_H
#define LIB_GAME_CHESS_MATE_SKETCH_H

#include "lib/game/chess/mate/store.h"

enum {
    GRAIN_EXACT = 64,
    MAX_CLOUDS = 10, /* for each side; further pieces stay fixed */
    SKETCH_MAX_WORDS = BOARD_WORDS + COLOUR_COUNT + 1 + COLOUR_COUNT * MAX_CLOUDS,
};

struct army {
    uint64_t king;
    uint64_t regions[MAX_CLOUDS];
    uint8_t pieces[MAX_CLOUDS]; /* enum piece */
    uint8_t clouds;
};

struct sketch {
    struct chess fixed; /* without the kings, and without castling rights */
    struct army armies[COLOUR_COUNT];
};

/* How coarse a sketch is: a man that can roam over more squares than this is not followed. */
struct grain {
    int king_squares;
    int piece_squares;
};

void sketch_of(struct sketch *s, const struct chess *b);

/* Returns the number of words, at most SKETCH_MAX_WORDS. The order of the clouds may change. */
size_t sketch_pack(struct sketch *s, uint64_t *key);
void sketch_unpack(struct sketch *s, const struct node *node);

/* The squares that are occupied in every position of the sketch. */
static inline uint64_t sketch_solid(const struct sketch *s)
{
    uint64_t white = s->armies[WHITE].king, black = s->armies[BLACK].king;

    return chess_occupied(&s->fixed) | (bits_several(white) ? 0 : white) |
           (bits_several(black) ? 0 : black);
}

/* The squares that surely stop an attack on the king of `colour`, or on the squares around it. */
static inline uint64_t sketch_walls(const struct sketch *s, enum colour colour)
{
    return sketch_solid(s) & ~s->armies[colour].king;
}

/* The squares on which some cloud of `army` may stand. */
static inline uint64_t army_haze(const struct army *army)
{
    uint64_t haze = 0;

    for (int i = 0; i < army->clouds; i++)
        haze |= army->regions[i];
    return haze;
}

void army_drop_cloud(struct army *army, int index);

/* The squares on which the king of `colour` would be attacked in every position of the sketch. */
uint64_t sketch_danger(const struct sketch *s, enum colour colour);

/* Takes `square`, where a fixed man has arrived, out of every region. */
void sketch_occupy(struct sketch *s, int square);

/*
 * Completes a move: narrows the kings' regions to what is legal after it, and hands the turn over.
 * False if the move is legal in no position.
 */
bool sketch_end_turn(struct sketch *s);

/*
 * Adds positions to the sketch, so that it repeats sooner. Afterwards no cloud of the side to move
 * can leave its region except by taking a fixed man.
 */
void sketch_widen(struct sketch *s, struct grain grain);

#endif
