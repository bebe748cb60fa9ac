/* Gives a player of an event what rating lists say of them. */
#ifndef LIB_EVENT_EDIT_LISTED_DETAILS_H
#define LIB_EVENT_EDIT_LISTED_DETAILS_H

#include "lib/event/event.h"
#include "lib/players/list_match.h"

/* The player's fields that say where each rating came from, such as "FIDE rapid OCT26". */
#define RATING_SOURCE_FIELD "rating source"
#define NATIONAL_RATING_SOURCE_FIELD "national rating source"

/* Each is a list of clauses, for people, and empty if there is nothing to say. */
struct detail_changes {
    struct message changed;
    struct message remarks; /* on what was kept although the lists do not bear it out */
    bool has_new_rating;
    const struct rating_list *unstated_id_from; /* its plain id became the FIDE id; or NULL */
};

/*
 * Takes the rating of `speed`, or else the standard one, with its K; and title, ids, federation,
 * sex and birth. The name stays, and so does whatever the lists have no value for. FIDE's lists go
 * before other sheets, and else the earlier in the array that holds the lists. A sheet's
 * rating of no stated kind is the national one of a player who has a rating from FIDE's list.
 */
void listed_details_take(struct event *event, struct player *player, const struct list_match *match,
                         enum rating_speed speed, struct detail_changes *out);

/* The word for a speed, for people. */
const struct message_code *rating_speed_word(enum rating_speed speed);

#endif
