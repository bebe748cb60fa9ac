/* Keeps a game's ruling as it is when its tags or its times are stripped. */
#ifndef CMD_SERVICE_CONVERT_STRIP_GUARD_H
#define CMD_SERVICE_CONVERT_STRIP_GUARD_H

#include "formats/record/times/timing.h"

/* One thread's working memory. All zeros is ready. */
struct strip_guard {
    struct timing timing;
};

/*
 * Adds to *strip (enum strip) the tags that this game must keep, and to `edits` the flag fall that
 * only its stripped times show. `control` is over the record's own, or NULL. False when out of
 * memory.
 */
bool strip_guard_run(struct strip_guard *guard, const struct reading *reading, const char *control,
                     unsigned *strip, struct edits *edits, const struct sink *sink);

void strip_guard_free(struct strip_guard *guard);

#endif
