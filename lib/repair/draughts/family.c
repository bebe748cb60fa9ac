/* Draughts on a scoresheet, and what a player sees in a move. */
#include "lib/repair/family.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/base/text.h"

enum {
    GAINS = 7, /* from three men lost to three won */
    MAX_EXCHANGE_PLIES = 8,
    MAX_BRANCHES = 4,
    KING_VALUE = 2,
};

/* Where each table of traits starts. Whoever changes one fits the weights anew. */
enum draughts_trait {
    TRAIT_EXCHANGE = 0,                        /* by whether it can be taken, and the gain */
    TRAIT_ORIGIN = TRAIT_EXCHANGE + 2 * GAINS, /* by the size of the board and the rank */
    TRAIT_EDGE = TRAIT_ORIGIN + 2 * 10,        /* by distance from the side, and direction */
    TRAIT_NEAR_LAST = TRAIT_EDGE + 5 * 2,      /* by distance from the last move */
    TRAIT_NEAR_OWN = TRAIT_NEAR_LAST + 10,     /* by distance from one's own last move */
    TRAIT_KING = TRAIT_NEAR_OWN + 10,          /* by how far it goes */
    DRAUGHTS_TRAIT_COUNT = TRAIT_KING + 10,
};

static const int16_t weights[DRAUGHTS_TRAIT_COUNT] = {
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

static void read_draughts(struct slice text, enum letters letters, struct scribble *out)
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
                   (bits_count(pos->game->ops->pieces(pos, colour, MAN)) +
                    bits_count(pos->game->ops->pieces(pos, colour, DRAUGHTS_KING)) * KING_VALUE);
    return balance;
}

/* The material of the side to move once the compulsory captures are over. */
static int settle(const struct position *pos, int plies_left, bool *must_take)
{
    struct move moves[MAX_MOVES];
    size_t count = plies_left ? pos->game->ops->list_moves(pos, moves) : 0;
    int best = INT16_MIN;
    bool unused;

    *must_take = count && moves[0].taken;
    if (!*must_take)
        return material(pos);
    for (size_t i = 0; i < MIN(count, (size_t)MAX_BRANCHES); i++) {
        struct position next = *pos;

        position_play(&next, moves[i]);

        int balance = -settle(&next, plies_left - 1, &unused);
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

static void add_placing(const struct scene *scene, struct move move, struct traits *out)
{
    const struct game *game = scene->position->game;
    int rank = game->ops->locate(game, move.from).rank;
    int side = from_side(game, move.to);

    if (position_turn(scene->position).colour == BLACK)
        rank = game->board_size - 1 - rank;
    if (move.piece == MAN)
        traits_add(out, TRAIT_ORIGIN, (game->board_size > 8) * 10 + rank);
    else
        traits_add(out, TRAIT_KING, distance(game, move.from, move.to));
    traits_add(out, TRAIT_EDGE, side * 2 + (side > from_side(game, move.from)));
    if (scene->last.piece != NO_PIECE)
        traits_add(out, TRAIT_NEAR_LAST, distance(game, move.to, scene->last.to));
    if (scene->own_last.piece != NO_PIECE)
        traits_add(out, TRAIT_NEAR_OWN, distance(game, move.to, scene->own_last.from));
}

static void list_traits(const struct scene *scene, const struct move *moves, size_t count,
                        struct traits *out)
{
    int before = material(scene->position);

    for (size_t i = 0; i < count; i++) {
        struct position after = *scene->position;
        bool offered;

        position_play(&after, moves[i]);

        int gain = -settle(&after, MAX_EXCHANGE_PLIES, &offered) - before;
        out[i].count = 0;
        traits_add(&out[i], TRAIT_EXCHANGE,
                   offered * GAINS + clamp(gain + GAINS / 2, 0, GAINS - 1));
        add_placing(scene, moves[i], &out[i]);
    }
}

const struct repair_family draughts_family = {
    .read = read_draughts,
    .list_traits = list_traits,
    .weights = weights,
    .weight_count = ARRAY_LEN(weights),
    .usual_move = 1.35,
    .other_piece = 6.5,
};
