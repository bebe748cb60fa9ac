#include "lib/game/route.h"

size_t route_list(const struct position *pos, struct move move, struct route *out, size_t room)
{
    const struct game *game = pos->game;

    if (game->ops->list_routes)
        return game->ops->list_routes(pos, move, out, room);

    struct move_squares squares = game->ops->move_squares(game, move);
    int taken = square_set_is_empty(squares.taken) ? NOTHING_TAKEN : square_set_pop(&squares.taken);

    *out = (struct route){squares.from, {{squares.to, taken}}, 1};
    return 1;
}
