/* Writes a time control and a flag fall as tags, for the later tools of a pipeline. */
#include <stdio.h>

#include "formats/record/times/timing.h"
#include "lib/base/array.h"

/* Keeps the value of the tag `name`, which is about to go, unless an earlier one is kept. */
static void keep_tag(struct edits *edits, const char *name, const char *recorded_name)
{
    struct slice value = record_tag(edits->record, name);

    if (value.len && !record_find_tag(edits->record, slice_of(recorded_name)))
        edits_set_tag(edits, recorded_name, value);
}

void timing_write_control(struct slice control, struct edits *edits)
{
    static const struct {
        const char *name, *recorded_name;
    } sides[] = {
        {"WhiteTimeControl", "RecordedWhiteTimeControl"},
        {"BlackTimeControl", "RecordedBlackTimeControl"},
        {"TimeControlWhite", "RecordedTimeControlWhite"},
        {"TimeControlBlack", "RecordedTimeControlBlack"},
    };
    struct slice before = record_tag(edits->record, "TimeControl");

    edits_set_tag(edits, "TimeControl", control);
    if (slice_equal(control, record_tag(edits->record, "RecordedTimeControl")))
        edits_remove_tag(edits, "RecordedTimeControl");
    else if (!slice_equal(control, before) && !control_is_unnamed(before))
        keep_tag(edits, "TimeControl", "RecordedTimeControl");
    for (size_t i = 0; i < ARRAY_LEN(sides); i++) {
        if (record_find_tag(edits->record, slice_of(sides[i].name))) {
            keep_tag(edits, sides[i].name, sides[i].recorded_name);
            edits_remove_tag(edits, sides[i].name);
        }
    }
}

void timing_withdraw_flag(const struct timing *timing, struct edits *edits)
{
    struct slice before = record_tag(edits->record, "RecordedTermination");

    edits_remove_tag(edits, "FlagFall");
    if (before.len) {
        edits_set_tag(edits, "Termination", before);
        edits_remove_tag(edits, "RecordedTermination");
    } else if (timing->says_time_forfeit) {
        edits_remove_tag(edits, "Termination");
    }
}

void timing_write_tags(const struct timing *timing, struct edits *edits)
{
    char value[sizeof("black 18446744073709551615")];

    if (timing->flag.ply == 0) {
        if (timing->has_stale_flag)
            timing_withdraw_flag(timing, edits);
        return;
    }
    if (timing->flag_source != FLAG_FROM_TAG &&
        snprintf(value, sizeof(value), "%s %zu", flag_side_name(timing->flag), timing->flag.ply) >
            0)
        edits_set_tag(edits, "FlagFall", slice_of(value));
    if (!timing->says_time_forfeit) {
        keep_tag(edits, "Termination", "RecordedTermination");
        edits_set_tag(edits, "Termination", SLICE("time forfeit"));
    }
}
