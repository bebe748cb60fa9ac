/* What a record's tags say about time. */
#ifndef FORMATS_RECORD_TIMES_TIME_TAGS_H
#define FORMATS_RECORD_TIMES_TIME_TAGS_H

#include "formats/record/record.h"
#include "lib/clock/timeline.h"

/* The tags that matter in every game. A missing one is empty. */
struct time_tags {
    struct slice control;
    struct slice side_controls[COLOUR_COUNT];
    struct slice flag_fall;
    struct slice termination;
    struct slice recorded_termination;
    struct slice recorded_result;
};

struct time_tags time_tags_find(const struct record *record);

/*
 * Adds to an open timeline what only a game with times needs: who wrote it, its start, the clock
 * that runs, and leave. False when out of memory.
 */
bool time_tags_read(struct timeline *timeline, const struct record *record,
                    const struct sink *sink);

#endif
