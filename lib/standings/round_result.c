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

static event_points half_points_with_forfeits(enum entry_kind kind)
{
    return entry_kind_half_points(kind == ENTRY_FORFEIT_WIN ? ENTRY_WIN : kind);
}

/* One game keeps the result that it was given, even if that is 0-0 or 1/2-0. */
static enum entry_kind kind_of_games(const struct round_result *result)
{
    struct match_score score = {.win = entry_kind_half_points(ENTRY_WIN)};

    if (result->game_count == 1)
        return result->games->kinds[result->side];
    for (size_t i = 0; i < result->game_count; i++) {
        const uint8_t *kinds = result->games[i].kinds;
        enum colour side = round_result_side_in(result, i);

        match_score_add(&score, kinds[side], half_points_with_forfeits(kinds[side]));
        score.conceded += half_points_with_forfeits(kinds[colour_other(side)]);
    }
    return match_score_result(&score);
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

    result.kind = (uint8_t)kind_of_games(&result);
    return result;
}
