#include "lib/event/board_games.h"

#include <assert.h>

int board_games_count(const struct event *event, struct board_place at)
{
    const struct play_off *play_off = event_play_off(event, at.round, at.player);

    return event_match_games(event, at.round, at.player).count +
           (play_off ? (int)play_off->game_count : 0);
}

struct play_off_game board_games_get(const struct event *event, struct board_place at, int index)
{
    struct match_games games = event_match_games(event, at.round, at.player);

    if (index < games.count)
        return (struct play_off_game){0, games.items[index]};

    const struct play_off *play_off = event_play_off(event, at.round, at.player);
    assert(play_off && (size_t)(index - games.count) < play_off->game_count);
    return play_off->games[index - games.count];
}

bool board_games_are_out(const struct event *event, struct board_place at)
{
    const struct play_off *play_off = event_play_off(event, at.round, at.player);

    return match_games_count_out(event_match_games(event, at.round, at.player)) > 0 ||
           (play_off && play_off_next_game(play_off));
}
