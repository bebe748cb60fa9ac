/* Enters the games and matches that were read as the results of an event. */
#include "cmd/service/event/event_inputs.h"
#include "cmd/service/event/left_out.h"
#include "cmd/service/event/match_changes.h"
#include "lib/event/reported/import_results.h"
#include "lib/event_edit/game_import.h"
#include "lib/event_edit/lineups_from_games.h"
#include "lib/event_edit/match_import.h"

MESSAGE(MSG_INPUTS_MATCHES_WITHOUT_TEAMS,
        "this sheet has matches of teams, and the event is one of players");

static void take_lineups(void *job, struct event *event, struct reported_games *reported)
{
    lineups_from_games(event, reported, &((struct event_job *)job)->sink);
}

bool event_inputs_enter_results(struct event_inputs *inputs, struct event *event,
                                struct scoring scoring)
{
    struct event_job *job = inputs->job;
    bool is_for_teams = event_is_for_teams(event);
    const struct import_options options = {
        scoring, job->takes_any_event, is_for_teams ? take_lineups : NULL,
        job,     game_import,          match_changes_are_usual(event)};
    size_t fatals = job->fatals;

    if (inputs->matches.count && !is_for_teams)
        return event_job_fail(job, FINDING_BAD_SHEET, inputs->matches.items->origin.input,
                              MSG_INPUTS_MATCHES_WITHOUT_TEAMS);
    if (inputs->matches.count &&
        !match_import(event, &inputs->matches, job->takes_guests, &job->sink))
        return false;
    if (!event_import_results(event, &inputs->reported, &options, &job->sink) || event->failed)
        return sink_out_of_memory(&job->sink);
    return job->fatals == fatals;
}

bool event_inputs_import_read(struct event_inputs *inputs, struct event *event)
{
    struct event_job *job = inputs->job;
    size_t errors = job->errors;

    if (!event_inputs_enter_results(inputs, event, scoring_of_event(event)))
        return false;
    left_out_report_dropped(&inputs->reported, &job->sink);
    return !inputs->has_bad_rows && job->errors == errors;
}

bool event_inputs_import_results(struct event_job *job, const char *const *paths, size_t count,
                                 struct event *event)
{
    struct event_inputs inputs;

    event_inputs_start_for(&inputs, job, event);

    bool ok = event_inputs_read(&inputs, paths, count) && event_inputs_import_read(&inputs, event);
    event_inputs_free(&inputs);
    return ok;
}
