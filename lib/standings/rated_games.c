#include "lib/standings/rated_games.h"

#include "lib/base/array.h"
#include "lib/rating/norm.h"

static bool add_match(struct rated_games *list, const struct round_result *result,
                      const struct player *opponent)
{
    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + result->game_count))
        return false;
    for (size_t i = 0; i < result->game_count; i++) {
        const struct event_game *game = &result->games[i];
        enum colour side = round_result_side_in(result, i);

        if (entry_kind_is_played(game->kinds[side]) && !(game->flags[side] & GAME_UNRATED))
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

/* A player counts in the rounds that they took part in, if they missed at most one. */
static bool counts_in_round(const struct crosstable_row *row, int round)
{
    size_t missed = 0;
    bool is_present = false;

    for (size_t i = 0; i < row->result_count; i++) {
        bool is_missed = round_result_is_voluntarily_unplayed(&row->results[i]);

        missed += is_missed;
        is_present |= row->results[i].round == round && !is_missed;
    }
    return is_present && missed <= 1;
}

bool crosstable_waives_federations(const struct crosstable *crosstable, const char *host)
{
    bool waived = *host && !crosstable->round_robin && crosstable->rounds;

    for (int round = 1; waived && round <= crosstable->rounds; round++) {
        struct norm_foreigners foreigners = {0};

        for (int who = 0; who < crosstable->count; who++) {
            const struct crosstable_row *row = &crosstable->rows[who];

            if (norm_is_rated_foreigner(row->player, host) && counts_in_round(row, round))
                norm_foreigners_add(&foreigners, row->player);
        }
        waived = norm_foreigners_suffice(&foreigners);
    }
    return waived;
}
