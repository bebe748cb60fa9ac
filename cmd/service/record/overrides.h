/*
 * What the user has said over a record: its game, its rules, its time control. Written into the
 * record as tags, they hold for every later step too.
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

#endif
