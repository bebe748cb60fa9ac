#include "cmd/service/convert/strip_guard.h"

#include "cmd/service/adjudicate/clock_check.h"
#include "formats/record/export/strip.h"

MESSAGE(MSG_STRIP_LEAVES_SOME_TIMES,
        "the game has an engine's times and clock commands too, and those that stay may give "
        "another flag fall; --strip comments takes both");

/* Whether it matters when the first clock was started. */
static bool needs_start(const struct timeline *t)
{
    bool has_instants = !t->has_result || t->leave_count;

    for (size_t i = 0; t->stamps && i < t->plies && !has_instants; i++)
        has_instants = t->stamps[i].at_ms != TIME_UNKNOWN;
    return has_instants;
}

bool strip_guard_run(struct strip_guard *guard, const struct reading *reading, const char *control,
                     unsigned *strip, struct edits *edits, const struct sink *sink)
{
    const struct timing *timing = &guard->timing;
    const struct timeline *t = &timing->timeline;

    if (!(*strip & (STRIP_TAGS | STRIP_CLOCKS | STRIP_PROSE)))
        return true;
    if (!clock_check_run(&guard->timing, reading, &(struct clock_check_options){control}, NULL))
        return false;

    /* An engine's times are words, and all others commands. */
    bool loses_words = t->has_times_in_words && *strip & STRIP_PROSE;
    bool loses_commands = t->has_time_commands && *strip & STRIP_CLOCKS;
    bool keeps_times =
        (t->has_times_in_words && !loses_words) || (t->has_time_commands && !loses_commands);
    bool is_to_begin = !t->has_result && t->plies == 0;

    if ((loses_words || loses_commands) &&
        (timing->flag_source == FLAG_FROM_TIMES || timing->has_stale_flag))
        timing_write_tags(timing, edits);
    if ((loses_words || loses_commands) && keeps_times)
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, (struct place){0},
                    MSG_STRIP_LEAVES_SOME_TIMES);
    if (keeps_times || is_to_begin || control || timing->flag.both ||
        record_tag(reading->record, "RecordedTimeControl").len)
        *strip |= KEEP_CONTROL_TAGS;
    if (keeps_times || is_to_begin)
        *strip |= KEEP_CLOCK_TAGS | (needs_start(t) ? KEEP_START_TAGS : 0);
    return true;
}

void strip_guard_free(struct strip_guard *guard)
{
    timing_free(&guard->timing);
}
