#include "cmd/service/event/pair_steps.h"

#include <stdlib.h>

#include "cmd/service/event/match_changes.h"
#include "cmd/service/event/rounds.h"
#include "cmd/service/event/shown_round.h"
#include "lib/base/array.h"
#include "lib/event_edit/team_amend.h"
#include "lib/event_edit/team_scores.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_PAIR_RESULTS_MISSING,
        "nothing is changed; give the results in a file or with --result, use --adjourned, or keep "
        "what there is with --no-pair");
MESSAGE(MSG_PAIR_NO_OPEN_ROUND, "--pair has no open round to change; by itself, it sets a board of "
                                "round {round} and pairs the rest");
MESSAGE(MSG_PAIR_PAIRING_FINISHED,
        "the results are taken, and the pairing is finished: round {round} was its last");
MESSAGE(MSG_PAIR_EVENT_FINISHED,
        "the results are taken, and the event is finished: round {round} was its last");

bool pair_request_only_shows(const struct pair_request *request)
{
    return request->shown_round || request->explain;
}

static bool pair_next(struct event_edit *edit, const struct board *boards, size_t count)
{
    const struct event *event = edit->event;

    if (rounds_pair_next(edit, boards, count))
        return true;
    if (!edit->job->fatals && !pairing_is_finished(event) && rounds_last_is_open(event, false))
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_RESULT_OUT, edit->name,
                         MSG_PAIR_RESULTS_MISSING);
    return false;
}

/* Line-ups, the games of a league or of a round robin's matches, and stages come in bit by bit. */
static bool stays_in_round(const struct event *event, const struct pair_request *request)
{
    const struct event_changes *changes = &request->changes;

    if (event_play_off_round(event) ||
        (event_has_play_off_games_out(event, rounds_present(event)) &&
         (event_changes_have_results(changes) || request->setup.matches.sets_stages)))
        return true;
    if ((!event_is_for_teams(event) && event->matches.games == 1) ||
        !rounds_last_is_open(event, false))
        return false;
    return event_changes_have_results(changes) ? !pairing_system_of(event)->needs_results
                                               : event_changes_have_lineups(changes);
}

static bool allows_pairing(const struct pair_request *request)
{
    return !request->no_pairing && !pair_request_only_shows(request) &&
           (!request->changes.unpair || request->board_count);
}

bool pair_steps_amend_round(const struct pair_steps *steps)
{
    const struct pair_request *request = steps->request;
    bool pairs = allows_pairing(request);

    return request->board_count && rounds_last_is_open(steps->edit->event, !pairs) &&
           !(pairs && event_changes_have_results(&request->changes));
}

bool pair_steps_want_next_round(const struct pair_steps *steps)
{
    const struct pair_request *request = steps->request;

    return allows_pairing(request) && !pair_steps_amend_round(steps) &&
           (request->board_count || !stays_in_round(steps->edit->event, request));
}

/* `boards` are those of the request, with their players found. */
static bool pair_or_amend(const struct pair_steps *steps, const struct board *boards)
{
    struct event_edit *edit = steps->edit;
    const struct event *event = edit->event;
    size_t count = steps->request->board_count;

    if (pair_steps_amend_round(steps))
        return rounds_set_boards(edit, boards, count);
    if (!pair_steps_want_next_round(steps))
        return !count || event_job_usage_error(edit->job, MSG_PAIR_NO_OPEN_ROUND,
                                               event_paired_rounds(event) + 1);
    if (!event_changes_have_results(&steps->request->changes) || count || !steps->keeps_event ||
        !pairing_is_finished(event))
        return pair_next(edit, boards, count);
    event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_FINISHED, edit->name,
                     pairing_has_games_out(event) ? MSG_PAIR_PAIRING_FINISHED
                                                  : MSG_PAIR_EVENT_FINISHED,
                     event_paired_rounds(event));
    return true;
}

static bool find_board(struct event_edit *edit, const struct manual_board *wanted,
                       struct board *out)
{
    if (wanted->unreadable)
        return event_job_usage_error(edit->job, wanted->unreadable);
    out->white = event_edit_find_competitor(edit, wanted->white);
    if (!out->white || wanted->is_bye)
        return out->white != 0;
    out->black = event_edit_find_competitor(edit, wanted->black);
    return out->black != 0;
}

static bool make_boards(const struct pair_steps *steps)
{
    struct event_edit *edit = steps->edit;
    const struct pair_request *request = steps->request;
    struct board *boards = calloc(request->board_count + 1, sizeof(*boards));
    bool ok = true;

    if (!boards)
        return sink_out_of_memory(&edit->job->sink);
    for (size_t i = 0; ok && i < request->board_count; i++)
        ok = find_board(edit, &request->boards[i], &boards[i]);
    ok = ok && pair_or_amend(steps, boards);
    free(boards);
    return ok;
}

/* A round robin's table is known in advance, so any of its rounds can be looked at. */
static int last_round_in_view(const struct event_edit *edit, const struct pair_request *request)
{
    int paired = event_paired_rounds(edit->event), total = pairing_total_rounds(edit->event);
    int round = request->shown_round;

    if (request->no_pairing || request->changes.unpair)
        return paired;
    if (!pairing_system_of(edit->event)->needs_results && round)
        return round == PAIR_SHOW_ALL_ROUNDS ? total : MIN(round, total);
    if (request->explain && round == paired + 1)
        return paired + 1;
    return edit->is_list || request->explain ? MAX(paired, 1) : paired;
}

static bool pair_rounds_in_view(struct event_edit *edit, const struct pair_request *request)
{
    for (int last = last_round_in_view(edit, request); event_paired_rounds(edit->event) < last;)
        if (!pair_next(edit, NULL, 0))
            return false;

    int paired = event_paired_rounds(edit->event);
    if (paired == 0)
        return event_job_usage_error(edit->job, MSG_PAIR_NO_ROUND, edit->name);
    return request->shown_round <= MAX(paired, event_play_off_round(edit->event)) ||
           event_job_usage_error(edit->job, MSG_ROUND_AFTER_LAST, request->shown_round, paired);
}

bool pair_steps_change(struct pair_steps *steps)
{
    struct event_edit *edit = steps->edit;
    const struct pair_request *request = steps->request;

    steps->paired_before = event_paired_rounds(edit->event);
    edit->job->reads_squads = event_is_for_teams(edit->event);
    return shown_round_allows_changes(edit, request, steps->keeps_event) &&
           event_changes_apply(edit, &request->changes) && event_job_found_columns(edit->job) &&
           swiss_setup_apply(edit, &request->swiss);
}

bool pair_steps_pair(struct pair_steps *steps)
{
    struct event_edit *edit = steps->edit;
    const struct pair_request *request = steps->request;
    struct event *event = edit->event;
    int paired = event_paired_rounds(event);

    if (!make_boards(steps) ||
        (pair_request_only_shows(request) && !pair_rounds_in_view(edit, request)) ||
        !event_changes_apply_later_lineups(edit, &request->changes, paired))
        return false;
    if (event_changes_have_lineups(&request->changes) &&
        !team_amend_settle(event, &edit->job->sink))
        return false;
    if (event_is_for_teams(event) && pairing_knows_system(event, NULL) &&
        (event->log_count || event_changes_have_results(&request->changes) ||
         event_paired_rounds(event) != steps->paired_before))
        team_scores_update(event);
    if (steps->keeps_event && !pair_request_only_shows(request))
        match_changes_report_stages(edit, rounds_present(event));
    return !event->failed || sink_out_of_memory(&edit->job->sink);
}
