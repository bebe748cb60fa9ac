/* A position to look for in games of any kind. */
#ifndef CMD_SERVICE_SELECT_POSITION_QUERY_H
#define CMD_SERVICE_SELECT_POSITION_QUERY_H

#include "lib/game/line.h"

/*
 * A FEN, as each game that can read it reads it. Only the fields that it gives must agree, and
 * never the two counters.
 */
struct position_query {
    struct position *positions;
    size_t count;
    size_t capacity;
    size_t field_count;
};

/* *out is to be freed in either case. */
bool position_query_parse(struct slice fen, struct position_query *out, struct finding *why);

/* Whether the line ever stands there. `scratch` tells of a lack of memory. */
bool position_query_is_reached(const struct position_query *query, const struct line *line,
                               struct buffer *scratch);

void position_query_free(struct position_query *query);

#endif
