#include "lib/event/match_games.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"

static int half_points_of(enum entry_kind kind)
{
    return kind == ENTRY_WIN || kind == ENTRY_FORFEIT_WIN ? 2 : kind == ENTRY_DRAW;
}

void event_game_set_outcome(struct event_game *game, int player, struct outcome outcome)
{
    enum colour side = event_game_side(game, player);

    game->kinds[side] = (uint8_t)outcome_entry(outcome, WHITE);
    game->kinds[colour_other(side)] = (uint8_t)outcome_entry(outcome, BLACK);
    game->flags[WHITE] = game->flags[BLACK] = outcome.unrated ? GAME_UNRATED : 0;
}

struct half_points match_games_score(struct match_games games, int player)
{
    struct half_points score = {0};

    for (int i = 0; i < games.count; i++) {
        enum colour side = event_game_side(&games.items[i], player);

        score.own += half_points_of(games.items[i].kinds[side]);
        score.other += half_points_of(games.items[i].kinds[colour_other(side)]);
    }
    return score;
}

int match_games_count_out(struct match_games games)
{
    int count = 0;

    for (int i = 0; i < games.count; i++)
        count += event_game_is_out(&games.items[i]);
    return count;
}

static bool is_all_forfeited(struct match_games games)
{
    for (int i = 0; i < games.count; i++)
        if (!entry_kind_is_forfeit(games.items[i].kinds[WHITE]) ||
            !entry_kind_is_forfeit(games.items[i].kinds[BLACK]))
            return false;
    return true;
}

enum entry_kind match_games_result(struct match_games games, int player)
{
    if (games.count == 1)
        return games.items->kinds[event_game_side(games.items, player)];

    struct half_points score = match_games_score(games, player);
    int lead = score.own - score.other, at_stake = 2 * match_games_count_out(games);
    if (at_stake && abs(lead) <= at_stake)
        return ENTRY_PENDING;
    if (is_all_forfeited(games) && (!score.own || !score.other))
        return lead > 0 ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS;
    if (lead == 0 && score.own)
        return ENTRY_DRAW;
    return lead > 0 ? ENTRY_WIN : ENTRY_LOSS;
}

bool half_points_win_early(struct half_points score, int games)
{
    int at_stake = 2 * games - score.own - score.other;

    return at_stake > 0 && at_stake % 2 == 0 && abs(score.own - score.other) > at_stake;
}

bool match_games_fit_score(struct event_game *games, int count, int player,
                           struct half_points score)
{
    int open = 0;

    for (int i = 0; i < count; i++) {
        struct half_points known = match_games_score((struct match_games){&games[i], 1}, player);

        if (event_game_is_known(&games[i]))
            score = (struct half_points){score.own - known.own, score.other - known.other};
        else
            open++;
    }
    if (score.own < 0 || score.other < 0 || score.own + score.other != 2 * open)
        return false;

    int draws = MIN(score.own, score.other);
    enum result win = score.own > score.other ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
    uint8_t flags = open > 1 && draws > 0 ? GAME_FROM_SCORE : 0;
    for (int i = 0; i < count; i++) {
        if (event_game_is_known(&games[i]))
            continue;
        event_game_set_outcome(&games[i], player,
                               (struct outcome){draws-- > 0 ? RESULT_DRAW : win, false});
        games[i].flags[WHITE] = games[i].flags[BLACK] = flags;
    }
    return true;
}

bool match_games_sum_is_open(struct match_games games, event_points win, event_points draw,
                             event_points loss)
{
    int draws = 0;

    for (int i = 0; i < games.count; i++)
        draws +=
            event_game_is_from_score(&games.items[i]) && games.items[i].kinds[WHITE] == ENTRY_DRAW;
    return draws > 1 && 2 * draw != win + loss;
}

struct score_text half_points_text(struct half_points score)
{
    struct score_text out;

    snprintf(out.text, sizeof(out.text), "%s-%s",
             event_points_text((event_points)score.own * EVENT_POINT / 2).text,
             event_points_text((event_points)score.other * EVENT_POINT / 2).text);
    return out;
}
