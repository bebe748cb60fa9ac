#include "lib/standings/rated_games.h"

#include "lib/base/array.h"

static bool add_match(struct rated_games *list, const struct round_result *result,
                      const struct player *opponent)
{
    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + result->game_count))
        return false;
    for (size_t i = 0; i < result->game_count; i++) {
        const struct event_game *game = &result->games[i];
        enum colour side = round_result_side_in(result, i);

        if (entry_kind_is_played(game->kinds[side]) &&
            !(game->flags[side] & (GAME_UNRATED | GAME_FROM_SCORE)))
            list->items[list->count++] =
                (struct rated_game){opponent, entry_kind_half_points(game->kinds[side])};
    }
    return true;
}

bool rated_games_of_row(struct rated_games *list, const struct crosstable *crosstable, int who)
{
    const struct crosstable_row *row = &crosstable->rows[who];

    list->count = 0;
    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        if (result->opponent != NOBODY &&
            !add_match(list, result, crosstable->rows[result->opponent].player))
            return false;
    }
    return true;
}
