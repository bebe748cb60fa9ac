/*
 * The clocks of a game in progress. The record keeps instants and no readings, so that whoever runs
 * the clock over it gets the very same times.
 */
#ifndef FORMATS_LIVE_STAMP_H
#define FORMATS_LIVE_STAMP_H

#include "formats/live/scribe.h"

bool stamp_has_clock(const struct live *live);

/* What the player's clock shows now. This and the next two are TIME_UNKNOWN where there is none. */
int64_t stamp_left_ms(const struct live *live, enum colour player);

/* When the running clock was started, and the last instant that is in time. */
int64_t stamp_since_ms(const struct live *live);
int64_t stamp_deadline_ms(const struct live *live);

/* Whether the game has a clock that nobody has started. */
bool stamp_needs_start(const struct live *live);
void stamp_start(struct scribe *scribe);

/* Times the scribe's move; or the end of a turn that passes with no move, as by a swap. */
void stamp_move(struct scribe *scribe);
void stamp_press(struct scribe *scribe, enum colour player);

/* The arbiter's hand. */
bool stamp_adjust(struct scribe *scribe, enum colour player, int64_t change_ms,
                  struct finding *why);
bool stamp_leave(struct scribe *scribe, enum colour player, struct slice from, struct slice to,
                 struct finding *why);

#endif
