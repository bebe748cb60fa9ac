#include "lib/event/play_off.h"

#include <stdlib.h>

#include "lib/event/append.h"
#include "lib/event/event.h"

int play_off_index_of(const struct play_off *play_off, int player)
{
    for (int i = 0; i < play_off->player_count; i++)
        if (play_off->players[i] == player)
            return i;
    return -1;
}

struct play_off *event_play_off(const struct event *event, int round, int player)
{
    for (size_t i = 0; i < event->play_off_count; i++)
        if (event->play_offs[i].round == round &&
            play_off_index_of(&event->play_offs[i], player) >= 0)
            return &event->play_offs[i];
    return NULL;
}

struct play_off *event_add_play_off(struct event *event, int round, const int *players, int count)
{
    struct play_off *added = APPEND(event->play_offs, event->play_off_count);

    if (!added) {
        event_out_of_memory(event);
        return NULL;
    }
    *added = (struct play_off){.round = round, .player_count = count};
    memcpy(added->players, players, (size_t)count * sizeof(*players));
    return added;
}

void event_remove_play_off(struct event *event, struct play_off *play_off)
{
    size_t after = --event->play_off_count - (size_t)(play_off - event->play_offs);

    free(play_off->games);
    memmove(play_off, play_off + 1, after * sizeof(*play_off));
}

struct play_off *event_play_off_on_board(const struct event *event, int round, int board)
{
    for (size_t i = 0; i < event->play_off_count; i++)
        if (event->play_offs[i].round == round && --board == 0)
            return &event->play_offs[i];
    return NULL;
}

int event_play_off_round(const struct event *event)
{
    int round = event->play_off_count ? event_paired_rounds(event) + 1 : 0;

    return event_play_off_on_board(event, round, 1) ? round : 0;
}

const struct play_off_game *play_off_next_game(const struct play_off *play_off)
{
    for (size_t i = 0; i < play_off->game_count; i++)
        if (event_game_is_out(&play_off->games[i].game))
            return &play_off->games[i];
    return NULL;
}

bool event_has_play_off_games_out(const struct event *event, int round)
{
    for (size_t i = 0; i < event->play_off_count; i++)
        if (event->play_offs[i].round == round && play_off_next_game(&event->play_offs[i]))
            return true;
    return false;
}

int play_off_last_begun_stage(const struct play_off *play_off)
{
    for (size_t i = play_off->game_count; i-- > 0;)
        if (!event_game_is_out(&play_off->games[i].game))
            return play_off->games[i].stage;
    return 0;
}

static bool is_of(const struct play_off_game *game, int stage, int player)
{
    return game->stage == stage &&
           (game->game.players[WHITE] == player || game->game.players[BLACK] == player);
}

struct half_points play_off_score(const struct play_off *play_off, int stage, int player)
{
    struct half_points sum = {0};

    for (size_t i = 0; i < play_off->game_count; i++) {
        if (!is_of(&play_off->games[i], stage, player))
            continue;

        struct half_points one =
            match_games_score((struct match_games){&play_off->games[i].game, 1}, player);
        sum = (struct half_points){sum.own + one.own, sum.other + one.other};
    }
    return sum;
}

/* In armageddon, Black gets both halves of a draw. */
static int deciding_score(const struct play_off *play_off, const struct stages *stages, int stage,
                          int player)
{
    int score = play_off_score(play_off, stage, player).own;

    if (stages_get(stages, stage).kind != STAGE_ARMAGEDDON)
        return score;
    for (size_t i = 0; i < play_off->game_count; i++) {
        const struct event_game *game = &play_off->games[i].game;

        if (is_of(&play_off->games[i], stage, player) && game->kinds[WHITE] == ENTRY_DRAW &&
            game->kinds[BLACK] == ENTRY_DRAW)
            score += game->players[BLACK] == player ? 1 : -1;
    }
    return score;
}

struct play_off_places play_off_places(const struct play_off *play_off, const struct stages *stages)
{
    const struct play_off_game *next = play_off_next_game(play_off);
    int last = next ? next->stage - 1 : play_off_last_begun_stage(play_off);
    struct play_off_places places = {0};

    for (int stage = 1; stage <= last; stage++) {
        const struct play_off_places before = places;
        int scores[PLAY_OFF_MAX_PLAYERS];

        for (int i = 0; i < play_off->player_count; i++)
            scores[i] = deciding_score(play_off, stages, stage, play_off->players[i]);
        for (int i = 0; i < play_off->player_count; i++)
            for (int k = 0; k < play_off->player_count; k++)
                places.ahead[i] += before.ahead[k] == before.ahead[i] && scores[k] > scores[i];
    }
    return places;
}

bool play_off_is_decided(const struct play_off *play_off, const struct stages *stages)
{
    struct play_off_places places = play_off_places(play_off, stages);

    for (int i = 0; i < play_off->player_count; i++)
        for (int k = 0; k < i; k++)
            if (places.ahead[i] == places.ahead[k])
                return false;
    return true;
}

bool play_off_swap_colours(struct play_off *play_off, int stage, int player, int opponent)
{
    for (size_t i = 0; i < play_off->game_count; i++) {
        const struct play_off_game *game = &play_off->games[i];

        if (is_of(game, stage, player) && is_of(game, stage, opponent) &&
            !event_game_is_out(&game->game))
            return false;
    }
    for (size_t i = 0; i < play_off->game_count; i++) {
        struct play_off_game *game = &play_off->games[i];

        if (is_of(game, stage, player) && is_of(game, stage, opponent))
            game->game = event_game_next(&game->game);
    }
    return true;
}
