#include "lib/game/game.h"

const struct game *const games[] = {
    &chess_game,     &chess960_game,      &cardchess_game, &russian_game,
    &brazilian_game, &international_game, &english_game,   NULL,
};

const struct game *game_named(struct slice name)
{
    for (const struct game *const *game = games; *game; game++)
        if (slice_is_caseless(name, (*game)->name))
            return *game;
    return NULL;
}

bool position_setup(struct position *pos, const struct game *game, const struct setup *setup,
                    struct finding *why)
{
    static const struct setup usual = {0};

    pos->game = game;
    return game->ops->setup(pos, setup ? setup : &usual, why);
}

void position_write_number(const struct position *pos, struct buffer *out)
{
    struct turn turn = position_turn(pos);

    buffer_add_int(out, turn.number);
    buffer_add_string(out, turn.second ? "..." : ".");
}

bool position_must_capture(const struct position *pos)
{
    struct move moves[MAX_MOVES];

    /* Where capturing is compulsory, the first move tells. */
    return pos->game->family == FAMILY_DRAUGHTS && pos->game->ops->list_moves(pos, moves) &&
           moves[0].flags & MOVE_CAPTURE;
}

bool position_same_pieces(const struct position *a, const struct position *b)
{
    const struct game_ops *ops = a->game->ops;

    for (enum piece piece = a->game->family == FAMILY_CHESS ? PAWN : MAN; piece < NO_PIECE; piece++)
        for (enum colour colour = WHITE; colour <= BLACK; colour++)
            if (ops->pieces(a, colour, piece) != ops->pieces(b, colour, piece))
                return false;
    return true;
}
