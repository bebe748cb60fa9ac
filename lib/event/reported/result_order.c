#include "lib/event/reported/result_order.h"

bool result_order_matters(const struct reported_game *game)
{
    return game->kind == KIND_EVIDENCE_ASSUMED && !reported_game_is_bye(game) &&
           game->result.kinds[WHITE] != game->result.kinds[BLACK];
}

/* The scoring with Black's score first that the game has, or NULL. */
static const struct scoring *black_first_scoring(const struct reported_games *reported,
                                                 const struct reported_game *game)
{
    const struct result_orders *orders = &reported->orders;

    if (!orders->black_first.game)
        return NULL;
    if (!orders->has_white_first)
        return &orders->black_first;
    if (!*game->event && orders->has_white_first_without_event)
        return NULL;
    return intern_find(&orders->black_first_events, slice_of(game->event)) == INTERN_NONE
               ? NULL
               : &orders->black_first;
}

void result_order_settle(struct reported_games *reported, const struct scoring *given)
{
    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];
        uint8_t white = game->result.kinds[WHITE];

        if (!result_order_matters(game))
            continue;

        const struct scoring *scoring = given && given->evidence != SCORING_UNKNOWN
                                            ? given
                                            : black_first_scoring(reported, game);
        if (!scoring || !scoring->black_scores_first)
            continue;
        game->result.kinds[WHITE] = game->result.kinds[BLACK];
        game->result.kinds[BLACK] = white;
        game->scoring = reported_games_scoring_number(reported, scoring);
        game->kind = KIND_EVIDENCE_GUESSED;
        game->has_points = false;
    }
}
