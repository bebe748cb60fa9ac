#include "lib/pairing/next_stage.h"

#include <stdlib.h>

#include "lib/event/append.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_STAGE_WOULD_LOSE_RESULTS,
        "that leaves no place for the {stage} games of {player} in round {round}, which have "
        "results; take those out first, from the last one back");

/* A play-off whose games are being listed anew. */
struct play_off_plan {
    struct event *event;
    const struct play_off *before;
    struct play_off now;
};

/* Game `index`, from 0, of two players in a stage; or NULL. */
static const struct event_game *find_game(const struct play_off *play_off, int stage, int a, int b,
                                          int index)
{
    for (size_t i = 0; i < play_off->game_count; i++)
        if (play_off->games[i].stage == stage &&
            event_game_is_between(&play_off->games[i].game, (const int[]){a, b}) && index-- == 0)
            return &play_off->games[i].game;
    return NULL;
}

/* Colours are drawn for each stage, and then alternate. So they do all through sudden death. */
static struct event_game new_game(const struct play_off_plan *plan, int stage, int first,
                                  int second, int index)
{
    const struct play_off *now = &plan->now;
    int a = now->players[first], b = now->players[second];
    const struct event_game *before = index ? find_game(now, stage, a, b, index - 1) : NULL;

    if (stage > plan->event->matches.stages.count)
        before = find_game(now, stage - 1, a, b, 0);
    if (before)
        return event_game_next(before);

    enum seat lot = lots_seat(plan->event, now->round + EVENT_MAX_ROUNDS * stage, now->players[0]);
    return (lot == SEAT_WHITE) == ((first + second) % 2 == 1) ? event_game_new(a, b)
                                                              : event_game_new(b, a);
}

/* How many of the games are needed: none that is out after the match has been won. */
static int count_needed(const struct event_game *games, int count)
{
    enum entry_kind result =
        match_games_result((struct match_games){games, count}, games->players[WHITE]);

    while (result != ENTRY_PENDING && count > 1 && event_game_is_out(&games[count - 1]))
        count--;
    return count;
}

static void plan_pair(struct play_off_plan *plan, int stage, int first, int second)
{
    struct play_off *now = &plan->now;
    int count = stages_get(&plan->event->matches.stages, stage).games;
    struct event_game games[MATCH_MAX_GAMES] = {0};

    for (int i = 0; i < count; i++) {
        const struct event_game *known =
            find_game(plan->before, stage, now->players[first], now->players[second], i);

        games[i] = known ? *known : new_game(plan, stage, first, second, i);
        if (!APPEND(now->games, now->game_count)) {
            event_out_of_memory(plan->event);
            return;
        }
        now->games[now->game_count - 1] = (struct play_off_game){stage, games[i]};
    }
    if (now->player_count == 2)
        now->game_count -= (size_t)(count - count_needed(games, count));
}

/* In each stage, all who are still level with each other meet. */
static void plan_stages(struct play_off_plan *plan, int last_stage)
{
    const struct stages *stages = &plan->event->matches.stages;

    for (int stage = 1; stage <= last_stage && stages_get(stages, stage).games; stage++) {
        struct play_off_places places = play_off_places(&plan->now, stages);

        if (play_off_next_game(&plan->now) || play_off_is_decided(&plan->now, stages))
            return;
        for (int first = 0; first < plan->now.player_count; first++)
            for (int second = first + 1; second < plan->now.player_count; second++)
                if (places.ahead[first] == places.ahead[second])
                    plan_pair(plan, stage, first, second);
    }
}

static size_t count_results(const struct play_off *play_off)
{
    size_t count = 0;

    for (size_t i = 0; i < play_off->game_count; i++)
        count += !event_game_is_out(&play_off->games[i].game);
    return count;
}

static bool update_play_off(struct event *event, struct play_off *play_off, int last_stage,
                            struct finding *why)
{
    struct play_off_plan plan = {event, play_off, *play_off};

    plan.now.games = NULL;
    plan.now.game_count = 0;
    plan_stages(&plan, last_stage);
    if (!event->failed && count_results(&plan.now) == count_results(play_off)) {
        free(play_off->games);
        *play_off = plan.now;
        return true;
    }
    free(plan.now.games);
    if (event->failed)
        return finding_out_of_memory(why);

    struct stage last = stages_get(&event->matches.stages, play_off_last_begun_stage(play_off));
    return finding_set(why, FINDING_REFUSED_CHANGE, MSG_STAGE_WOULD_LOSE_RESULTS,
                       stage_name(last.kind), PLAYER_LABEL(event, play_off->players[0]),
                       play_off->round);
}

static void send_winner_on(struct event *event, const struct play_off *play_off)
{
    struct play_off_places places = play_off_places(play_off, &event->matches.stages);

    for (int i = 0; i < 2 && places.ahead[0] != places.ahead[1]; i++)
        event_set_decision(event, play_off->round, play_off->players[i],
                           places.ahead[i] ? DECISION_NONE : DECISION_ADVANCES);
}

static bool update_knockout_match(struct event *event, struct board_place at, struct finding *why)
{
    struct event_game games[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, at.round, at.player, games);

    if (count == 0)
        return true;
    if (!event_set_match_games(event, at.round,
                               (struct match_games){games, count_needed(games, count)}))
        return finding_out_of_memory(why);

    struct event_entry white = event_entry(event, games->players[WHITE], at.round);
    struct event_entry black = event_entry(event, games->players[BLACK], at.round);
    struct play_off *play_off = event_play_off(event, at.round, at.player);
    bool is_level = white.kind == ENTRY_DRAW && black.kind == ENTRY_DRAW;
    int last_stage = is_level ? MATCH_MAX_STAGE_NUMBER : 0;

    /* Once somebody has been sent on, no further stage is played. */
    if (is_level && (white.advances || black.advances))
        last_stage = play_off ? play_off_last_begun_stage(play_off) : 0;
    if (!play_off && (last_stage == 0 || event->matches.stages.count == 0))
        return true;
    if (!play_off && !(play_off = event_add_play_off(event, at.round, games->players, 2)))
        return finding_out_of_memory(why);
    if (!update_play_off(event, play_off, last_stage, why))
        return false;
    send_winner_on(event, play_off);
    if (play_off->game_count == 0)
        event_remove_play_off(event, play_off);
    return true;
}

bool next_stage_update_board(struct event *event, struct board_place at, struct finding *why)
{
    struct play_off *play_off = event_play_off(event, at.round, at.player);

    if (play_off && at.round == event_play_off_round(event))
        return update_play_off(event, play_off, MATCH_MAX_STAGE_NUMBER, why);
    return !pairing_system_of(event)->eliminates || update_knockout_match(event, at, why);
}

bool next_stage_update(struct event *event, struct finding *why)
{
    int last = event_paired_rounds(event);

    if (!event_has_matches(event) && event->play_off_count == 0)
        return true;
    for (int round = 1; round <= last; round++) {
        const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

        for (size_t i = 0; i < players->match_count; i++)
            if (!next_stage_update_board(
                    event, (struct board_place){round, players->matches[i].competitors[WHITE]},
                    why))
                return false;
    }
    for (size_t i = 0; i < event->play_off_count; i++)
        if (event->play_offs[i].round > last &&
            !update_play_off(event, &event->play_offs[i], MATCH_MAX_STAGE_NUMBER, why))
            return false;
    return true;
}
