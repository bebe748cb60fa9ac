/* Adds to the end of a game's moves, and leaves the rest of its record as it is. */
#ifndef CMD_SERVICE_LIVE_RECORD_APPEND_H
#define CMD_SERVICE_LIVE_RECORD_APPEND_H

#include "cmd/service/live/live.h"

/* Start it with record_append_start(), and end it with record_append_finish(). */
struct record_append {
    struct live_game *live;
    struct edits edits;
    struct buffer move;     /* with its number */
    struct buffer commands; /* for one comment, after the move if there is one */
};

void record_append_start(struct record_append *append, struct live_game *live);

void record_append_move(struct record_append *append, struct move move);
void record_append_result(struct record_append *append, enum result result);

/* Amends the record if `is_wanted`, and frees in any case. Returns whether it is amended. */
bool record_append_finish(struct record_append *append, bool is_wanted, struct finding *why);

#endif
