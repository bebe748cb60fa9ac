/* The times in a record's comments. */
#ifndef FORMATS_RECORD_TIMES_COMMENT_TIMES_H
#define FORMATS_RECORD_TIMES_COMMENT_TIMES_H

#include "formats/record/reading.h"
#include "lib/clock/timeline.h"

/*
 * Fills a timeline that has just been started, and opens it only if there are times. The first
 * that cannot be read gives a warning. False when out of memory.
 */
bool comment_times_read(struct timeline *timeline, const struct reading *reading,
                        const struct sink *sink);

/* Opens the timeline if it is not open, and says who makes each move. False when out of memory. */
bool comment_times_open(struct timeline *timeline, const struct reading *reading);

#endif
