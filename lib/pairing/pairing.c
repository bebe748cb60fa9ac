#include "lib/pairing/pairing.h"
#include "lib/event/board_numbers.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/event_type.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/open_boards.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/team_rules.h"
#include "lib/pairing/team_seating.h"

MESSAGE(MSG_PAIRING_TEAM_EVENT, "this is a team event, and its system is not one that pairs teams "
                                "here; --system team-swiss uses FIDE's");
MESSAGE(MSG_PAIRING_NEEDS_TEAMS,
        "the system {system} pairs teams; make the event from a list that has a column 'team'");
MESSAGE(MSG_PAIRING_BOARDS_UNKNOWN, "the number of boards is not known; give --boards N");
MESSAGE(MSG_PAIRING_TEAM_NUMBERS, "each team needs a number of its own, from 1 to {limit}");
MESSAGE(MSG_PAIRING_STRAY_MATCH,
        "round {round} has a line-up or a forfeit for the teams {first} and {second}, which it "
        "does not pair; correct its records 300 and 330");
MESSAGE(MSG_PAIRING_TOO_FEW_TEAMS, "an event needs at least two teams");
MESSAGE(MSG_PAIRING_UNKNOWN_SYSTEM, "the event's system is {type}, and the only Swiss system known "
                                    "here is the Dutch; --system dutch uses that");
MESSAGE(MSG_PAIRING_TWO_SYSTEMS,
        "the event's type '{type}' names two systems; --system says which it is");
MESSAGE(MSG_PAIRING_TYPE_NAMES_NO_SYSTEM,
        "the type '{type}' names no system that is known here, so "
        "the event is paired as {system}; --system changes that");
MESSAGE(
    MSG_PAIRING_BOTH_HAVE_FIXED_BOARDS,
    "round {round}: {white} and {black} both have a fixed board, and meet at the lower, {board}");
MESSAGE(MSG_PAIRING_SECOND_BYE, "round {round} has a pairing bye that was given in advance, and "
                                "the others are odd in number, so {player} has one too");
MESSAGE(MSG_PAIRING_ROUNDS_UNKNOWN,
        "the number of rounds is not known, and the last is paired differently: "
        "give --rounds N, or a 142 or XXR record");
PLURAL_MESSAGE(MSG_PAIRING_TOO_MANY_ROUNDS, "this takes {count} round, and the limit is {limit}",
               "this takes {count} rounds, and the limit is {limit}");
PLURAL_MESSAGE(MSG_PAIRING_KNOCKOUT_ROUNDS, "a knockout of {players} players takes {count} round",
               "a knockout of {players} players takes {count} rounds");
MESSAGE(MSG_PAIRING_FINISHED_RESULTS_OUT,
        "the pairing is finished: round {round} is the last, and results are still out");
MESSAGE(MSG_PAIRING_EVENT_FINISHED, "the event is finished: round {round} was its last");
MESSAGE(MSG_PAIRING_NO_FIXED_BOARDS, "only in a Swiss can a pair be set beforehand");
MESSAGE(MSG_PAIRING_NOBODY_LEFT, "nobody is left to pair in round {round}");

static bool has_team_numbers(const struct event *event)
{
    bool is_taken[TEAM_MAX_NUMBER + 1] = {true};

    for (size_t i = 0; i < event->team_count; i++) {
        int number = event->teams[i].number;

        if (number > TEAM_MAX_NUMBER || is_taken[number])
            return false;
        is_taken[number] = true;
    }
    return true;
}

static bool can_take_teams(const struct event *event, struct finding *why)
{
    const struct pairing_system *system = pairing_system_of(event);
    const struct message_code *objection = system->objection ? system->objection(event) : NULL;

    if (!system->for_teams && !system->trf_team_code)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_TEAM_EVENT);
    if (!has_team_numbers(event))
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_TEAM_NUMBERS, TEAM_MAX_NUMBER);
    if (team_rules_board_count(event) == 0)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_BOARDS_UNKNOWN);
    return !objection || finding_set(why, FINDING_USAGE, objection);
}

bool pairing_knows_system(const struct event *event, struct finding *why)
{
    const struct pairing_system *system = pairing_system_of(event);

    if (event_is_for_teams(event))
        return can_take_teams(event, why);
    if (system->for_teams && !event->team_results)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_NEEDS_TEAMS,
                           pairing_system_name(system));
    if (event_type_is_undecided(event))
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_TWO_SYSTEMS, event_type(event));
    if (!system->pair)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_UNKNOWN_SYSTEM, event_type(event));
    return true;
}

int pairing_total_rounds(const struct event *event)
{
    const struct pairing_system *system = pairing_system_of(event);

    if (system->count_rounds && (system->eliminates || !event->planned_rounds))
        return system->count_rounds(event);
    return event->planned_rounds;
}

int pairing_published_rounds(const struct event *event)
{
    int paired = event_paired_rounds(event);

    if (!event->first_early_round || pairing_system_of(event)->needs_results)
        return paired;
    return MIN(paired, event->first_early_round - 1);
}

static bool has_results(const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);

    for (size_t i = 0; i < r->game_count; i++)
        if (entry_kind_is_played(r->games[i].kinds[WHITE]))
            return true;
    for (size_t i = 0; i < r->of[COMPETITOR_TEAM].match_count; i++)
        if (r->fixtures[i].has_score)
            return true;
    return false;
}

int pairing_present_round(const struct event *event)
{
    int round = pairing_published_rounds(event);

    while (!event_round_has_games_out(event, round) && has_results(event, round + 1))
        round++;
    return round ? round : MIN(event_paired_rounds(event), 1);
}

bool pairing_is_finished(const struct event *event)
{
    int total = pairing_total_rounds(event);

    return total > 0 && pairing_published_rounds(event) >= total;
}

bool pairing_has_games_out(const struct event *event)
{
    for (int round = 1; (size_t)round <= event->round_count; round++)
        if (event_round_has_games_out(event, round))
            return true;
    return false;
}

bool pairing_needs_lots(const struct event *event)
{
    return pairing_system_of(event)->needs_results &&
           (event->sides_by_lot ||
            !(event_is_for_teams(event) ? event->initial_seat : past_rounds_initial_colour(event)));
}

/* A schedule that was fixed in advance stands when a player leaves; the games are forfeited. */
static void forfeit_withdrawn(struct event *event, int round)
{
    const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

    for (size_t i = 0; i < players->match_count; i++) {
        const int *numbers = players->matches[i].competitors;
        int white = event_player(event, numbers[WHITE])->withdrawn_from;
        int black = event_player(event, numbers[BLACK])->withdrawn_from;
        bool no_white = white && white <= round, no_black = black && black <= round;
        enum result result =
            no_white && no_black ? RESULT_BOTH_LOSE : result_win_for(no_white ? BLACK : WHITE);
        struct event_game games[MATCH_MAX_GAMES];

        if (!no_white && !no_black)
            continue;

        int count = event_copy_match_games(event, round, numbers[WHITE], games);
        for (int k = 0; k < count; k++)
            if (event_game_is_out(&games[k]))
                event_game_set_outcome(&games[k], numbers[WHITE], (struct outcome){result, true});
        event_set_match_games(event, round, (struct match_games){games, count});
    }
}

static void note_fixed_who_meet(const struct event *event, int round, const struct sink *sink)
{
    const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

    for (size_t i = 0; i < players->match_count; i++) {
        const int *numbers = players->matches[i].competitors;

        if (event_player(event, numbers[WHITE])->fixed_board &&
            event_player(event, numbers[BLACK])->fixed_board)
            sink_report(sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, (struct place){0},
                        MSG_PAIRING_BOTH_HAVE_FIXED_BOARDS, round,
                        PLAYER_LABEL(event, numbers[WHITE]), PLAYER_LABEL(event, numbers[BLACK]),
                        players->matches[i].board);
    }
}

/* The round is in the event already, for the sake of a game that was played early. */
static bool publish_early_round(struct event *event, const struct sink *sink)
{
    if (!board_numbers_give(event, event->first_early_round))
        return sink_out_of_memory(sink);
    note_fixed_who_meet(event, event->first_early_round, sink);
    forfeit_withdrawn(event, event->first_early_round++);
    if (event->first_early_round > event_paired_rounds(event))
        event->first_early_round = 0;
    return true;
}

static void report_doubts(const struct event *event, const struct round_pairing *pairing)
{
    const struct round_pairings *given = &event_round(event, pairing->round)->of[COMPETITOR_PLAYER];
    struct board last = pairing->boards[pairing->count - 1];

    if (!event->system && pairing->round == 1 && *event->info[INFO_TYPE] &&
        !*event->info[INFO_TYPE_CODE])
        sink_report(pairing->sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, (struct place){0},
                    MSG_PAIRING_TYPE_NAMES_NO_SYSTEM, event->info[INFO_TYPE],
                    pairing_system_name(pairing_system_of(event)));
    if (given->pairing_bye_count && !last.black && pairing_system_of(event)->open_field)
        sink_report(pairing->sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, (struct place){0},
                    MSG_PAIRING_SECOND_BYE, pairing->round, PLAYER_LABEL(event, last.white));
}

static bool make_boards(struct event *event, struct round_pairing *pairing)
{
    const struct pairing_system *system = pairing_system_of(event);

    if (system->needs_results) {
        if (!open_boards_allow_round(event, pairing->round, pairing->sink))
            return false;
        if (!past_rounds_initial_colour(event))
            event->initial_seat = lots_seat(event, 0, 0);
    }
    if (system->keep_apart &&
        !system->keep_apart(event, pairing->round, pairing->fixed, pairing->fixed_count))
        return sink_out_of_memory(pairing->sink);
    if (!system->pair(pairing))
        return false;
    if (pairing->count == 0)
        sink_report(pairing->sink, SEVERITY_ERROR, FINDING_NO_PAIRING, (struct place){0},
                    MSG_PAIRING_NOBODY_LEFT, pairing->round);
    return pairing->count > 0;
}

static bool enter_boards(struct event *event, const struct round_pairing *pairing)
{
    const struct pairing_system *system = pairing_system_of(event);
    enum entry_kind bye = system->cycles ? ENTRY_ZERO_BYE : ENTRY_PAIRING_BYE;

    report_doubts(event, pairing);
    if (!boards_publish(event, pairing->round, pairing->boards, pairing->count, bye))
        return sink_out_of_memory(pairing->sink);
    note_fixed_who_meet(event, pairing->round, pairing->sink);
    if (!system->needs_results)
        forfeit_withdrawn(event, pairing->round);
    for (size_t i = 0; i < pairing->fixed_count; i++)
        pairing_log_manual_board(event, pairing->round, pairing->fixed[i]);
    event->planned_rounds = pairing_total_rounds(event);
    return true;
}

static bool can_pair(const struct event *event, size_t fixed_count, struct finding *why)
{
    const struct pairing_system *system = pairing_system_of(event);
    int total = pairing_total_rounds(event);

    if (!pairing_knows_system(event, why))
        return false;
    if (event->team_results && event->player_count < 2)
        return finding_set(why, FINDING_NO_PAIRING, MSG_PAIRING_TOO_FEW_TEAMS);
    if (event->player_count < (system->open_field ? 1U : 2U))
        return finding_set(why, FINDING_NO_PAIRING, MSG_PAIRING_TOO_FEW_PLAYERS);
    if (total == 0)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_ROUNDS_UNKNOWN);
    if (total > EVENT_MAX_ROUNDS)
        return finding_set(why, FINDING_LIMIT, MSG_PAIRING_TOO_MANY_ROUNDS, total,
                           EVENT_MAX_ROUNDS);
    if (system->eliminates && event->planned_rounds && event->planned_rounds < total)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_KNOCKOUT_ROUNDS, event->player_count,
                           total);
    if (pairing_is_finished(event) && pairing_has_games_out(event))
        return finding_set(why, FINDING_EVENT_FINISHED, MSG_PAIRING_FINISHED_RESULTS_OUT, total);
    if (pairing_is_finished(event))
        return finding_set(why, FINDING_EVENT_FINISHED, MSG_PAIRING_EVENT_FINISHED, total);
    if (fixed_count && !system->allows_manual_boards)
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_NO_FIXED_BOARDS);
    return true;
}

static bool refuse(const struct sink *sink, struct finding *why)
{
    if (why->code == FINDING_USAGE || why->code == FINDING_LIMIT)
        why->severity = SEVERITY_FATAL;
    sink_take(sink, why);
    return false;
}

static bool pair_players(struct event *event, const struct board *fixed, size_t fixed_count,
                         const struct sink *sink)
{
    struct round_pairing pairing = {event, event_paired_rounds(event) + 1, fixed, fixed_count,
                                    sink};
    enum seat initial = event->initial_seat;
    struct finding why;

    if (!can_pair(event, fixed_count, &why))
        return refuse(sink, &why);
    if (pairing_published_rounds(event) < event_paired_rounds(event))
        return publish_early_round(event, sink);
    event->first_early_round = 0;
    pairing.boards = calloc(event->player_count + 1, sizeof(*pairing.boards));
    if (!pairing.boards)
        return sink_out_of_memory(sink);

    bool ok = make_boards(event, &pairing) && enter_boards(event, &pairing);
    if (!ok) {
        event->initial_seat = initial;
        event_drop_apart_groups(event, pairing.round);
    }
    free(pairing.boards);
    return ok;
}

static void take_team_round(struct event *event, const struct team_view *view, int round)
{
    const struct event *teams = view->teams;

    team_seating_publish(event, view, round);
    team_seating_number_boards(event, round);
    event->planned_rounds = teams->planned_rounds;
    event->first_early_round = teams->first_early_round;
    event->initial_seat = teams->initial_seat;
    for (size_t i = 0; i < teams->log_count; i++)
        event_log(event, "%s", teams->log[i]);
}

/* Each match that was entered is one of a paired round, and the only one of its two teams there. */
static bool has_no_stray_matches(const struct event *event, const struct event *teams,
                                 struct finding *why)
{
    for (int round = 1; (size_t)round <= event->round_count; round++) {
        const struct round_pairings *entered = &event_round(event, round)->of[COMPETITOR_TEAM];

        for (size_t i = 0; i < entered->match_count; i++) {
            const int *met = entered->matches[i].competitors;

            if (round > event_paired_rounds(event) || !met[BLACK] ||
                event_team_match(event, round, met[WHITE]) != &entered->matches[i] ||
                event_entry(teams, met[WHITE], round).opponent != met[BLACK])
                return finding_set(why, FINDING_NO_PAIRING, MSG_PAIRING_STRAY_MATCH, round,
                                   met[WHITE], met[BLACK]);
        }
    }
    return true;
}

static bool pair_teams(struct event *event, const struct board *fixed, size_t fixed_count,
                       const struct sink *sink)
{
    int round = pairing_published_rounds(event) + 1;
    struct team_view view;
    struct finding why;

    if (!can_take_teams(event, &why))
        return refuse(sink, &why);

    bool ok = (team_view_make(&view, event) || sink_out_of_memory(sink)) &&
              (has_no_stray_matches(event, view.teams, &why) || refuse(sink, &why)) &&
              pair_players(view.teams, fixed, fixed_count, sink);
    if (ok)
        take_team_round(event, &view, round);
    team_view_free(&view);
    return ok && (!event->failed || sink_out_of_memory(sink));
}

bool pairing_next(struct event *event, const struct board *fixed, size_t fixed_count,
                  const struct sink *sink)
{
    return (event_is_for_teams(event) ? pair_teams : pair_players)(event, fixed, fixed_count, sink);
}

int pairing_bracket_places(const struct event *event, int round)
{
    return (1 << pairing_total_rounds(event)) >> (round - 1);
}

int pairing_bracket_occupant(const struct event *event, int round, int place)
{
    return pairing_system_of(event)->bracket_occupant(event, round, place);
}

void pairing_log_manual_board(struct event *event, int round, struct board board)
{
    if (board.black)
        event_log(event, "round %d: the arbiter pairs %s against %s", round,
                  event_label(event, board.white).text, event_label(event, board.black).text);
    else
        event_log(event, "round %d: the arbiter gives the pairing bye to %s", round,
                  event_label(event, board.white).text);
}
