#include "cmd/service/organizer/section_pairing.h"

#include <stdlib.h>

#include "cmd/service/event/pair_output.h"
#include "cmd/service/event/pair_steps.h"
#include "cmd/service/event/rounds.h"
#include "cmd/service/event/section_boards.h"
#include "cmd/service/event/shown_round.h"
#include "cmd/service/organizer/section_games.h"
#include "cmd/service/organizer/section_requests.h"
#include "lib/base/array.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_SECTIONS_ONE_REPORT, "a report file holds one section: --save keeps them all in the "
                                 "folder, and --section NAME chooses one");
MESSAGE(MSG_SECTIONS_FINISHED, "{section} is passed over: round {round} was its last");
MESSAGE(MSG_SECTIONS_NOT_PAIRED, "no section is changed, because {sections} cannot be paired; "
                                 "--section NAME pairs one by itself");

struct section_work {
    struct pair_steps steps;
    struct request_share *own;
    const char *name;
    bool is_shown;
};

struct section_pairing {
    struct event_files *files;
    struct pair_request request;    /* of the whole event */
    struct request_share *requests; /* for each of the files' sections */
    struct section_games games;
    struct section_work *work; /* for each section that is meant */
    size_t count;
};

static const struct event *event_of(const struct section_work *work)
{
    return work->steps.edit->event;
}

static void pass_over(const struct section_work *work, const struct message_code *cause, int round)
{
    event_job_report(work->steps.edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE,
                     work->steps.edit->name, cause, work->name, round);
}

static bool set_up(struct section_pairing *p, bool keeps_event)
{
    for (size_t i = 0; i < p->files->count; i++) {
        struct event_section *section = &p->files->sections[i];

        if (!event_files_means(p->files, section))
            continue;
        p->work[p->count++] =
            (struct section_work){{&section->edit, &p->requests[i].request, keeps_event},
                                  &p->requests[i],
                                  section->name,
                                  .is_shown = true};
        section->is_changed = true;
        if (!event_setup_apply(&section->edit, &p->request.setup))
            return false;
    }
    return true;
}

/* It comes before boards are looked up. A section that is at an earlier round keeps that. */
static bool unpair(struct section_pairing *p)
{
    int last = 0;

    for (size_t i = 0; i < p->count; i++)
        last = MAX(last, rounds_present(event_of(&p->work[i])));
    for (struct section_work *work = p->work; work < p->work + p->count; work++) {
        struct event_edit *edit = work->steps.edit;

        if (rounds_present(edit->event) < last)
            pass_over(work, MSG_SECTION_LACKS_ROUND, last);
        else if (!shown_round_allows_changes(edit, &p->request, work->steps.keeps_event) ||
                 !event_changes_apply(edit, &(struct event_changes){.unpair = true}))
            return false;
    }
    p->request.changes.unpair = false;
    p->request.no_pairing |= p->request.board_count == 0;
    return true;
}

/* It goes on after a section's error, so that one run reports the faults of all sections. */
static bool change(struct section_pairing *p)
{
    bool ok = section_requests_fill(p->files, &p->request, p->requests) &&
              section_games_read(&p->games, &p->request.changes);

    for (size_t i = 0; ok && p->games.sections && i < p->files->count; i++)
        p->requests[i].request.changes.games = &p->games.sections[i].inputs;
    if (!ok)
        return false;
    for (size_t i = 0; i < p->count && !p->files->job->fatals; i++)
        ok &= pair_steps_change(&p->work[i].steps);
    return ok && p->games.unplaced == 0;
}

/* Boards that are changed in an open round are all that such a command does. */
static void keep_open_rounds(struct section_pairing *p)
{
    bool amends = false;

    for (size_t i = 0; i < p->count; i++)
        amends |= pair_steps_amend_round(&p->work[i].steps);
    for (size_t i = 0; amends && i < p->count; i++)
        p->work[i].own->request.no_pairing |= p->work[i].own->request.board_count == 0;
}

static bool has_no_next_round(const struct section_work *work)
{
    return pair_steps_want_next_round(&work->steps) && work->own->request.board_count == 0 &&
           pairing_is_finished(event_of(work));
}

static bool lacks_shown_round(const struct section_work *work)
{
    const struct pair_request *request = &work->own->request;
    const struct event *event = event_of(work);
    int last = MAX(event_paired_rounds(event), event_play_off_round(event));

    if (!pairing_system_of(event)->needs_results && !request->no_pairing)
        last = MAX(last, pairing_total_rounds(event));
    return request->shown_round && !request->explain && last < MAX(request->shown_round, 1);
}

/* If no section has a round to give, each is left to say so as an event by itself does. */
static void pass_over_idle(struct section_pairing *p)
{
    bool has_any = false;

    for (size_t i = 0; i < p->count; i++)
        has_any |= !has_no_next_round(&p->work[i]) && !lacks_shown_round(&p->work[i]);
    for (struct section_work *work = p->work; has_any && work < p->work + p->count; work++) {
        if (has_no_next_round(work))
            pass_over(work, MSG_SECTIONS_FINISHED, event_paired_rounds(event_of(work)));
        else if (lacks_shown_round(work))
            pass_over(work, MSG_SECTION_LACKS_ROUND, MAX(p->request.shown_round, 1));
        else
            continue;
        work->is_shown = false;
        work->own->request.no_pairing = true;
        work->own->request.shown_round = 0;
    }
}

static bool wants_any_round(const struct section_pairing *p)
{
    for (size_t i = 0; i < p->count; i++)
        if (pair_steps_want_next_round(&p->work[i].steps))
            return true;
    return false;
}

static bool pair(struct section_pairing *p)
{
    struct event_job *job = p->files->job;
    struct message failed = {0};
    size_t failures = 0;

    keep_open_rounds(p);
    pass_over_idle(p);
    if (wants_any_round(p))
        section_boards_update(p->files);
    for (size_t i = 0; i < p->count && !job->fatals; i++)
        if (!pair_steps_pair(&p->work[i].steps))
            message_append_item(&failed, LIST_COMMAS, failures++, p->count, p->work[i].name);
    if (failures && failures < p->count && !job->fatals)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, p->files->path,
                         MSG_SECTIONS_NOT_PAIRED, &failed);
    return failures == 0;
}

static bool write_rounds(struct section_pairing *p, struct event_output *output)
{
    struct event_edit **edits =
        (struct event_edit **)calloc(p->count + 1, sizeof(struct event_edit *));
    size_t count = 0;

    if (!edits)
        return sink_out_of_memory(&p->files->job->sink);
    for (size_t i = 0; i < p->count; i++)
        if (p->work[i].is_shown)
            edits[count++] = p->work[i].steps.edit;

    bool ok = pair_output_write_sections(edits, count, &p->request, output);
    free((void *)edits);
    return ok;
}

/* An explanation, like a report file, is of one section. */
static bool write_output(struct section_pairing *p, struct event_output *output)
{
    for (const struct section_work *work = p->work; work < p->work + p->count; work++)
        if (work->own->request.explain || output->format == FORMAT_TRF)
            return pair_output_write(work->steps.edit, &work->own->request, output);
    return write_rounds(p, output);
}

static bool run(struct section_pairing *p, const struct pair_request *request,
                struct event_output *output)
{
    struct event_files *files = p->files;
    bool keeps_event = output->format == FORMAT_TRF;

    if (keeps_event && !request->saves_in_place) {
        if (!files->chosen)
            return event_job_fail(files->job, FINDING_USAGE, files->path, MSG_SECTIONS_ONE_REPORT);
        event_output_note_source(output, files->chosen->edit.name, files->chosen->edit.event);
    }
    if (!set_up(p, keeps_event) || (request->changes.unpair && !unpair(p)) || !change(p) ||
        !pair(p))
        return false;
    if (request->saves_in_place)
        return event_files_commit(files);
    if (!keeps_event)
        pair_output_note_unsaved(files->job, request, files->path);
    return write_output(p, output) &&
           event_output_save(output, files->job, keeps_event ? files->chosen->edit.event : NULL);
}

bool section_pairing_run(struct event_job *job, const struct pair_request *request,
                         struct event_output *output)
{
    struct event_files files = {job, request->path, request->section, request->force};
    struct section_pairing p = {&files, *request, .games.files = &files};
    bool done = event_files_open(&files, request->saves_in_place ? STORE_WRITE : STORE_READ);

    job->takes_guests = request->force;
    if (done) {
        p.requests = calloc(files.count, sizeof(*p.requests));
        p.work = calloc(files.count, sizeof(*p.work));
        done = p.requests && p.work ? run(&p, request, output) : sink_out_of_memory(&job->sink);
    }
    for (size_t i = 0; p.requests && i < files.count; i++)
        request_share_free(&p.requests[i]);
    free(p.requests);
    free(p.work);
    section_games_free(&p.games);
    event_files_close(&files);
    return done;
}
