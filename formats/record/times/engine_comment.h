/* The times that the managers of engine matches write: cutechess, fastchess, TCEC and others. */
#ifndef FORMATS_RECORD_TIMES_ENGINE_COMMENT_H
#define FORMATS_RECORD_TIMES_ENGINE_COMMENT_H

#include "lib/clock/time.h"

struct engine_time {
    int64_t spent_ms; /* these two may be TIME_UNKNOWN */
    int64_t left_ms;
    int64_t rounding_ms;  /* how far `spent_ms` may be off */
    int64_t precision_ms; /* how far `left_ms` may be off */
    bool from_book;
};

/* False for any other comment. */
bool engine_time_parse(struct slice comment, struct engine_time *out);

#endif
