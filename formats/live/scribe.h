/* Adds to the end of a game's moves, and leaves the rest of its record as it is. */
#ifndef FORMATS_LIVE_SCRIBE_H
#define FORMATS_LIVE_SCRIBE_H

#include "formats/live/live.h"

/* Start it with scribe_start(), and end it with scribe_finish(). */
struct scribe {
    struct live *live;
    struct edits edits;
    struct buffer move;     /* with its number */
    struct buffer commands; /* for one comment, after the move if there is one */
};

void scribe_start(struct scribe *scribe, struct live *live);

void scribe_move(struct scribe *scribe, struct move move);
void scribe_result(struct scribe *scribe, enum result result);

/* Amends the record if `is_wanted`, and frees in any case. Returns whether it is amended. */
bool scribe_finish(struct scribe *scribe, bool is_wanted, struct finding *why);

/* Adds "12... Nf6", for a move that is legal in `position`. */
void scribe_write_label(const struct position *position, struct move move, struct buffer *out);

#endif
