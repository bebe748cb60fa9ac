/* What the Dutch system knows of a player, in the words that arbiters use. */
#ifndef LIB_PAIRING_SWISS_HISTORY_H
#define LIB_PAIRING_SWISS_HISTORY_H

#include "lib/base/buffer.h"
#include "lib/pairing/swiss/swiss_field.h"

const char *history_seat_name(enum seat seat);
const char *history_preference_name(enum colour_preference preference);
const char *history_float_name(enum float_direction direction);

/* A letter a round before the field's: W, B, or - without a game. */
void history_add_colours(const struct swiss_field *field, const struct swiss_player *c,
                         struct buffer *out);

/* The starting numbers of the opponents in those rounds, with - for none. */
void history_add_opponents(const struct swiss_field *field, const struct swiss_player *c,
                           struct buffer *out);

#endif
