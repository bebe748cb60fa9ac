/*
 * What mending needs to know about a family of games, beyond the game interface: how its moves are
 * spelled, and what makes one of them a natural move. Private to this folder and to its tests.
 */
#ifndef LIB_REPAIR_FAMILY_H
#define LIB_REPAIR_FAMILY_H

#include "lib/game/game.h"

/*
 * Every cost in this folder is a surprise: the natural logarithm of one over a probability. Costs
 * add up, and a cost that is lower by 2.3 is ten times as likely.
 */
typedef double cost_t;

enum {
    NOT_WRITTEN = -1,
    MAX_TRAITS = 31, /* of one move */
};

enum castling_side {
    CASTLES_NOT,
    CASTLES_SHORT,
    CASTLES_LONG,
};

/* A square as it is written, by coordinates or by number. It need not be on the board. */
struct written_square {
    int file;
    int rank;
    int number;
};

/* What an entry says, whatever the position. */
struct scribble {
    bool legible;     /* otherwise the rest is what could be made out */
    enum piece piece; /* NO_PIECE if not written */
    enum piece becomes;
    enum castling_side castles;
    struct written_square from;
    struct written_square to;
    bool capture_sign;
    bool check_sign; /* or a mate sign */
};

/* A position, and the moves that led to it; `piece` is NO_PIECE for one that is not known. */
struct scene {
    const struct position *position;
    struct move last;
    struct move own_last;
};

/* Indexes into a family's weights. */
struct traits {
    uint16_t items[MAX_TRAITS];
    size_t count;
};

struct repair_family {
    /* *out comes with nothing written. */
    void (*read)(struct slice text, enum letters letters, struct scribble *out);
    void (*list_traits)(const struct scene *scene, const struct move *moves, size_t count,
                        struct traits *out);
    const int16_t *weights; /* in hundredths; tests/tools/fit_weights.c makes them */
    size_t weight_count;
    cost_t usual_move;  /* what a move of a real game costs on average */
    cost_t other_piece; /* naming another piece that can go to the same square */
    bool has_signal;    /* electronic boards read the result from the kings */
};

extern const struct repair_family chess_family, draughts_family;

static inline const struct repair_family *family_of(const struct game *game)
{
    return game->family == FAMILY_CHESS ? &chess_family : &draughts_family;
}

static inline struct scribble scribble_read(const struct game *game, struct slice text,
                                            enum letters letters)
{
    struct written_square blank = {NOT_WRITTEN, NOT_WRITTEN, NOT_WRITTEN};
    struct scribble scribble = {.piece = NO_PIECE, .becomes = NO_PIECE, .from = blank, .to = blank};

    family_of(game)->read(text, letters, &scribble);
    return scribble;
}

/* Adds the trait `offset + index`. */
static inline void traits_add(struct traits *traits, int offset, int index)
{
    traits->items[traits->count++] = (uint16_t)(offset + index);
}

static inline int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

#endif
