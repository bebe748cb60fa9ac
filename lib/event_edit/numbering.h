/*
 * Starting numbers follow the ratings for as long as the rules allow: in a Swiss until round 4 is
 * paired (C.04.2), and in a knockout until round 1 is. Numbers that were not in the order of the
 * ratings, such as those drawn by lot, stay.
 *
 *     enum number_order order = numbering_order_of(event);
 *     ... change ratings, titles or names ...
 *     numbering_follow_ratings(event, order);
 */
#ifndef LIB_EVENT_EDIT_NUMBERING_H
#define LIB_EVENT_EDIT_NUMBERING_H

#include "lib/event/event.h"

enum number_order {
    NUMBERS_FIXED,
    NUMBERS_BY_RATING,   /* those of one rating keep their order */
    NUMBERS_BY_STRENGTH, /* by rating, then title, then name */
};

/* Whether the rules still allow the numbers to change. */
bool numbering_is_open(const struct event *event);

enum number_order numbering_order_of(const struct event *event);

/* Before numbers change: writes down what they have decided, such as the order of the boards. */
void numbering_keep_past_rounds(struct event *event);

/*
 * Returns how many players get another number, and logs that. Every reference follows them, and
 * pointers to players are then stale. Lack of memory sets `failed`.
 */
size_t numbering_follow_ratings(struct event *event, enum number_order order);

#endif
