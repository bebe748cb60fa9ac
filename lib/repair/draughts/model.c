/* The repair model of draughts: how its moves are written, and their features; see model.h. */
#include "lib/repair/model.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    GAINS = 7, /* from three men lost to three won */
    MAX_EXCHANGE_PLIES = 8,
    MAX_BRANCHES = 4,
    KING_VALUE = 2,
};

/* Where each table of features starts. Whoever changes one fits the weights anew. */
enum draughts_feature {
    FEATURE_EXCHANGE = 0,                          /* by whether it can be taken, and the gain */
    FEATURE_ORIGIN = FEATURE_EXCHANGE + 2 * GAINS, /* by the size of the board and the rank */
    FEATURE_EDGE = FEATURE_ORIGIN + 2 * 10,        /* by distance from the side, and direction */
    FEATURE_NEAR_LAST = FEATURE_EDGE + 5 * 2,      /* by distance from the last move */
    FEATURE_NEAR_OWN = FEATURE_NEAR_LAST + 10,     /* by distance from one's own last move */
    FEATURE_KING = FEATURE_NEAR_OWN + 10,          /* by how far it goes */
    DRAUGHTS_FEATURE_COUNT = FEATURE_KING + 10,
};

static const int16_t weights[DRAUGHTS_FEATURE_COUNT] = {
#include "lib/repair/draughts/weights.def"
};

/* Reads "c3", "32" or a lone letter; anything else is a square of which nothing is known. */
static struct written_square read_square(struct slice *text)
{
    struct written_square square = {NOT_WRITTEN, NOT_WRITTEN, NOT_WRITTEN};
    char sign = ascii_lower(notation_plain_sign(text_next(text)));
    int digit = text->len && ascii_is_digit(text->data[0]) ? text->data[0] - '0' : NOT_WRITTEN;

    if (digit != NOT_WRITTEN)
        *text = slice_drop(*text, 1);
    if (ascii_is_digit(sign))
        square.number = digit == NOT_WRITTEN ? sign - '0' : (sign - '0') * 10 + digit;
    else if (digit > 0)
        square.rank = digit - 1;
    if (ascii_is_letter(sign))
        square.file = sign - 'a';
    return square;
}

static void read_draughts(struct slice text, enum letters letters, struct written_move *out)
{
    size_t squares = 0;

    (void)letters;
    while (text.len) {
        struct slice rest = text;
        char sign = notation_plain_sign(text_next(&rest));

        if (sign && strchr("-x +#!?", sign)) {
            out->capture_sign |= sign == 'x';
            squares += squares == 0 && sign == '?';
            text = rest;
        } else if (squares++ == 0) {
            out->from = read_square(&text);
        } else {
            out->to = read_square(&text);
        }
    }
    out->legible = (out->from.number >= 0 && out->to.number >= 0) ||
                   (out->from.file >= 0 && out->to.file >= 0 && out->to.rank >= 0);
}

/* For the side to move. */
static int material(const struct position *pos)
{
    enum colour us = position_turn(pos).colour;
    int balance = 0;

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        balance += (colour == us ? 1 : -1) *
                   (position_count_pieces(pos, colour, MAN) +
                    position_count_pieces(pos, colour, DRAUGHTS_KING) * KING_VALUE);
    return balance;
}

/* The material of the side to move once the compulsory captures are over. */
static int material_after_captures(const struct position *pos, int plies_left, bool *must_take)
{
    struct move moves[MAX_MOVES];
    size_t count = plies_left ? pos->game->ops->list_moves(pos, moves) : 0;
    int best = INT16_MIN;
    bool unused;

    *must_take = count && move_is_capture(moves[0]);
    if (!*must_take)
        return material(pos);
    for (size_t i = 0; i < MIN(count, (size_t)MAX_BRANCHES); i++) {
        struct position next = *pos;

        position_play(&next, moves[i]);

        int balance = -material_after_captures(&next, plies_left - 1, &unused);
        best = MAX(best, balance);
    }
    return best;
}

static int distance(const struct game *game, int a, int b)
{
    struct point p = game->ops->locate(game, a);
    struct point q = game->ops->locate(game, b);

    return MAX(abs(p.file - q.file), abs(p.rank - q.rank));
}

static int from_side(const struct game *game, int square)
{
    int file = game->ops->locate(game, square).file;

    return MIN(file, game->board_size - 1 - file);
}

static void add_placing(const struct move_context *context, struct move move,
                        struct move_features *out)
{
    const struct game *game = context->position->game;
    int rank = game->ops->locate(game, move.from).rank;
    int side = from_side(game, move.to);

    if (position_turn(context->position).colour == BLACK)
        rank = game->board_size - 1 - rank;
    if (move.piece == MAN)
        features_add(out, FEATURE_ORIGIN, (game->board_size > 8) * 10 + rank);
    else
        features_add(out, FEATURE_KING, distance(game, move.from, move.to));
    features_add(out, FEATURE_EDGE, side * 2 + (side > from_side(game, move.from)));
    if (context->last.piece != NO_PIECE)
        features_add(out, FEATURE_NEAR_LAST, distance(game, move.to, context->last.to));
    if (context->own_last.piece != NO_PIECE)
        features_add(out, FEATURE_NEAR_OWN, distance(game, move.to, context->own_last.from));
}

static void list_features(const struct move_context *context, const struct move *moves,
                          size_t count, struct move_features *out)
{
    int before = material(context->position);

    for (size_t i = 0; i < count; i++) {
        struct position after = *context->position;
        bool offered;

        position_play(&after, moves[i]);

        int gain = -material_after_captures(&after, MAX_EXCHANGE_PLIES, &offered) - before;
        out[i].count = 0;
        features_add(&out[i], FEATURE_EXCHANGE,
                     offered * GAINS + clamp(gain + GAINS / 2, 0, GAINS - 1));
        add_placing(context, moves[i], &out[i]);
    }
}

const struct repair_model draughts_repair_model = {
    .read = read_draughts,
    .list_features = list_features,
    .weights = weights,
    .weight_count = ARRAY_LEN(weights),
    .usual_move = 1.35,
    .other_piece = 6.5,
};
