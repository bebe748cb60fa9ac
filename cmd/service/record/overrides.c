#include "cmd/service/record/overrides.h"

#include "formats/record/kind.h"
#include "formats/record/rules_cache.h"
#include "formats/record/times/timing.h"

/* A set that is made for other games leaves this one as it is. */
static bool overrides_rules(const struct overrides *overrides, const struct reading *reading)
{
    return overrides->reading.rules && reading->game &&
           (!reading->cached_rules->is_other_games || overrides->changes_keys);
}

void overrides_write_tags(const struct overrides *overrides, const struct reading *reading,
                          struct edits *edits)
{
    if (overrides->reading.game)
        kind_write_tags(overrides->reading.game, edits);
    if (overrides_rules(overrides, reading))
        edits_set_tag(edits, "Rules", buffer_slice(&reading->cached_rules->tag));
    if (overrides->control)
        timing_write_control(slice_of(overrides->control), edits);
}
