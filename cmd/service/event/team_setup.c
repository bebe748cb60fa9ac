#include "cmd/service/event/team_setup.h"

#include "lib/base/array.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_rules.h"

MESSAGE(MSG_TEAM_SETUP_NO_TEAMS,
        "that is for an event of teams; make one from a list with a column 'team', and --boards N");
MESSAGE(MSG_TEAM_SETUP_PLAYERS_SYSTEM,
        "the system {system} pairs players; for teams it is team-swiss");
MESSAGE(MSG_TEAM_SETUP_NEEDS_BOARDS, "say how many boards a match has, with --boards N");
MESSAGE(MSG_TEAM_SETUP_BOARDS_RANGE, "--boards takes a number from 1 to {most}");
MESSAGE(
    MSG_TEAM_SETUP_BAD_COLOURS,
    "--colours takes W or B for each board of the first-named team, such as WBWB, not '{text}'");
MESSAGE(MSG_TEAM_SETUP_HAS_BEGUN, "the event has begun with the boards {pattern}");
MESSAGE(MSG_TEAM_SETUP_SHORT_SQUAD,
        "{team} has {players} players for {boards} boards, so its last are empty");
MESSAGE(MSG_TEAM_SETUP_NO_SUM, "teams rank by the sum of their games with --primary game");
MESSAGE(MSG_TEAM_SETUP_RESCORED, "the matches that were played are scored anew");

bool team_setup_is_wanted(const struct event_setup *setup)
{
    return setup->teams.sets_boards || setup->teams.colours ||
           (setup->system && setup->system->for_teams);
}

static bool make_teams(struct event_edit *edit, const struct event_setup *setup)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);

    if (setup->system && !setup->system->for_teams && !setup->system->trf_team_code)
        return event_job_usage_error(edit->job, MSG_TEAM_SETUP_PLAYERS_SYSTEM,
                                     pairing_system_name(setup->system));
    if (setup->numbering == NUMBERING_AS_LISTED)
        entrants_number_as_listed(edit->event);
    else
        entrants_number(edit->event);
    return squads_from_list(edit->event, &sink);
}

static int smallest_squad(const struct event *event)
{
    size_t smallest = TEAM_MAX_BOARDS;

    for (size_t i = 0; i < event->team_count; i++)
        smallest = MIN(smallest, event->teams[i].players.count);
    return (int)smallest;
}

/* A pattern that is shorter than the boards is repeated. */
static bool set_colours(struct event_edit *edit, struct slice colours, size_t boards)
{
    char pattern[TEAM_MAX_BOARDS];
    bool is_sound = colours.len && colours.len <= boards && boards <= TEAM_MAX_BOARDS;

    for (size_t i = 0; is_sound && i < boards; i++) {
        pattern[i] = ascii_upper(colours.data[i % colours.len]);
        is_sound = pattern[i] == 'W' || pattern[i] == 'B';
    }
    if (!is_sound)
        return event_job_usage_error(edit->job, MSG_TEAM_SETUP_BAD_COLOURS, colours);
    edit->event->info[INFO_BOARDS] = event_text(edit->event, pattern, boards);
    return true;
}

static bool set_boards(struct event_edit *edit, const struct event_setup *setup)
{
    struct event *event = edit->event;
    const struct team_setup *teams = &setup->teams;
    const char *before = event->info[INFO_BOARDS];
    int64_t boards = teams->sets_boards ? teams->boards : team_rules_board_count(event);

    if (teams->sets_boards && (boards < 1 || boards > TEAM_MAX_BOARDS))
        return event_job_usage_error(edit->job, MSG_TEAM_SETUP_BOARDS_RANGE, TEAM_MAX_BOARDS);
    if (!boards && teams->colours)
        boards = (int64_t)strlen(teams->colours);
    if (!boards && setup->system && setup->system->seat_board)
        boards = smallest_squad(event);
    if (!boards && !teams->colours)
        return event_job_usage_error(edit->job, MSG_TEAM_SETUP_NEEDS_BOARDS);
    team_rules_set_board_count(event, (int)MIN(boards, TEAM_MAX_BOARDS));
    if (teams->colours && !set_colours(edit, slice_of(teams->colours), (size_t)boards))
        return false;
    if (*before && strcmp(before, event->info[INFO_BOARDS]) != 0 &&
        event_paired_rounds(event) > 0 && !edit->is_for_check)
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name,
                              MSG_TEAM_SETUP_HAS_BEGUN, before);
    return true;
}

static void warn_of_short_squads(struct event_edit *edit)
{
    const struct event *event = edit->event;
    size_t boards = (size_t)team_rules_board_count(event);

    for (const struct event_team *team = event->teams; team < event->teams + event->team_count;
         team++)
        if (team->players.count && team->players.count < boards)
            event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                             MSG_TEAM_SETUP_SHORT_SQUAD, team->name, team->players.count, boards);
}

bool team_setup_start(struct event_edit *edit, const struct event_setup *setup)
{
    if (!team_setup_is_wanted(setup))
        return true;
    if (edit->is_list && !make_teams(edit, setup))
        return false;
    if (edit->event->team_count == 0)
        return event_job_usage_error(edit->job, MSG_TEAM_SETUP_NO_TEAMS);
    /* Named as teams, the lists of an older report file are no longer mere clubs. */
    edit->event->teams_are_clubs = edit->event->individual = false;
    if (!set_boards(edit, setup))
        return false;
    if (edit->is_list)
        warn_of_short_squads(edit);
    return true;
}

static void set_match_points(struct event *event, const struct match_points *points)
{
    struct team_points *worth = &event->team_points;

    if (worth->has_bye_match && worth->bye_match == worth->draw)
        worth->bye_match = points->draw;
    else if (worth->has_bye_match && worth->bye_match == worth->win)
        worth->bye_match = points->win;
    worth->win = points->win;
    worth->draw = points->draw;
    worth->loss = points->loss;
}

static void set_bye(struct team_points *worth, event_points match, event_points game)
{
    worth->bye_match = match;
    worth->bye_game = game;
    worth->has_bye_match = worth->has_bye_game = true;
}

bool team_setup_scoring(struct event_edit *edit, const struct event_setup *setup)
{
    struct event *event = edit->event;
    const struct team_setup *teams = &setup->teams;
    const struct match_setup *matches = &setup->matches;
    bool changes = matches->sets_points || teams->sets_bye || teams->primary;

    if (teams->unreadable)
        return event_job_usage_error(edit->job, teams->unreadable);
    if (!event_is_for_teams(event))
        return !(teams->sets_bye || teams->primary) ||
               event_job_usage_error(edit->job, MSG_TEAM_SETUP_NO_TEAMS);
    if (matches->sets_points && !matches->points.scores_whole)
        return event_job_usage_error(edit->job, MSG_TEAM_SETUP_NO_SUM);
    if (edit->is_list && pairing_system_of(event)->open_field)
        set_bye(&event->team_points, event->team_points.draw,
                team_rules_board_count(event) * event->points.draw);
    if (matches->sets_points)
        set_match_points(event, &matches->points);
    if (teams->sets_bye)
        set_bye(&event->team_points, teams->bye_match, teams->bye_game);
    if (teams->primary && !event->system)
        pairing_system_set(event, pairing_system_of(event));
    if (teams->primary)
        team_rules_set_primary(event, teams->primary);
    if (changes && event_paired_rounds(event) > 0 && !edit->is_for_check) {
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_TEAM_SETUP_RESCORED);
        event_log(event, "after round %d: matches are scored anew", event_paired_rounds(event));
    }
    return true;
}

void team_setup_number_teams(struct event_edit *edit, enum numbering numbering)
{
    const struct pairing_system *system = pairing_system_of(edit->event);

    if (numbering == NUMBERING_AS_LISTED || (numbering == NUMBERING_USUAL && system->seat_board))
        return;
    squads_number_by_strength(edit->event);
    if (numbering == NUMBERING_BY_LOT || (numbering == NUMBERING_USUAL && system->cycles)) {
        event_edit_record_seed(edit);
        squads_number_by_lot(edit->event);
    }
}
