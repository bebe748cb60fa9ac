/* A Swiss player's colours, opponents, preference and floats, in the words that arbiters use. */
#ifndef LIB_PAIRING_SWISS_HISTORY_H
#define LIB_PAIRING_SWISS_HISTORY_H

#include "lib/pairing/explain.h"
#include "lib/pairing/swiss/swiss_field.h"

/* "mild", "strong" or "absolute"; NULL for none. */
const struct message_code *history_preference_name(enum colour_preference preference);
/* "down" or "up"; NULL for none. */
const struct message_code *history_float_name(enum float_direction direction);

/* "strong preference for White", or "no preference". */
void history_describe_preference(const struct swiss_player *player, struct message *out);

/* A letter a round before the field's: W, B, or - without a game. */
void history_add_colours(const struct swiss_field *field, const struct swiss_player *player,
                         struct buffer *out);

/* The starting numbers of the opponents in those rounds, with - for none. */
void history_add_opponents(const struct swiss_field *field, const struct swiss_player *player,
                           struct buffer *out);

/*
 * Gives the player's score and history as facts. `bye_rule` is the system's code for
 * OBSTACLE_SECOND_BYE. False when out of memory.
 */
bool history_explain(const struct explanation *explanation, const struct swiss_field *field,
                     const struct swiss_player *player, const char *bye_rule);

#endif
