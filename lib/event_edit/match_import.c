#include "lib/event_edit/match_import.h"

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event_edit/lineups.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_seating.h"

MESSAGE(MSG_MATCH_IMPORT_NEAR_TEAM, "no team is called '{text}'; did you mean {team}?");
MESSAGE(
    MSG_MATCH_IMPORT_EMPTY_BOARD,
    "{match}: board {board} lacks a player, so it is lost by forfeit, whatever result the row has");
MESSAGE(MSG_MATCH_IMPORT_NOT_PAIRED, "{first} – {second}: the event has no such match");
MESSAGE(MSG_MATCH_IMPORT_NOT_IN_ROUND,
        "{first} – {second}: the event has no such match in round {round}");
MESSAGE(MSG_MATCH_IMPORT_SEVERAL,
        "{first} – {second}: it could be more than one match; give its round");
MESSAGE(MSG_MATCH_IMPORT_OTHER_ROUND,
        "{match} is taken for the match that the sheet has in round {round}");
MESSAGE(MSG_MATCH_IMPORT_TURNED,
        "{match}: the event had {team} at home, and now follows the sheet");
MESSAGE(MSG_MATCH_IMPORT_OTHER_HOME,
        "{match}: the sheet has {team} at home, and the event's match stands");
MESSAGE(MSG_MATCH_IMPORT_OTHER_RESULT, "{match}: the result is {reported} here and {kept} in the "
                                       "event, which counts; --score changes it");
MESSAGE(
    MSG_MATCH_IMPORT_OTHER_GAME,
    "{match}: the result on board {board} is not the event's, which counts; --result changes it");

static bool is_same_match(const struct match_report *a, const struct match_report *b)
{
    return slice_equal(a->teams[WHITE], b->teams[WHITE]) &&
           slice_equal(a->teams[BLACK], b->teams[BLACK]) && a->round == b->round &&
           a->origin.input == b->origin.input && (!b->date.len || slice_equal(a->date, b->date));
}

size_t match_import_run_length(const struct match_reports *reports, size_t first)
{
    const struct match_report *items = reports->items;
    size_t end = first + 1, totals = !items[first].is_board, boards = items[first].is_board;

    for (; end < reports->count && is_same_match(&items[first], &items[end]); end++) {
        totals += !items[end].is_board;
        boards += items[end].is_board;
        if (totals > 1 || boards > TEAM_MAX_BOARDS ||
            (items[end].board && items[end].board == items[first].board))
            break;
    }
    return end - first;
}

static bool report_fault(const struct match_report *report, struct finding *why,
                         const struct sink *sink)
{
    why->place = origin_place(report->origin);
    why->severity = SEVERITY_FATAL;
    sink_take(sink, why);
    return false;
}

static const char *kept_text(struct event *event, struct slice text)
{
    struct buffer printable = {0};

    text_add_printable(&printable, text);

    const char *kept = event_text(event, printable.data, printable.len);
    event->failed |= printable.failed;
    buffer_free(&printable);
    return kept;
}

static bool agrees_with_empty_board(int first, int second, enum result result)
{
    return result == (first ? RESULT_WHITE_WINS : second ? RESULT_BLACK_WINS : RESULT_BOTH_LOSE);
}

static void import_game(struct event *event, const struct match_rows *rows,
                        const struct match_report *report, int board, const struct sink *sink)
{
    int round = rows->place.round;
    struct match_players players =
        team_seating_of(event, round, match_at_place(event, rows->place));
    int first = players.of[rows->side][board - 1],
        second = players.of[colour_other(rows->side)][board - 1];
    struct event_entry entry = event_entry(event, first, round);
    enum entry_kind own = outcome_entry(report->game, WHITE),
                    other = outcome_entry(report->game, BLACK);

    if (own != ENTRY_PENDING && !entry.opponent &&
        !agrees_with_empty_board(first, second, report->game.result))
        sink_report(sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                    origin_place(report->origin), MSG_MATCH_IMPORT_EMPTY_BOARD,
                    MATCH_LABEL(event, rows->place), board);
    if (!entry.opponent || own == ENTRY_PENDING)
        return;
    if (entry.kind == ENTRY_PENDING)
        event_set_result(event, round, first, own, other);
    else if (entry.kind != own || event_entry(event, entry.opponent, round).kind != other)
        sink_report(sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                    origin_place(report->origin), MSG_MATCH_IMPORT_OTHER_GAME,
                    MATCH_LABEL(event, rows->place), board);
}

/* What the event has for the match as a whole, apart from its games. */
static struct match_outcome stored_outcome(const struct event *event, struct match_place place)
{
    const struct match *match = match_at_place(event, place);
    const struct fixture *fixture = event_fixture(event, place.round, match);

    if (team_match_is_forfeited(match))
        return (struct match_outcome){MATCH_FORFEITED,
                                      {match->decisions[WHITE] == DECISION_FORFEIT_WIN,
                                       match->decisions[BLACK] == DECISION_FORFEIT_WIN}};
    if (fixture->has_score)
        return (struct match_outcome){MATCH_SCORED, {fixture->score[WHITE], fixture->score[BLACK]}};
    return (struct match_outcome){MATCH_UNPLAYED};
}

static bool import_outcome(struct event *event, const struct match_rows *rows,
                           const struct match_report *report, const struct sink *sink)
{
    const event_points *score = report->outcome.score;
    struct match_outcome outcome = {report->outcome.kind,
                                    {score[rows->side], score[colour_other(rows->side)]}};
    struct match_outcome_text reported = match_outcome_text(outcome);
    struct match_outcome_text kept = match_outcome_text(stored_outcome(event, rows->place));
    struct finding why;

    if (!*reported.text || strcmp(reported.text, kept.text) == 0)
        return true;
    if (!*kept.text)
        return team_amend_match(event, rows->place, outcome, &why) ||
               report_fault(report, &why, sink);
    sink_report(sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, origin_place(report->origin),
                MSG_MATCH_IMPORT_OTHER_RESULT, MATCH_LABEL(event, rows->place), reported.text,
                kept.text);
    return true;
}

bool match_import_results(struct event *event, const struct match_rows *rows, const int *boards,
                          const struct sink *sink)
{
    const struct match_report *end = rows->reports + rows->count;
    struct fixture *fixture =
        event_fixture(event, rows->place.round, match_at_place(event, rows->place));
    bool ok = true;

    for (const struct match_report *report = rows->reports; report < end; report++) {
        if (report->date.len)
            fixture->date = kept_text(event, report->date);
        if (report->venue.len)
            fixture->venue = kept_text(event, report->venue);
        if (report->is_board)
            import_game(event, rows, report, *boards++, sink);
    }
    for (const struct match_report *report = rows->reports; report < end; report++)
        ok &= report->is_board || import_outcome(event, rows, report, sink);
    return ok;
}

/* How well the match of a round fits a report: by the round, who is at home, the date, and being
 * open. */
static int fit_of(const struct team_results *results, const struct match_report *report,
                  const int teams[COLOUR_COUNT], int round)
{
    struct team_entry entry = team_results_entry(results, teams[WHITE], round);
    const struct match *match = event_team_match(results->event, round, teams[WHITE]);

    if (entry.opponent != teams[BLACK] ||
        (report->round && report->round != round && !pairing_system_of(results->event)->cycles))
        return 0;

    const char *date = match ? event_fixture(results->event, round, match)->date : NULL;
    return 1 + 8 * (report->round == round) + 4 * (entry.seat == SEAT_WHITE) +
           2 * (date && slice_is(report->date, date)) + (entry.kind == ENTRY_PENDING);
}

static int find_round(const struct team_results *results, const struct match_report *report,
                      const int teams[COLOUR_COUNT], struct finding *why)
{
    int best = 0, best_fit = 0, ties = 0;

    for (int round = 1; round <= results->rounds; round++) {
        int fit = fit_of(results, report, teams, round);

        ties = fit > best_fit ? 0 : ties + (fit && fit == best_fit);
        best = fit > best_fit ? round : best;
        best_fit = MAX(best_fit, fit);
    }
    if (best && !ties)
        return best;
    if (report->round)
        return finding_set(why, FINDING_NOT_PAIRED, MSG_MATCH_IMPORT_NOT_IN_ROUND,
                           report->teams[WHITE], report->teams[BLACK], report->round);
    return finding_set(why, FINDING_NOT_PAIRED,
                       best ? MSG_MATCH_IMPORT_SEVERAL : MSG_MATCH_IMPORT_NOT_PAIRED,
                       report->teams[WHITE], report->teams[BLACK]);
}

/* In a league that meets once, the secretary decides who is at home. */
static enum colour follow_home_team(struct event *event, const struct match_report *report,
                                    struct match_place place, const struct sink *sink)
{
    const struct pairing_system *system = pairing_system_of(event);
    const struct match *match = match_at_place(event, place);
    const int turned[COLOUR_COUNT] = {place.team, match->competitors[WHITE]};

    if (match->competitors[WHITE] == place.team)
        return WHITE;
    if (!report->names_home_team || !system->cycles || system->seat_board)
        return BLACK;
    if (system->cycles > 1 || team_amend_has_results(event, place)) {
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, origin_place(report->origin),
                    MSG_MATCH_IMPORT_OTHER_HOME, MATCH_LABEL(event, place), report->teams[WHITE]);
        return BLACK;
    }
    team_seating_clear(event, place.round, match);
    team_seating_set_usual(event, place.round,
                           event_publish_team_match(event, place.round, match->board, turned));
    sink_report(sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, origin_place(report->origin),
                MSG_MATCH_IMPORT_TURNED, MATCH_LABEL(event, place), report->teams[BLACK]);
    return WHITE;
}

static bool import_lineups(struct event *event, const struct match_rows *rows, bool takes_guests,
                           int *boards, const struct sink *sink)
{
    const struct lineup_change change = {event, rows->place, takes_guests, sink,
                                         rows->reports->origin};
    const int *teams = match_at_place(event, rows->place)->competitors;
    struct seated_game games[TEAM_MAX_BOARDS];
    struct finding why;
    size_t count = 0;
    bool ok = true;

    for (const struct match_report *report = rows->reports; report < rows->reports + rows->count;
         report++) {
        if (!report->is_board)
            continue;
        games[count] = (struct seated_game){.board = report->board};
        for (enum colour side = WHITE; side <= BLACK; side++) {
            struct slice name = report->players[side == rows->side ? WHITE : BLACK];

            if (name.len &&
                !(games[count].players[side] = squads_find_player(event, teams[side], name, &why)))
                ok = report_fault(report, &why, sink);
        }
        count++;
    }
    if (!ok || (count && !lineups_follow_games(&change, games, count)))
        return false;
    for (size_t i = 0; i < count; i++)
        boards[i] = games[i].board;
    return true;
}

int match_import_free_round(const struct event *event, const int teams[COLOUR_COUNT], int wanted)
{
    int round = wanted;

    for (int next = 1; !round || event_team_match(event, round, teams[WHITE]) ||
                       event_team_match(event, round, teams[BLACK]);)
        round = next++;
    return round;
}

/* A league that was made from its sheets has no table, so a match that it lacks is a new one. */
static int add_to_own_schedule(struct event *event, const struct match_report *report,
                               const int teams[COLOUR_COUNT])
{
    if (!pairing_system_of(event)->cycles || teams[WHITE] == teams[BLACK] ||
        !slice_starts(slice_of(event->info[INFO_TYPE_CODE]), "CUSTOM_TEAM_") ||
        !event_round_has_team_matches(event, 1))
        return 0;
    for (int round = 1; (size_t)round <= event->round_count; round++) {
        const struct match *match = event_team_match(event, round, teams[WHITE]);

        if (match && memcmp(match->competitors, teams, sizeof(match->competitors)) == 0)
            return 0;
    }

    int round = match_import_free_round(event, teams, report->round);
    int number = (int)event_round(event, round)->of[COMPETITOR_TEAM].match_count + 1;
    if (round > EVENT_MAX_ROUNDS || !event_publish_team_match(event, round, number, teams))
        return 0;
    event->planned_rounds = MAX(event->planned_rounds, round);
    return round;
}

/* A sheet must give the whole name, as a part may mean another team; a near one is suggested. */
static int find_team(const struct event *event, struct slice name, struct finding *why)
{
    const struct event_team *team = squads_team_named(event, name);
    int near = team ? 0 : squads_find_team(event, name, why);

    if (near)
        finding_set(why, FINDING_UNKNOWN_PLAYER, MSG_MATCH_IMPORT_NEAR_TEAM, name,
                    event_team_name(event, near));
    return team ? team->number : 0;
}

/* `*results` is made anew when the event gets another match. 0 if the match has no round. */
static int find_or_add_round(struct event *event, struct team_results **results,
                             const struct match_report *report, const int teams[COLOUR_COUNT],
                             struct finding *why)
{
    int round = add_to_own_schedule(event, report, teams);

    if (round) {
        team_results_free(*results);
        *results = NULL;
        return round;
    }
    if (!*results && !(*results = team_results_new(event)))
        return finding_out_of_memory(why);
    return find_round(*results, report, teams, why);
}

static bool import_match(struct event *event, struct team_results **results,
                         struct match_rows *rows, bool takes_guests, const struct sink *sink)
{
    const struct match_report *report = rows->reports;
    int teams[COLOUR_COUNT], boards[TEAM_MAX_BOARDS] = {0}, round;
    struct finding why;

    if (!(teams[WHITE] = find_team(event, report->teams[WHITE], &why)) ||
        !(teams[BLACK] = find_team(event, report->teams[BLACK], &why)) ||
        !(round = find_or_add_round(event, results, report, teams, &why)) ||
        !team_amend_find_team(event, round, teams[WHITE], &rows->place, &why))
        return report_fault(report, &why, sink);
    if (report->round && report->round != round)
        sink_report(sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, origin_place(report->origin),
                    MSG_MATCH_IMPORT_OTHER_ROUND, MATCH_LABEL(event, rows->place), report->round);
    rows->side = follow_home_team(event, report, rows->place, sink);
    return import_lineups(event, rows, takes_guests, boards, sink) &&
           match_import_results(event, rows, boards, sink);
}

bool match_import(struct event *event, const struct match_reports *reports, bool takes_guests,
                  const struct sink *sink)
{
    struct team_results *results = team_results_new(event);
    bool ok = true;

    if (!results)
        return sink_out_of_memory(sink);
    for (size_t first = 0; first < reports->count && !event->failed;) {
        struct match_rows rows = {.reports = &reports->items[first],
                                  .count = match_import_run_length(reports, first)};

        ok &= import_match(event, &results, &rows, takes_guests, sink);
        first += rows.count;
    }
    team_results_free(results);
    return ok && (!event->failed || sink_out_of_memory(sink));
}
