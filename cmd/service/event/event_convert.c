#include "cmd/service/event/event_convert.h"

#include "cmd/service/event/crosstable_input.h"
#include "cmd/service/event/entry_list.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/event_rank.h"
#include "cmd/service/event/input_kind.h"
#include "formats/record/export/event_records.h"
#include "lib/base/array.h"

MESSAGE(MSG_CONVERT_EVENT_HAS_NO_GAMES, "no round is paired yet, so the event has no games");
MESSAGE(MSG_CONVERT_ONLY_SCORE,
        "round {round}, {white} – {black}: only the score of the match is known, {score}, so its "
        "games are written without a result");
MESSAGE(MSG_CONVERT_NOT_ONE_EVENT,
        "a report file holds one event: name one, or a list of players, or games");

static void warn_of_scores(struct event_job *job, const char *name, const struct event *event,
                           int round)
{
    const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

    for (size_t i = 0; i < players->match_count; i++) {
        const int *numbers = players->matches[i].competitors;
        struct match_games match = event_match_games(event, round, numbers[WHITE]);

        if (event_entry(event, numbers[WHITE], round).is_from_score)
            event_job_report(job, SEVERITY_WARNING, FINDING_MISSING_DATA, name,
                             MSG_CONVERT_ONLY_SCORE, round, PLAYER_LABEL(event, numbers[WHITE]),
                             PLAYER_LABEL(event, numbers[BLACK]),
                             half_points_text(match_games_score(match, numbers[WHITE])).text);
    }
}

bool event_convert_to_records(struct event_job *job, struct source *source)
{
    struct buffer records = {0};

    if (!input_kind_is_report_file(source))
        return true;

    struct event *event = event_load_source(job, source);
    if (!event)
        return false;
    for (int round = 1, last = MAX(event_paired_rounds(event), event_play_off_round(event));
         round <= last; round++)
        event_records_write(event, round, &records);
    for (int round = 1; round <= event_paired_rounds(event); round++)
        warn_of_scores(job, source_name(source), event, round);
    event_free(event);
    if (records.failed)
        sink_out_of_memory(&job->sink);
    else if (records.len == 0)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, source_name(source),
                         MSG_CONVERT_EVENT_HAS_NO_GAMES);
    else
        source_substitute(source, &records);
    buffer_free(&records);
    return !job->fatals && source_peek(source).len;
}

/* An event by itself keeps its own ranking. */
static bool save_unranked(struct event_inputs *inputs, struct event_output *output)
{
    const struct event *event = inputs->event_count ? inputs->events[0] : inputs->list;

    if (inputs->event_count + (inputs->list != NULL) != 1)
        return event_job_usage_error(inputs->job, MSG_CONVERT_NOT_ONE_EVENT);
    if (inputs->event_count && inputs->crosstables->event &&
        !crosstable_input_for_report_file(inputs->job, inputs->crosstables))
        return false;
    if (inputs->list) {
        entry_list_keep_numbers(inputs->list);
        entry_list_make_event(inputs->job, NULL, inputs->list);
    }
    return event_output_save_event(output, inputs->job, event);
}

bool event_convert_to_report(struct event_job *job, const char *const *paths, size_t count,
                             struct event_output *output)
{
    struct event_inputs inputs = {.job = job, .takes_events = true, .reported.keep_all = true};
    bool done = event_inputs_read(&inputs, paths, count) &&
                (inputs.reported.game_count || inputs.matches.count
                     ? event_rank_write(&inputs, &(struct rank_request){0}, output)
                     : save_unranked(&inputs, output));

    event_inputs_free(&inputs);
    return done;
}
