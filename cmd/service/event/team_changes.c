#include "cmd/service/event/team_changes.h"

#include <stdlib.h>

#include "cmd/service/event/event_load.h"
#include "lib/base/array.h"
#include "lib/event_edit/lineups.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/team_rules.h"
#include "lib/players/lookup.h"

MESSAGE(MSG_TEAM_CHANGES_NO_TEAMS, "the event has no teams, and so no matches and no line-ups");
MESSAGE(MSG_TEAM_CHANGES_BOARD_UNNAMED,
        "{match}: the line-up of {team} names nobody for board {board}, which is lost by forfeit");
MESSAGE(MSG_TEAM_CHANGES_BAD_ROW, "{name} needs a team, and a board that nobody else has; a sheet "
                                  "of line-ups has the columns team, board and name");

/* Beside teams, a player can withdraw or rejoin too, by name. */
bool team_changes_concern(const struct event *event, const struct event_change *change)
{
    switch (change->kind) {
    case CHANGE_RESULT:
    case CHANGE_SCORE:
    case CHANGE_ADJOURN:
        return change->match != 0;
    case CHANGE_WITHDRAW:
    case CHANGE_REJOIN:
    case CHANGE_BYE:
        return event_is_for_teams(event) &&
               (squads_find_team(event, change->player, NULL) ||
                !lookup_one(event->players, event->player_count, change->player, NULL));
    default:
        return change->kind == CHANGE_ADVANCE && event_is_for_teams(event);
    }
}

static bool change_match(struct event *event, const struct event_change *change, int round,
                         struct finding *why)
{
    struct match_place place;

    if (!team_amend_find_number(event, round, change->match, &place, why))
        return false;
    if (change->kind == CHANGE_SCORE)
        return team_amend_match(event, place, change->score, why);
    if (change->kind == CHANGE_ADJOURN)
        return team_amend_adjourn(event, place, change->board, why);
    return team_amend_result(event, place, change->board, change->outcome, why);
}

static bool change_team(struct event *event, const struct event_change *change, int round,
                        struct finding *why)
{
    int team = squads_find_team(event, change->player, why);

    if (!team)
        return false;
    if (change->kind == CHANGE_ADVANCE)
        return team_amend_advance(event, team, why);
    if (change->kind == CHANGE_BYE)
        return squads_book_bye(event, team, round, change->bye, why);
    (change->kind == CHANGE_WITHDRAW ? squads_withdraw : squads_rejoin)(event, team);
    return true;
}

bool team_changes_apply(struct event_edit *edit, const struct event_change *change, int round)
{
    struct finding why;

    if (!event_is_for_teams(edit->event))
        return event_job_usage_error(edit->job, MSG_TEAM_CHANGES_NO_TEAMS);
    return (change->match ? change_match : change_team)(edit->event, change, round, &why) ||
           event_edit_refuse(edit, &why);
}

/* One team's players by name, in the order of the boards. */
struct named_lineup {
    struct slice team;
    int round;
    const struct slice *names;
    size_t count;
    struct origin origin;
};

static void warn_of_unnamed_board(const struct lineup_change *change,
                                  const struct named_lineup *named)
{
    size_t board = 0;

    while (board < named->count && (named->names[board].len || !named->origin.line))
        board++;
    if (board < (size_t)team_rules_board_count(change->event))
        sink_report(change->sink, SEVERITY_WARNING, FINDING_MISSING_DATA,
                    origin_place(named->origin), MSG_TEAM_CHANGES_BOARD_UNNAMED,
                    MATCH_LABEL(change->event, change->place),
                    event_team_name(change->event, change->place.team), board + 1);
}

static bool set_lineup(struct event_edit *edit, const struct named_lineup *named)
{
    struct lineup_change change = {edit->event, .takes_guests = edit->force,
                                   .sink = &edit->job->sink, .origin = named->origin};
    int players[TEAM_MAX_BOARDS + 1] = {0};
    size_t count = MIN(named->count, ARRAY_LEN(players));
    struct finding why;
    int team = squads_find_team(edit->event, named->team, &why);
    bool ok = team && team_amend_find_team(edit->event, named->round, team, &change.place, &why);

    for (size_t i = 0; ok && i < count; i++)
        ok = !named->names[i].len ||
             (players[i] = squads_find_player(edit->event, team, named->names[i], &why));
    if (ok && !lineups_set(&change, players, count))
        return false;
    if (ok) {
        warn_of_unnamed_board(&change, named);
        return true;
    }
    why.place.line = named->origin.line;
    return sink_fail(&edit->job->sink, named->origin.input, &why);
}

static int compare_rows(const void *left, const void *right)
{
    const struct player *a = left, *b = right;
    int order = a->list_round != b->list_round ? a->list_round - b->list_round
                                               : player_names_compare(a->club, b->club);

    return order ? order : (a->list_line > b->list_line) - (a->list_line < b->list_line);
}

/* The rows of one team and round. Without boards, they count in their order. */
static bool set_listed(struct event_edit *edit, const char *path, const struct player *rows,
                       size_t count)
{
    struct slice names[TEAM_MAX_BOARDS] = {0};
    struct named_lineup named = {
        slice_of(rows->club), rows->list_round, names, 0, {path, rows->list_line}};

    for (size_t i = 0; i < count; i++) {
        size_t board = rows[i].list_board ? (size_t)rows[i].list_board : named.count + 1;
        struct place place = {.line = rows[i].list_line, .file = path};

        if (!*rows[i].club || board > TEAM_MAX_BOARDS || names[board - 1].len) {
            sink_report(&edit->job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place,
                        MSG_TEAM_CHANGES_BAD_ROW, rows[i].name);
            return false;
        }
        names[board - 1] = slice_of(rows[i].name);
        named.count = MAX(named.count, board);
    }
    return set_lineup(edit, &named);
}

static bool is_among(struct lineup_rounds rounds, int round)
{
    return round >= rounds.first && round <= rounds.last;
}

static bool set_sheet(struct event_edit *edit, const char *path, struct lineup_rounds rounds)
{
    struct event *list = event_load_lineups(edit->job, path);
    bool ok = list != NULL;

    if (!list)
        return false;
    for (size_t i = 0; i < list->player_count; i++)
        if (!list->players[i].list_round)
            list->players[i].list_round = rounds.usual;
    qsort(list->players, list->player_count, sizeof(*list->players), compare_rows);
    for (size_t first = 0, end = 0; first < list->player_count; first = end) {
        const struct player *row = &list->players[first];

        while (end < list->player_count && list->players[end].list_round == row->list_round &&
               player_names_compare(list->players[end].club, row->club) == 0)
            end++;
        if (is_among(rounds, row->list_round))
            ok &= set_listed(edit, path, row, end - first);
    }
    event_free(list);
    return ok;
}

bool team_changes_set_lineups(struct event_edit *edit, const struct event_change *change,
                              struct lineup_rounds rounds)
{
    int round = change->names_round ? change->round : rounds.usual;

    if (change->unreadable)
        return event_job_usage_error(edit->job, change->unreadable);
    if (!event_is_for_teams(edit->event))
        return event_job_usage_error(edit->job, MSG_TEAM_CHANGES_NO_TEAMS);
    if (change->path)
        return set_sheet(edit, change->path, rounds);
    return !is_among(rounds, round) || set_lineup(edit, &(struct named_lineup){change->player,
                                                                               round,
                                                                               change->lineup,
                                                                               change->lineup_count,
                                                                               {edit->name}});
}
