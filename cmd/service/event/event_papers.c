#include "cmd/service/event/event_papers.h"

#include <stdlib.h>

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/rounds.h"
#include "cmd/service/event/section_folder.h"
#include "cmd/service/event/team_setup.h"
#include "formats/io/input.h"
#include "formats/render/paper/result_slips.h"
#include "lib/base/array.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_PAPERS_NO_ROUND, "no round is paired, and --paper pairs none");
MESSAGE(MSG_PAPERS_SECTION_LEFT_OUT, "the section {section} is left out: {cause}");

static bool needs_round(const struct paper_request *request)
{
    return request->kind == PAPER_SLIPS || request->card_order == CARDS_BY_BOARD;
}

/* A round robin's table is known in advance, so any of its rounds can be printed. */
static bool look_ahead(struct event_edit *edit, int round)
{
    int total = pairing_total_rounds(edit->event);
    int last = round == PAIR_SHOW_ALL_ROUNDS ? total : MIN(round, total);

    while (!pairing_system_of(edit->event)->needs_results &&
           event_paired_rounds(edit->event) < last)
        if (!rounds_pair_next(edit, NULL, 0))
            return false;
    return true;
}

/* False, with the cause in *why, if the event lacks the round. */
static bool choose_rounds(struct paper_section *section, int round, struct message *why)
{
    int paired = event_paired_rounds(section->event);
    int last = MAX(paired, event_play_off_round(section->event));

    if (paired == 0 || round > last) {
        if (paired == 0)
            message_set(why, MSG_PAPERS_NO_ROUND);
        else
            message_set(why, MSG_ROUND_AFTER_LAST, round, paired);
        return false;
    }
    section->first_round = section->last_round = round ? round : rounds_present(section->event);
    if (round == PAIR_SHOW_ALL_ROUNDS) {
        section->first_round = 1;
        section->last_round = last;
    }
    return true;
}

/* Sections need not keep step, so one that lacks the round is only a warning while another has it.
 */
static bool choose_all_rounds(struct event_job *job, struct paper_section *sections, size_t count,
                              int round)
{
    struct message why;
    bool has_any = false;

    for (size_t i = 0; i < count; i++)
        has_any |= choose_rounds(&sections[i], round, &why);
    if (!has_any)
        return event_job_usage_error(job, &why);
    for (size_t i = 0; i < count; i++)
        if (!choose_rounds(&sections[i], round, &why))
            event_job_report(job, SEVERITY_WARNING, FINDING_EVENT_NOTE, NULL,
                             MSG_PAPERS_SECTION_LEFT_OUT, sections[i].event->info[INFO_SECTION],
                             &why);
    return true;
}

static bool write_paper(struct event_job *job, const struct paper_request *request,
                        struct event_section *loaded, size_t count, struct buffer *out)
{
    struct paper_section *sections = calloc(count + 1, sizeof(*sections));
    const struct paper paper = {sections, count, job->catalogue, out};
    bool ok = true;

    if (!sections)
        return sink_out_of_memory(&job->sink);
    for (size_t i = 0; ok && i < count; i++) {
        struct event_edit *edit = &loaded[i].edit;

        sections[i] = (struct paper_section){edit->event, .first_round = 1, .last_round = 0};
        ok = event_setup_apply(edit, request->setup) && look_ahead(edit, request->round);
        out->failed |= edit->event->failed;
    }
    ok = ok && (!needs_round(request) || choose_all_rounds(job, sections, count, request->round));
    if (ok && request->kind == PAPER_SLIPS)
        result_slips_write(&paper);
    else if (ok)
        place_cards_write(&paper, request->card_order);
    free(sections);
    return ok;
}

static bool write_for_folder(struct event_job *job, const struct paper_request *request,
                             struct event_output *output)
{
    struct event_files files = {job, request->path, request->section};
    bool done = event_files_open(&files, STORE_READ) &&
                write_paper(job, request, files.chosen ? files.chosen : files.sections,
                            files.chosen ? 1 : files.count, &output->bytes);

    event_files_close(&files);
    return done;
}

static bool write_for_file(struct event_job *job, const struct paper_request *request,
                           struct event_output *output)
{
    struct event_section only = {{job, .name = input_name(request->path)}};
    struct event_edit *edit = &only.edit;

    job->reads_squads = team_setup_is_wanted(request->setup);
    edit->event = event_load(job, request->path, &edit->is_list);
    if (!edit->event)
        return false;
    event_output_note_source(output, edit->name, edit->event);

    bool done = event_job_found_columns(job) && write_paper(job, request, &only, 1, &output->bytes);
    event_free(edit->event);
    event_edit_end(edit);
    return done;
}

bool event_papers_run(struct event_job *job, const struct paper_request *request,
                      struct event_output *output)
{
    return (section_folder_is_event(request->path) ? write_for_folder(job, request, output)
                                                   : write_for_file(job, request, output)) &&
           event_output_save(output, job, NULL);
}
