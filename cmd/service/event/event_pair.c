#include "cmd/service/event/event_pair.h"

#include <stdlib.h>

#include "cmd/service/event/event_load.h"
#include "cmd/service/event/match_changes.h"
#include "cmd/service/event/rounds.h"
#include "cmd/service/event/shown_round.h"
#include "cmd/service/event/team_setup.h"
#include "formats/io/input.h"
#include "formats/record/export/event_records.h"
#include "formats/render/pairing/explanation_text.h"
#include "formats/render/pairing/report.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/event_edit/team_amend.h"
#include "lib/event_edit/team_scores.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_view.h"

MESSAGE(MSG_PAIR_RESULTS_MISSING,
        "nothing is changed; give the results in a file or with --result, use --adjourned, or keep "
        "what there is with --no-pair");
MESSAGE(MSG_PAIR_NO_OPEN_ROUND, "--pair has no open round to change; by itself, it sets a board of "
                                "round {round} and pairs the rest");
MESSAGE(MSG_PAIR_PAIRING_FINISHED,
        "the results are taken, and the pairing is finished: round {round} was its last");
MESSAGE(MSG_PAIR_EVENT_FINISHED,
        "the results are taken, and the event is finished: round {round} was its last");
MESSAGE(
    MSG_PAIR_NO_TEAMS,
    "--teams is for an event of teams; make one from a list with a column 'team', and --boards N");
MESSAGE(MSG_PAIR_NO_ROUND, "no round of {file} is paired");
MESSAGE(MSG_PAIR_NOT_SAVED, "nothing is saved; --save or -o {file} keeps the event");
MESSAGE(MSG_PAIR_SAVE_NEEDS_EVENT, "--save is for an event's own file, and this one is only read; "
                                   "-o EVENT.trf makes an event of it");
MESSAGE(MSG_PAIR_LIST_NOT_SAVED, "nothing is saved; -o EVENT.trf keeps the event");

/* Empty when `last` is below `first`. */
struct round_range {
    int first, last;
};

static bool only_shows(const struct pair_request *request)
{
    return request->shown_round || request->explain;
}

bool event_pair_has_changes(const struct pair_request *request)
{
    return request->changes.count || request->changes.unpair || request->board_count;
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

/* `boards` are those of the request, with their players found. */
static bool pair_or_amend(struct event_edit *edit, const struct pair_request *request,
                          const struct board *boards, bool keeps_event)
{
    const struct event *event = edit->event;
    size_t count = request->board_count;
    bool has_results = event_changes_have_results(&request->changes);
    bool pairs =
        !request->no_pairing && !only_shows(request) && (!request->changes.unpair || count);

    if (pairs && !count && stays_in_round(event, request))
        return true;
    if (count && rounds_last_is_open(event, !pairs) && !(pairs && has_results))
        return rounds_set_boards(edit, boards, count);
    if (!pairs)
        return !count || event_job_usage_error(edit->job, MSG_PAIR_NO_OPEN_ROUND,
                                               event_paired_rounds(event) + 1);
    if (!has_results || count || !keeps_event || !pairing_is_finished(event))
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

static bool make_boards(struct event_edit *edit, const struct pair_request *request,
                        bool keeps_event)
{
    struct board *boards = calloc(request->board_count + 1, sizeof(*boards));
    bool ok = true;

    if (!boards)
        return sink_out_of_memory(&edit->job->sink);
    for (size_t i = 0; ok && i < request->board_count; i++)
        ok = find_board(edit, &request->boards[i], &boards[i]);
    ok = ok && pair_or_amend(edit, request, boards, keeps_event);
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

static struct round_range shown_rounds(const struct event *event, int round)
{
    int present = rounds_present(event);

    if (round == PAIR_SHOW_ALL_ROUNDS)
        return (struct round_range){1,
                                    MAX(event_paired_rounds(event), event_play_off_round(event))};
    return round ? (struct round_range){round, round}
                 : (struct round_range){MAX(present, 1), present};
}

static void note_unsaved(struct event_edit *edit)
{
    if (edit->is_list)
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL,
                         MSG_PAIR_LIST_NOT_SAVED);
    else
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL, MSG_PAIR_NOT_SAVED,
                         edit->name);
}

static bool write_explanations(struct event_edit *edit, const struct pair_request *request,
                               struct round_range rounds, struct event_output *output)
{
    int number = event_edit_find_competitor(edit, slice_of(request->explain));
    struct team_view view;
    const struct event *event = team_view_competitors(&view, edit->event);

    /* A play-off has no pairing to explain. */
    rounds.last = MIN(rounds.last, event_paired_rounds(edit->event));
    rounds.first = MIN(rounds.first, MAX(rounds.last, 1));
    output->bytes.failed |= !event;
    for (int round = rounds.first; event && number && round <= rounds.last; round++) {
        if (output->bytes.len)
            buffer_add_char(&output->bytes, '\n');
        explanation_text_write(event, round, event_player(event, number), edit->job->catalogue,
                               output->colour, &output->bytes);
    }
    team_view_free(&view);
    return number != 0;
}

static bool write_lists(struct event_edit *edit, const struct pair_request *request,
                        struct round_range rounds, struct event_output *output)
{
    const struct pairing_report report = {
        .event = edit->event,
        .first_round = rounds.first,
        .last_round = rounds.last,
        .format = output->format,
        .catalogue = edit->job->catalogue,
        .order = request->order,
        .lists_matches = request->lists_matches,
        .fields = output->fields,
        .colour = output->colour,
    };
    struct finding why;

    /* An unknown field is no fault of the event's file. */
    return pairing_report_write(&report, &output->bytes, &why) ||
           sink_fail(&edit->job->sink, why.code == FINDING_USAGE ? NULL : edit->name, &why);
}

static bool write_report(struct event_edit *edit, struct event_output *output)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);

    return trf_write(edit->event, &output->bytes, &sink);
}

static bool write_output(struct event_edit *edit, const struct pair_request *request,
                         struct event_output *output)
{
    struct round_range rounds = shown_rounds(edit->event, request->shown_round);

    if (request->lists_matches && !event_is_for_teams(edit->event))
        return event_job_usage_error(edit->job, MSG_PAIR_NO_TEAMS);
    if (request->explain)
        return write_explanations(edit, request, rounds, output);
    if (output->format == FORMAT_TRF)
        return write_report(edit, output);
    if (rounds.last < rounds.first && !(FORMAT_BIT(output->format) & TABLE_FORMATS))
        return event_job_usage_error(edit->job, MSG_PAIR_NO_ROUND, edit->name);
    if (output->format != FORMAT_RECORDS)
        return write_lists(edit, request, rounds, output);
    for (int round = rounds.first; round <= rounds.last; round++)
        event_records_write(edit->event, round, &output->bytes);
    return true;
}

static bool change_and_pair(struct event_edit *edit, const struct pair_request *request,
                            bool keeps_event)
{
    struct event *event = edit->event;
    int paired_before = event_paired_rounds(event);

    edit->job->reads_squads = event_is_for_teams(event);
    if (!event_changes_apply(edit, &request->changes) || !event_job_found_columns(edit->job) ||
        !swiss_setup_apply(edit, &request->swiss))
        return false;

    int paired = event_paired_rounds(event);
    if (!make_boards(edit, request, keeps_event) ||
        (only_shows(request) && !pair_rounds_in_view(edit, request)) ||
        !event_changes_apply_later_lineups(edit, &request->changes, paired))
        return false;
    if (event_changes_have_lineups(&request->changes) &&
        !team_amend_settle(event, &edit->job->sink))
        return false;
    if (event_is_for_teams(event) && pairing_knows_system(event, NULL) &&
        (event->log_count || event_changes_have_results(&request->changes) ||
         event_paired_rounds(event) != paired_before))
        team_scores_update(event);
    return true;
}

static bool run(struct event_edit *edit, const struct pair_request *request,
                struct event_output *output)
{
    bool keeps_event = output->format == FORMAT_TRF;

    if (request->saves_in_place && !event_output_holds_event(output))
        return event_job_fail(edit->job, FINDING_USAGE, edit->name, MSG_PAIR_SAVE_NEEDS_EVENT);
    event_output_note_source(output, edit->name, edit->event);
    if (!event_setup_apply(edit, &request->setup) ||
        !shown_round_allows_changes(edit, request, keeps_event) ||
        !change_and_pair(edit, request, keeps_event))
        return false;
    if (keeps_event && !only_shows(request))
        match_changes_report_stages(edit, rounds_present(edit->event));
    if (request->notes_unsaved && !keeps_event &&
        (event_pair_has_changes(request) || !only_shows(request)))
        note_unsaved(edit);
    if (!write_output(edit, request, output))
        return false;
    if (edit->event->failed)
        return sink_out_of_memory(&edit->job->sink);
    return event_output_save(output, edit->job, keeps_event ? edit->event : NULL);
}

bool event_pair_run(struct event_job *job, const struct pair_request *request,
                    struct event_output *output)
{
    struct event_edit edit = {job, .name = input_name(request->path), .force = request->force};

    job->reads_squads = team_setup_is_wanted(&request->setup);
    job->takes_guests = request->force;
    edit.event = event_load(job, request->path, &edit.is_list);

    bool done = edit.event && run(&edit, request, output);
    event_free(edit.event);
    event_edit_end(&edit);
    return done;
}
