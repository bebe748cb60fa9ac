#include "lib/event/entry.h"

#include <assert.h>

#include "lib/event/round_index.h"

struct event_entry event_game_entry(const struct event *event, int number, int round, int index)
{
    struct round_position position = round_index_get(event, round, number);

    if (position.type == POSITION_NONE)
        return (struct event_entry){0};

    const struct event_round *r = &event->rounds[round - 1];
    if (position.type == POSITION_BYE) {
        const struct bye *bye = &r->of[COMPETITOR_PLAYER].byes[position.index];

        return (struct event_entry){
            .board = bye->board, .kind = bye->kind, .unopposed = bye->unopposed};
    }

    const struct match *match = &r->of[COMPETITOR_PLAYER].matches[position.index];
    assert(index >= 0 && index < match->game_count);

    const struct event_game *game = &r->games[match->first_game + (size_t)index];
    enum colour side = game->players[BLACK] == number ? BLACK : WHITE;
    return (struct event_entry){
        .opponent = game->players[colour_other(side)],
        .board = match->board,
        .seat = event_game_seat(game, side),
        .kind = game->kinds[side],
        .game_count = match->game_count,
        .has_results = !event_game_is_out(game),
        .is_from_score = event_game_is_from_score(game),
        .unrated = game->flags[side] & GAME_UNRATED,
        .adjourned = game->flags[side] & GAME_ADJOURNED,
        .advances = match->decisions[position_side(position)] == DECISION_ADVANCES,
    };
}

struct match_games event_match_games(const struct event *event, int round, int number)
{
    struct round_position position = round_index_get(event, round, number);

    if (position.type != POSITION_WHITE && position.type != POSITION_BLACK)
        return (struct match_games){0};

    const struct event_round *r = &event->rounds[round - 1];
    const struct match *match = &r->of[COMPETITOR_PLAYER].matches[position.index];
    return (struct match_games){&r->games[match->first_game], match->game_count};
}

int event_copy_match_games(const struct event *event, int round, int number,
                           struct event_game out[MATCH_MAX_GAMES])
{
    struct match_games games = event_match_games(event, round, number);
    int count = games.count ? event->matches.games : 0;

    for (int i = 0; i < count; i++)
        out[i] = i < games.count ? games.items[i] : event_game_next(&out[i - 1]);
    return count;
}

struct event_entry event_entry(const struct event *event, int number, int round)
{
    struct event_entry entry = event_game_entry(event, number, round, 0);

    if (entry.game_count <= 1)
        return entry;

    struct match_games games = event_match_games(event, round, number);
    int out = match_games_count_out(games), adjourned = 0;
    for (int i = 0; i < games.count; i++) {
        adjourned += (games.items[i].flags[WHITE] & GAME_ADJOURNED) != 0;
        entry.is_from_score |= event_game_is_from_score(&games.items[i]);
    }
    entry.kind = out ? ENTRY_PENDING : match_games_result(games, number);
    entry.has_results = out < games.count;
    entry.adjourned = out && adjourned == out;
    return entry;
}

static bool is_blank(const struct event *event, int number, int round)
{
    struct round_position position = round_index_get(event, round, number);

    return position.type == POSITION_NONE;
}

int event_last_entry(const struct event *event, int number)
{
    int round = (size_t)number < event->index_count ? event->index[number].count : 0;

    while (round > 0 && is_blank(event, number, round))
        round--;
    return round;
}

bool event_expects(const struct event *event, const struct player *player, int round)
{
    bool withdrawn = player->withdrawn_from && round >= player->withdrawn_from;

    return is_blank(event, player->number, round) && !withdrawn && !player->stand_in;
}
