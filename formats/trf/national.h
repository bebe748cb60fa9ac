/*
 * National ratings and ids. TRF-26 has them in a record that is named by a federation's code and
 * laid out like 001. Where the event has no such code, they go into records of our own.
 */
#ifndef FORMATS_TRF_NATIONAL_H
#define FORMATS_TRF_NATIONAL_H

#include "formats/trf/reader.h"

/* Takes the values from a line that is a federation's record of `player`, and will be kept. False
 * if it is not read. */
bool trf_national_read(struct trf_reader *r, const struct trf_line *line, struct player *player);

/* Whether the player's national values need records of our own. */
bool trf_national_needs_own_records(const struct event *event, const struct player *player);

/* The federation's records that the event did not come with, under a record 172. */
void trf_national_write(const struct event *event, struct buffer *out);

/* Fills the empty `out` with a record that was read so, with the rating and the id that the player
 * has now. */
void trf_national_update(struct slice text, const struct player *player, struct buffer *out);

#endif
