#include "lib/standings/round_result.h"

#include <stdlib.h>

void match_score_add(struct match_score *score, enum entry_kind kind, event_points points)
{
    score->made += points;
    score->at_stake += kind == ENTRY_PENDING ? score->win : 0;
    score->was_played |= kind == ENTRY_PENDING || entry_kind_is_played(kind);
}

enum entry_kind match_score_result(const struct match_score *score)
{
    event_points lead = score->made - score->conceded;

    if (score->at_stake && llabs(lead) <= score->at_stake)
        return ENTRY_PENDING;
    if (!score->was_played && (lead || !score->made))
        return lead > 0 ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS;
    if (lead == 0)
        return ENTRY_DRAW;
    return lead > 0 ? ENTRY_WIN : ENTRY_LOSS;
}

enum colour round_result_side_in(const struct round_result *result, size_t index)
{
    int own = result->games[0].players[result->side];

    return result->games[index].players[result->side] == own ? result->side
                                                             : colour_other(result->side);
}

struct round_result round_result_of_match(int round, const struct match *match,
                                          const struct event_game *games, enum colour side)
{
    struct round_result result = {
        .games = &games[match->first_game],
        .opponent = NOBODY,
        .round = round,
        .game_count = match->game_count,
        .side = (uint8_t)side,
        .seat = (uint8_t)event_game_seat(&games[match->first_game], side),
        .advances = match->decisions[side] == DECISION_ADVANCES,
    };

    /* The players of one game may both lack a name. */
    result.kind =
        match->game_count == 1
            ? result.games->kinds[side]
            : (uint8_t)match_games_result((struct match_games){result.games, result.game_count},
                                          result.games->players[side]);
    return result;
}
