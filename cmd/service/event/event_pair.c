#include "cmd/service/event/event_pair.h"

#include "cmd/service/event/event_load.h"
#include "cmd/service/event/pair_output.h"
#include "cmd/service/event/pair_steps.h"
#include "cmd/service/event/team_setup.h"
#include "formats/io/input.h"

MESSAGE(MSG_PAIR_SAVE_NEEDS_EVENT, "--save is for an event's own file, and this one is only read; "
                                   "-o EVENT.trf makes an event of it");

bool event_pair_has_changes(const struct pair_request *request)
{
    return request->changes.count || request->changes.unpair || request->board_count;
}

static bool run(struct event_edit *edit, const struct pair_request *request,
                struct event_output *output)
{
    bool keeps_event = output->format == FORMAT_TRF;
    struct pair_steps steps = {edit, request, keeps_event};

    if (request->saves_in_place && !event_output_holds_event(output))
        return event_job_fail(edit->job, FINDING_USAGE, edit->name, MSG_PAIR_SAVE_NEEDS_EVENT);
    event_output_note_source(output, edit->name, edit->event);
    if (!event_setup_apply(edit, &request->setup) || !pair_steps_change(&steps) ||
        !pair_steps_pair(&steps))
        return false;
    if (!keeps_event)
        pair_output_note_unsaved(edit->job, request, edit->is_list ? NULL : edit->name);
    return pair_output_write(edit, request, output) &&
           event_output_save(output, edit->job, keeps_event ? edit->event : NULL);
}

bool event_pair_run(struct event_job *job, const struct pair_request *request,
                    struct event_output *output)
{
    struct event_edit edit = {job, .name = input_name(request->path), .force = request->force};

    job->reads_squads = team_setup_is_wanted(&request->setup);
    job->takes_guests = request->force;

    struct intern used_fields = swiss_setup_used_fields(&request->swiss);
    job->used_fields = &used_fields;
    edit.event = event_load(job, request->path, &edit.is_list);
    job->used_fields = NULL;
    intern_free(&used_fields);

    bool done = edit.event && run(&edit, request, output);
    event_free(edit.event);
    event_edit_end(&edit);
    return done;
}
