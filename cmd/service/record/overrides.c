#include "cmd/service/record/overrides.h"

#include "cmd/service/adjudicate/clock_check.h"
#include "formats/record/kind.h"
#include "formats/record/rules_cache.h"
#include "formats/record/times/timing.h"

MESSAGE(
    MSG_FLAG_TAG_OF_OTHER_TERMS,
    "the FlagFall tag is withdrawn: the times do not give it under the new game, rules or control");

/* A set that is made for other games leaves this one as it is. */
static bool overrides_rules(const struct reading *reading, bool changes_keys)
{
    const struct cached_rules *cached = reading->cached_rules;

    return cached->tag.len && (!cached->is_other_games || changes_keys);
}

struct slice overrides_rules_tag(const struct reading *reading, bool changes_keys)
{
    return overrides_rules(reading, changes_keys) ? buffer_slice(&reading->cached_rules->tag)
                                                  : record_tag(reading->record, "Rules");
}

void overrides_write_tags(const struct overrides *overrides, const struct reading *reading,
                          struct edits *edits)
{
    if (overrides->reading.game)
        kind_write_tags(overrides->reading.game, edits);
    if (overrides_rules(reading, overrides->changes_keys))
        edits_set_tag(edits, "Rules", buffer_slice(&reading->cached_rules->tag));
    if (overrides->control)
        timing_write_control(slice_of(overrides->control), edits);
}

bool overrides_withdraw_flag(const struct overrides *overrides, const struct reading *reading,
                             struct edits *edits, const struct sink *sink)
{
    if (!overrides->reading.game && !overrides->reading.rules && !overrides->control)
        return true;

    struct slice tag = record_tag(reading->record, "FlagFall");
    struct timing timing = {0};
    bool ok = !tag.len || clock_check_run(&timing, reading,
                                          &(struct clock_check_options){overrides->control}, NULL);

    if (ok && timing.has_stale_flag) {
        timing_withdraw_flag(&timing, edits);
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, (struct place){.at = tag.data},
                    MSG_FLAG_TAG_OF_OTHER_TERMS);
    }
    timing_free(&timing);
    return ok;
}
