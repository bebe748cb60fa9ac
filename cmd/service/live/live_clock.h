/*
 * The clocks of a game in progress. The record keeps instants and no readings, so that whoever runs
 * the clock over it gets the very same times.
 */
#ifndef CMD_SERVICE_LIVE_LIVE_CLOCK_H
#define CMD_SERVICE_LIVE_LIVE_CLOCK_H

#include "cmd/service/live/record_append.h"

bool live_clock_exists(const struct live_game *live);

/* False if the record's control or readings are such that no flag is ever ruled to fall. */
bool live_clock_is_conclusive(const struct live_game *live);

/* Gives the warnings that say why it is not. False when out of memory. */
bool live_clock_warn(const struct live_game *live, const struct sink *sink);

/* Adds the time control, if there is a clock. */
void live_clock_write_control(const struct live_game *live, struct buffer *out);

/* What the player's clock shows now. This and the next two are TIME_UNKNOWN where there is none. */
int64_t live_clock_left_ms(const struct live_game *live, enum colour player);

/* When the running clock was started, and the last instant that is in time. */
int64_t live_clock_since_ms(const struct live_game *live);
int64_t live_clock_deadline_ms(const struct live_game *live);

/* Of a clock that nobody has started: whether it waits for the players, or is due to start. */
bool live_clock_is_waiting(const struct live_game *live);
bool live_clock_needs_start(const struct live_game *live);
void live_clock_start(struct record_append *append);

/* Times the move that is appended; or a turn that ends with no move, as by a swap. */
void live_clock_time_move(struct record_append *append);
void live_clock_press(struct record_append *append, enum colour player);

/* The arbiter's commands `time` and `leave`. */
bool live_clock_adjust(struct record_append *append, enum colour player, int64_t change_ms,
                       struct finding *why);
bool live_clock_grant_leave(struct record_append *append, enum colour player, struct slice from,
                            struct slice to, struct finding *why);

#endif
