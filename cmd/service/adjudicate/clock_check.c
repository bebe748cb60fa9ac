#include "cmd/service/adjudicate/clock_check.h"

#include "cmd/service/adjudicate/clock_setup.h"
#include "cmd/service/adjudicate/flag_evidence.h"
#include "formats/record/times/comment_times.h"
#include "formats/record/times/time_tags.h"

MESSAGE(MSG_CLOCK_START_UNKNOWN, "the record does not say since when {player}'s clock runs; that "
                                 "takes a [%timestamp] on the last move");

static bool read_timeline(struct timeline *t, const struct reading *reading, bool is_running,
                          const struct sink *sink)
{
    return comment_times_read(t, reading, sink) &&
           (!is_running || comment_times_open(t, reading)) &&
           (!t->stamps || time_tags_read(t, reading->record, sink));
}

static void warn_of_missing_timestamp(const struct timing *timing, const struct sink *sink)
{
    const struct timeline *t = &timing->timeline;
    enum colour due = t->stamps[t->plies].player;

    if (!timing->audit.running.known && !timing->flag.ply && !t->is_over &&
        control_runs(&timing->audit.clock.sides[due].control))
        sink_report(sink, SEVERITY_WARNING, FINDING_BAD_CLOCK, (struct place){.ply = t->plies},
                    MSG_CLOCK_START_UNKNOWN, colour_word(due));
}

/* Whether the result shows that the game did not end by its last move's being late. */
static bool last_move_stood(const struct timing *timing, const struct reading *reading,
                            const struct time_tags *tags)
{
    const struct timeline *t = &timing->timeline;

    if (!t->has_result || t->plies == 0)
        return false;

    enum result result = timing->recorded.result;
    enum result win =
        t->stamps[t->plies - 1].player == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;

    if (tags->termination.len == 0)
        return result != result_reversed(win);
    return result == win || reading_termination(reading, tags->termination) != TERMINATION_TIME;
}

bool clock_check_run(struct timing *timing, const struct reading *reading,
                     const struct clock_check_options *options, const struct sink *sink)
{
    struct time_tags tags = time_tags_find(reading->record);
    struct timeline *timeline = &timing->timeline;

    if (!tags.recorded_result.len ||
        !reading_parse_result(reading, tags.recorded_result, &timing->recorded))
        timing->recorded = reading->recorded;
    timeline_start(timeline, reading->line.count);
    timeline->has_result = timing->recorded.result != RESULT_NONE;
    timeline->is_refereed = options && options->is_refereed;

    bool is_running =
        options && options->has_now && !timeline->has_result && reading->sound && reading->has_line;

    if (!read_timeline(timeline, reading, is_running, sink) ||
        !clock_setup_for_record(timing, &tags, reading->rules, options ? options->control : NULL,
                                &timing->clock))
        return false;
    if (timeline->has_match_manager)
        timeline->last_move_stood = last_move_stood(timing, reading, &tags);
    clock_setup_report(timing, sink);
    if (!clock_audit_run(&timing->audit, &timing->clock, timeline,
                         is_running ? options->now_ms : TIME_UNKNOWN, sink))
        return false;
    flag_evidence_weigh(timing, reading, &tags, sink);
    if (is_running)
        warn_of_missing_timestamp(timing, sink);
    return true;
}
