#include "cmd/service/event/event_check.h"

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/input_kind.h"
#include "cmd/service/event/rounds.h"
#include "cmd/service/event/section_folder.h"
#include "formats/io/input.h"
#include "lib/base/array.h"
#include "lib/checklist/ranking_checks.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_view.h"

MESSAGE(MSG_CHECK_IMPOSSIBLE_ROUND, "round {round} had no legal pairing");
MESSAGE(MSG_CHECK_BOARD_MISSING, "round {round} differs: the event lacks the board of {player}");
MESSAGE(MSG_CHECK_BOARDS_DIFFER, "round {round} differs on {boards}");
MESSAGE(MSG_CHECK_NOT_AN_EVENT, "--check takes events, and this is no tournament report file");
MESSAGE(MSG_CHECK_NO_EVENT, "--check has found no event");

struct event_check {
    struct event_job *job;
    const struct check_request *request;
    struct check_totals totals;
};

static void describe_round(const struct faulty_round *faulty, struct finding *out)
{
    const struct round_check *check = faulty->check;
    struct message boards;

    check_list_boards(check, &boards);
    if (check->impossible)
        finding_set(out, FINDING_NO_PAIRING, MSG_CHECK_IMPOSSIBLE_ROUND, faulty->round);
    else if (check->faulty_count == 0)
        finding_set(out, FINDING_PAIRING_DIFFERS, MSG_CHECK_BOARD_MISSING, faulty->round,
                    PLAYER_LABEL(faulty->event, check->missing[0].white));
    else
        finding_set(out, FINDING_PAIRING_DIFFERS, MSG_CHECK_BOARDS_DIFFER, faulty->round, &boards);
    out->place.file = faulty->file;
}

static void check_one_round(struct event_check *c, const char *file, const struct event *event,
                            int round)
{
    struct round_check check;
    struct faulty_round faulty = {file, event, round, &check};
    struct finding error;

    if (!check_round(event, round, &check)) {
        sink_out_of_memory(&c->job->sink);
    } else if (!round_check_is_clean(&check)) {
        describe_round(&faulty, &error);
        sink_take(&c->job->sink, &error);
        c->request->take_round(c->request->context, &faulty);
        c->totals.faulty_rounds++;
        c->totals.faulty_boards += check.faulty_count;
    }
    c->totals.rounds++;
    round_check_free(&check);
}

static void check_rounds(struct event_check *c, const struct event_edit *edit, int first, int last)
{
    struct team_view view;
    const struct event *event = team_view_competitors(&view, edit->event);

    if (!event)
        sink_out_of_memory(&c->job->sink);
    for (int round = first; event && round <= last; round++)
        check_one_round(c, edit->name, event, round);
    team_view_free(&view);
}

static void check_event(struct event_check *c, struct event_edit *edit)
{
    const struct check_request *request = c->request;
    struct file_sink in_file = {&c->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);
    int wanted = request->round, paired = event_paired_rounds(edit->event);
    struct finding why;

    if (!event_setup_apply(edit, request->setup) || !swiss_setup_apply(edit, request->swiss))
        return;
    if (!pairing_knows_system(edit->event, &why)) {
        event_job_report(c->job, SEVERITY_ERROR, FINDING_NOT_CHECKED, edit->name, &why.message);
        c->totals.unchecked_events++;
        return;
    }
    if (wanted > paired) {
        event_job_fail(c->job, FINDING_USAGE, edit->name, MSG_ROUND_AFTER_LAST, wanted, paired);
        return;
    }
    check_report_caveat(edit->event, &sink);
    check_rounds(c, edit, MAX(wanted, 1), wanted ? wanted : paired);
    if (!wanted && !checklist_review_stated_ranks(edit->event, &sink))
        sink_out_of_memory(&sink);
    request->end_event(request->context, edit->name);
    c->totals.events++;
}

static void check_source(struct event_check *c, struct source *source)
{
    struct event_edit edit = {c->job, .name = source_name(source), .is_for_check = true};

    /* What cannot be opened shows no bytes, and reading it tells why. */
    if (!input_kind_is_report_file(source) && source_peek(source).len) {
        if (source_was_named(source))
            event_job_fail(c->job, FINDING_BAD_EVENT, edit.name, MSG_CHECK_NOT_AN_EVENT);
        return;
    }
    edit.event = event_load_source(c->job, source);
    if (edit.event)
        check_event(c, &edit);
    event_free(edit.event);
    event_edit_end(&edit);
}

/* A section that lacks the round is a fault only if all do. */
static void check_sections(struct event_check *c, const char *path)
{
    struct event_files files = {c->job, path, c->request->section};
    size_t count = event_files_open(&files, STORE_READ) ? files.count : 0;
    int round = c->request->round, last = 0;

    for (size_t i = 0; i < count; i++)
        if (event_files_means(&files, &files.sections[i]))
            last = MAX(last, event_paired_rounds(files.sections[i].edit.event));
    for (struct event_section *section = files.sections; count && section < files.sections + count;
         section++) {
        if (!event_files_means(&files, section))
            continue;
        section->edit.is_for_check = true;
        if (round > event_paired_rounds(section->edit.event) && round <= last)
            event_job_report(c->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, section->edit.name,
                             MSG_SECTION_LACKS_ROUND, section->name, round);
        else
            check_event(c, &section->edit);
    }
    event_files_close(&files);
}

static void check_files(struct event_check *c, const char *const *paths, size_t count)
{
    struct input *input = input_new(paths, count, c->job->encoding);

    if (!input)
        sink_out_of_memory(&c->job->sink);
    for (struct source *source; input && (source = input_next(input));)
        check_source(c, source);
    input_free(input);
}

struct check_totals event_check_run(struct event_job *job, const struct check_request *request)
{
    struct event_check c = {job, request};

    if (request->path_count == 1 && section_folder_is_event(request->paths[0]))
        check_sections(&c, request->paths[0]);
    else
        check_files(&c, request->paths, request->path_count);
    if (c.totals.events + c.totals.unchecked_events == 0 && !job->fatals)
        event_job_usage_error(job, MSG_CHECK_NO_EVENT);
    return c.totals;
}
