#include "lib/game/game.h"

const struct game *const games[] = {
#define GAME(name) &name##_game,
#include "lib/game/games.def"
#undef GAME
    NULL,
};

const char game_names[] =
#define GAME(name) "|" #name
#include "lib/game/games.def"
#undef GAME
    ;

const struct game *game_named(struct slice name)
{
    for (const struct game *const *game = games; *game; game++)
        if (slice_is_caseless(name, (*game)->name))
            return *game;
    return NULL;
}

const struct game *game_of_fen(struct slice fen)
{
    for (const struct game *const *game = games; *game; game++)
        if ((*game)->claims_fen && (*game)->claims_fen(fen))
            return *game;
    return game_default();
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

bool position_in_check(const struct position *pos)
{
    return pos->game->ops->in_check && pos->game->ops->in_check(pos);
}

bool position_must_capture(const struct position *pos)
{
    return pos->game->ops->must_capture && pos->game->ops->must_capture(pos);
}

struct hand position_hand(const struct position *pos, enum colour player)
{
    return pos->game->ops->hand ? pos->game->ops->hand(pos, player) : (struct hand){0};
}

void hand_write(const struct hand *hand, struct buffer *out)
{
    for (size_t i = 0; i < hand->count; i++) {
        buffer_add_string(out, i ? " " : "");
        buffer_add_string(out, hand->items[i]);
    }
}

bool position_same_pieces(const struct position *a, const struct position *b)
{
    const struct game_ops *ops = a->game->ops;

    for (enum piece piece = a->game->first_piece; piece <= a->game->last_piece; piece++)
        for (enum colour colour = WHITE; colour <= BLACK; colour++)
            if (!square_set_equal(ops->pieces(a, colour, piece), ops->pieces(b, colour, piece)))
                return false;
    return true;
}
