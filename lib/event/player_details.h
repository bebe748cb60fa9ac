/* What a list says of a player, as an event keeps it. */
#ifndef LIB_EVENT_PLAYER_DETAILS_H
#define LIB_EVENT_PLAYER_DETAILS_H

#include "lib/event/event.h"

/* Gives `to`, a player of `event`, copies of all that describes the person, and no numbers. */
void player_details_copy(struct event *event, struct player *to, const struct player *from);

/* An empty value takes the field away, unless player_field_may_mean_club() holds for the key. */
void player_details_set_field(struct event *event, struct player *player, struct slice key,
                              struct slice value);
void player_details_remove_field(struct event *event, struct player *player, struct slice key);

/*
 * Gives `to`, a player of `event`, an empty field for each team, school or club that only `from`
 * has as a field. False if there is none.
 */
bool player_details_add_club_fields(struct event *event, struct player *to,
                                    const struct player *from);

/* The same in both directions, between a late entrant and all the event's players. */
void player_details_share_club_fields(struct event *event, struct player *entrant);

/* Writes the date of birth as a report file has it, 1995/01/17, unless that would lose a part. */
void player_details_respell_birth(struct event *event, struct player *player);

/* Whether both were born on one day, however it is written, or neither has a date. */
bool player_details_same_birth(const struct player *a, const struct player *b);

#endif
