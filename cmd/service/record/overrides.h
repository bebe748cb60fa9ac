/*
 * The options that override what a record says: its game, its rules and its time control. They are
 * written into the record as tags, so that later tools of a pipeline follow them too.
 */
#ifndef CMD_SERVICE_RECORD_OVERRIDES_H
#define CMD_SERVICE_RECORD_OVERRIDES_H

#include "formats/record/edits.h"
#include "formats/record/reading.h"

/* All zeros overrides nothing. */
struct overrides {
    struct reading_options reading; /* what the record is read with */
    bool changes_keys;              /* the request for rules sets keys, and not only a name */
    const char *control;            /* or NULL */
};

/* `reading` was read with overrides->reading. */
void overrides_write_tags(const struct overrides *overrides, const struct reading *reading,
                          struct edits *edits);

/*
 * Takes away a FlagFall that does not hold under the overrides, and warns of it. The next tool
 * could not do so, because it sees only the new tags. False when out of memory.
 */
bool overrides_withdraw_flag(const struct overrides *overrides, const struct reading *reading,
                             struct edits *edits, const struct sink *sink);

/* The Rules tag that the record has once they are written. Borrows from `reading`. */
struct slice overrides_rules_tag(const struct reading *reading, bool changes_keys);

#endif
