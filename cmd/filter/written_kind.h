/*
 * A record with no moves takes its kind from the game before it. Where games are dropped or sources
 * joined, another game comes to stand there. This follows the output as its next reader will, and
 * tags each record that would then change its kind.
 */
#ifndef CMD_FILTER_WRITTEN_KIND_H
#define CMD_FILTER_WRITTEN_KIND_H

#include "formats/record/kind.h"
#include "formats/record/single_record.h"

/* All zeros is ready. */
struct written_kind {
    struct previous_kind previous;
    struct slice last;          /* the latest game that may show its kind; borrowed */
    struct single_record shown; /* a copy of it, until it has set `previous` */
    struct single_record output;
    struct edits edits;
    struct buffer tagged;
    bool failed; /* for want of memory */
};

/*
 * Takes the next game that is written. `assumed` is its kind if it showed none itself, else NULL.
 * Returns what to write in place of `output`, valid until the next call, or an empty slice.
 */
struct slice written_kind_take(struct written_kind *written, const struct game *assumed,
                               struct slice output);

/* Call it before the text of the games that were taken goes away. */
void written_kind_settle(struct written_kind *written);

void written_kind_free(struct written_kind *written);

#endif
