#include "lib/event_edit/league.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event_edit/league_doubts.h"
#include "lib/event_edit/match_import.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_rules.h"
#include "lib/pairing/team_seating.h"
#include "lib/players/name.h"

MESSAGE(
    MSG_LEAGUE_TOO_LARGE,
    "a league has at most {teams} teams, {players} players, {rounds} rounds and {boards} boards");
MESSAGE(MSG_LEAGUE_MEETS_ITSELF, "{team} cannot meet itself");
MESSAGE(MSG_LEAGUE_TWO_MATCHES,
        "{first} – {second}: one of them has another match in round {round}, so this "
        "one is counted in round {free}");
MESSAGE(MSG_LEAGUE_TWO_BOARDS, "{first} – {second}: {player} is on two boards");
MESSAGE(MSG_LEAGUE_TWO_TEAMS_AT_ONCE,
        "{player} has played for two teams in round {round}, and is counted as two players");
MESSAGE(MSG_LEAGUE_REPEATED, "{first} – {second} stands in the sheet twice, and counts once");

enum {
    MAX_PLAYERS = 9999
};

struct league {
    struct event *event;
    const struct sink *sink;
    struct intern teams, players; /* their keys, in the order of their numbers */
    bool has_return_matches;
};

static bool refuse_size(const struct league *l, const struct match_report *report)
{
    sink_report(l->sink, SEVERITY_FATAL, FINDING_LIMIT, origin_place(report->origin),
                MSG_LEAGUE_TOO_LARGE, TEAM_MAX_NUMBER, MAX_PLAYERS, EVENT_MAX_ROUNDS,
                TEAM_MAX_BOARDS);
    return false;
}

/* From 1; 0 when out of memory. */
static int number_of(struct league *l, struct intern *known, uint64_t key)
{
    int index = intern_add(known, (struct slice){(const char *)&key, sizeof(key)});

    l->event->failed |= index == INTERN_NONE;
    return index == INTERN_NONE ? 0 : index + 1;
}

static int team_named(struct league *l, struct slice name)
{
    int number = number_of(l, &l->teams, name_keys(name).of[NAME_LETTERS]);

    if ((size_t)number > l->event->team_count) {
        struct event_team *team = event_add_team(l->event);

        if (team)
            team->name = event_text(l->event, name.data, name.len);
    }
    return l->event->failed ? 0 : number;
}

/* `twin` tells apart those of one name who play in one round. */
static int player_named(struct league *l, const struct match_report *report, enum colour side,
                        int twin)
{
    struct slice name = report->players[side];
    int number = number_of(l, &l->players, name_keys(name).of[NAME_WORDS] + (uint64_t)twin);

    if ((size_t)number > l->event->player_count) {
        struct player *player = event_add_player(l->event);

        if (player) {
            player->name = event_text(l->event, name.data, name.len);
            player->club = event_text(l->event, report->teams[side].data, report->teams[side].len);
            player->rating = report->ratings[side];
        }
    }
    return l->event->failed ? 0 : number;
}

static int seat_player(struct league *l, const struct match_report *report, enum colour side,
                       int team, int round)
{
    struct number_list *squad = &l->event->teams[team - 1].players;
    int number = player_named(l, report, side, 0);

    if (entry_was_paired(event_entry(l->event, number, round))) {
        sink_report(l->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, origin_place(report->origin),
                    MSG_LEAGUE_TWO_TEAMS_AT_ONCE, report->players[side], round);
        number = player_named(l, report, side, team);
    }
    if (number && !number_list_has(squad, number))
        l->event->failed |= !number_list_add(squad, number);
    return number;
}

/*
 * Gives each row of a board its number: the stated one if all those are distinct boards of a match,
 * and else its place among the rows. Returns how many such rows there are.
 */
static size_t number_boards(const struct match_rows *rows, int board_count, int *boards)
{
    bool is_taken[TEAM_MAX_BOARDS + 1] = {true}, has_own = true;
    size_t count = 0;

    for (size_t i = 0; i < rows->count; i++) {
        int board = rows->reports[i].board;

        if (!rows->reports[i].is_board)
            continue;
        boards[count++] = board;
        has_own = has_own && board <= board_count && !is_taken[board];
        is_taken[has_own ? board : 0] = true;
    }
    for (size_t i = 0; !has_own && i < count; i++)
        boards[i] = (int)i + 1;
    return count;
}

static bool seat_players(struct league *l, const struct match_rows *rows, const int *boards)
{
    const struct match *match = match_at_place(l->event, rows->place);
    struct match_players players = {.board_count = team_rules_board_count(l->event)};

    for (const struct match_report *report = rows->reports; report < rows->reports + rows->count;
         report++) {
        for (enum colour side = WHITE; side <= BLACK && report->is_board; side++) {
            int number =
                report->players[side].len
                    ? seat_player(l, report, side, match->competitors[side], rows->place.round)
                    : 0;

            if (number > MAX_PLAYERS)
                return refuse_size(l, report);
            if (match_players_board(&players, number)) {
                sink_report(l->sink, SEVERITY_FATAL, FINDING_BAD_SHEET,
                            origin_place(report->origin), MSG_LEAGUE_TWO_BOARDS,
                            report->teams[WHITE], report->teams[BLACK], report->players[side]);
                return false;
            }
            players.of[side][*boards - 1] = number;
        }
        boards += report->is_board;
    }
    team_seating_set(l->event, rows->place.round, match, &players);
    return true;
}

/* The round that has this very match already, by its number or its date; or 0. */
static int find_repeat(struct league *l, const struct match_report *report,
                       const int teams[COLOUR_COUNT])
{
    for (int round = 1; (size_t)round <= l->event->round_count; round++) {
        const struct match *match = event_team_match(l->event, round, teams[WHITE]);

        if (!match ||
            match->competitors[colour_other(team_match_side(match, teams[WHITE]))] != teams[BLACK])
            continue;

        const char *date = event_fixture(l->event, round, match)->date;
        if (match->competitors[WHITE] == teams[WHITE] &&
            (report->round ? report->round == round : date && slice_is(report->date, date)))
            return round;
        l->has_return_matches = true;
    }
    return 0;
}

static int publish_match(struct league *l, const struct match_report *report,
                         const int teams[COLOUR_COUNT])
{
    int round = match_import_free_round(l->event, teams, report->round);

    if (round > EVENT_MAX_ROUNDS)
        return refuse_size(l, report);
    if (report->round && round != report->round)
        sink_report(l->sink, SEVERITY_WARNING, FINDING_ROUND_CLASH, origin_place(report->origin),
                    MSG_LEAGUE_TWO_MATCHES, report->teams[WHITE], report->teams[BLACK],
                    report->round, round);

    int number = (int)event_round(l->event, round)->of[COMPETITOR_TEAM].match_count + 1;
    return event_publish_team_match(l->event, round, number, teams) ? round : 0;
}

static bool add_match(struct league *l, struct match_rows *rows)
{
    const struct match_report *report = rows->reports;
    const int teams[COLOUR_COUNT] = {team_named(l, report->teams[WHITE]),
                                     team_named(l, report->teams[BLACK])};
    int boards[TEAM_MAX_BOARDS];
    bool has_boards = number_boards(rows, team_rules_board_count(l->event), boards) > 0;

    if (l->event->failed || l->event->team_count > TEAM_MAX_NUMBER)
        return !l->event->failed && refuse_size(l, report);
    if (teams[WHITE] == teams[BLACK]) {
        sink_report(l->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, origin_place(report->origin),
                    MSG_LEAGUE_MEETS_ITSELF, report->teams[WHITE]);
        return false;
    }

    int known = find_repeat(l, report, teams);
    rows->place =
        (struct match_place){known ? known : publish_match(l, report, teams), teams[WHITE]};
    if (!rows->place.round)
        return false;
    if (has_boards &&
        event_lineup(l->event, rows->place.round, match_at_place(l->event, rows->place), WHITE)) {
        sink_report(l->sink, SEVERITY_WARNING, FINDING_SKIPPED_ROW, origin_place(report->origin),
                    MSG_LEAGUE_REPEATED, report->teams[WHITE], report->teams[BLACK]);
        return true;
    }
    return (!has_boards || seat_players(l, rows, boards)) &&
           match_import_results(l->event, rows, boards, l->sink);
}

/* The boards of a match: the most that any match has rows for, or needs to reach its score. */
static int64_t count_boards(const struct event *event, const struct match_reports *reports)
{
    int64_t most = 1, game = MAX(event->points.win + event->points.loss, 1);

    for (size_t first = 0, count; first < reports->count; first += count) {
        int64_t boards = 0;

        count = match_import_run_length(reports, first);
        for (const struct match_report *r = &reports->items[first];
             r < &reports->items[first + count]; r++) {
            boards += r->is_board;
            most = MAX(most, (r->outcome.score[WHITE] + r->outcome.score[BLACK] + game - 1) / game);
        }
        most = MAX(most, boards);
    }
    return most;
}

/* Matches that name their round are added first, so that the others do not take those rounds. */
static bool add_matches(struct league *l, const struct match_reports *reports, bool with_rounds)
{
    bool ok = true;

    for (size_t first = 0; first < reports->count && !l->event->failed;) {
        struct match_rows rows = {.reports = &reports->items[first],
                                  .count = match_import_run_length(reports, first)};

        if ((rows.reports->round != 0) == with_rounds)
            ok &= add_match(l, &rows);
        if (l->event->team_count > TEAM_MAX_NUMBER || l->event->player_count > MAX_PLAYERS)
            return false;
        first += rows.count;
    }
    return ok;
}

/* A player's mean board, in thousandths. */
static int mean_board(const struct event *event, const struct event_team *team, int player)
{
    int sum = 0, count = 0, seated[TEAM_MAX_BOARDS];

    for (int round = 1; round <= event_last_entry(event, player); round++) {
        int boards = event_entry(event, player, round).kind
                         ? team_results_lineup(event, round, team->number, seated)
                         : 0;

        for (int board = 0; board < boards; board++) {
            sum += seated[board] == player ? board : 0;
            count += seated[board] == player;
        }
    }
    return count ? 1000 * sum / count : 0;
}

struct squad_place {
    int mean_board, player;
};

static int compare_places(const void *left, const void *right)
{
    const struct squad_place *a = left, *b = right;

    return a->mean_board != b->mean_board ? a->mean_board - b->mean_board : a->player - b->player;
}

/* The sheets tell a squad's order only by the boards on which its players sat. */
static void order_squad(struct event *event, struct event_team *team)
{
    struct number_list *squad = &team->players;
    struct squad_place *places = calloc(squad->count + 1, sizeof(*places));

    if (!places) {
        event->failed = true;
        return;
    }
    for (size_t i = 0; i < squad->count; i++)
        places[i] =
            (struct squad_place){mean_board(event, team, squad->numbers[i]), squad->numbers[i]};
    qsort(places, squad->count, sizeof(*places), compare_places);
    for (size_t i = 0; i < squad->count; i++)
        squad->numbers[i] = places[i].player;
    free(places);
}

bool league_fill(struct event *event, const struct match_reports *reports, const struct sink *sink)
{
    struct league l = {event, sink};
    int64_t boards = count_boards(event, reports);

    if (boards > TEAM_MAX_BOARDS)
        return refuse_size(&l, reports->items);
    team_rules_set_board_count(event, (int)boards);
    event->system = pairing_system_with_cycles(1);

    league_doubts_report_scores(reports, sink);

    bool ok = add_matches(&l, reports, true) && add_matches(&l, reports, false);
    event->info[INFO_TYPE_CODE] =
        l.has_return_matches ? "CUSTOM_TEAM_DOUBLEROUNDROBIN" : "CUSTOM_TEAM_ROUNDROBIN";
    event->system = pairing_system_with_cycles(l.has_return_matches ? 2 : 1);
    for (size_t i = 0; ok && i < event->team_count; i++)
        order_squad(event, &event->teams[i]);
    if (ok)
        league_doubts_report_names(event, sink);
    event->planned_rounds = (int)event->round_count;
    intern_free(&l.teams);
    intern_free(&l.players);
    return event->failed ? sink_out_of_memory(sink) : ok;
}
