/*
 * What the repair search needs to know about a game, beyond the game interface: how its moves are
 * spelled, and what makes one of them a natural move. Games that are alike share a model. Private
 * to this folder and to its tests.
 */
#ifndef LIB_REPAIR_MODEL_H
#define LIB_REPAIR_MODEL_H

#include "lib/game/game.h"

/*
 * Every cost in this folder is the natural logarithm of one over a probability. Costs
 * add up, and a cost that is lower by 2.3 is ten times as likely.
 */
typedef double cost_t;

enum {
    NOT_WRITTEN = -1,
    MAX_FEATURES = 31, /* of one move */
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
struct written_move {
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
struct move_context {
    const struct position *position;
    struct move last;
    struct move own_last;
};

/* Indexes into a model's weights. */
struct move_features {
    uint16_t items[MAX_FEATURES];
    size_t count;
};

struct repair_model {
    /* *out comes with nothing written. */
    void (*read)(struct slice text, enum letters letters, struct written_move *out);
    void (*list_features)(const struct move_context *context, const struct move *moves,
                          size_t count, struct move_features *out);
    const int16_t *weights; /* in hundredths; tests/tools/fit_weights.c makes them */
    size_t weight_count;
    cost_t usual_move;  /* what a move of a real game costs on average */
    cost_t other_piece; /* naming another piece that can go to the same square */
    bool has_signal;    /* electronic boards read the result from the kings */
};

extern const struct repair_model chess_repair_model, draughts_repair_model;

/* NULL for a game that cannot be repaired. */
static inline const struct repair_model *repair_model_of(const struct game *game)
{
    static const struct repair_model *const models[] = {
        [REPAIR_UNSUPPORTED] = NULL,
        [REPAIR_AS_CHESS] = &chess_repair_model,
        [REPAIR_AS_DRAUGHTS] = &draughts_repair_model,
    };

    return models[game->repair];
}

static inline struct written_move written_move_read(const struct game *game, struct slice text,
                                                    enum letters letters)
{
    struct written_square blank = {NOT_WRITTEN, NOT_WRITTEN, NOT_WRITTEN};
    struct written_move written = {
        .piece = NO_PIECE, .becomes = NO_PIECE, .from = blank, .to = blank};

    repair_model_of(game)->read(text, letters, &written);
    return written;
}

/* Adds the feature `offset + index`. */
static inline void features_add(struct move_features *features, int offset, int index)
{
    features->items[features->count++] = (uint16_t)(offset + index);
}

static inline int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

#endif
