#include "lib/pairing/next_step.h"

#include "lib/event/board_games.h"
#include "lib/event/check_in.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/team_view.h"

bool next_step_awaits_result(const struct event *event, int round, int player)
{
    return board_games_are_out(event, (struct board_place){round, player});
}

size_t next_step_count_missing(const struct event *event)
{
    size_t count = 0;

    for (int round = 1; round <= pairing_published_rounds(event); round++) {
        const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

        for (size_t i = 0; i < players->match_count; i++)
            count += next_step_awaits_result(event, round, players->matches[i].competitors[WHITE]);
    }
    return count;
}

static bool only_adjourned_are_out(const struct event *event)
{
    for (int round = 1; round <= pairing_published_rounds(event); round++) {
        if (event_round_awaits_scores(event, round) || event_has_play_off_games_out(event, round))
            return false;
        for (size_t i = 0; i < event->player_count; i++) {
            struct event_entry entry = event_entry(event, event->players[i].number, round);

            if (entry.kind == ENTRY_PENDING && !entry.adjourned)
                return false;
        }
    }
    return true;
}

static bool has_drawn_knockout_match(const struct event *event)
{
    struct team_view view;
    const struct event *field = team_view_competitors(&view, event);
    bool is_drawn = false;

    for (size_t i = 0; field && i < field->player_count; i++)
        is_drawn |=
            past_rounds_is_tied(field, event_paired_rounds(field), field->players[i].number);
    team_view_free(&view);
    return is_drawn;
}

enum next_step next_step_of(const struct event *event)
{
    bool is_finished = pairing_is_finished(event);

    if (event->player_count < 2 && event->team_count < 2)
        return NEXT_ADD_PLAYERS;
    if (pairing_total_rounds(event) == 0)
        return NEXT_SET_ROUNDS;
    if (is_finished ? pairing_has_games_out(event) ||
                          event_has_play_off_games_out(event, event_play_off_round(event))
                    : !only_adjourned_are_out(event))
        return NEXT_ENTER_RESULTS;
    if (pairing_system_of(event)->eliminates && has_drawn_knockout_match(event))
        return NEXT_ADVANCE;
    if (is_finished)
        return NEXT_RANK;
    return check_in_is_open(check_in_count(event)) ? NEXT_CLOSE_CHECK_IN : NEXT_PAIR;
}
