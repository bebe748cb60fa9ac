/* Who has White (C.04.3, article 5). */
#ifndef LIB_EVENT_SWISS_COLOURS_H
#define LIB_EVENT_SWISS_COLOURS_H

#include "lib/event/swiss/field.h"

/* The rule that decided, in the order in which they are tried. */
enum colour_rule {
    COLOUR_BOTH_GRANTED,
    COLOUR_STRONGER,
    COLOUR_ALTERNATED,
    COLOUR_HIGHER_PLAYER,
    COLOUR_INITIAL,
};

struct colour_decision {
    enum seat higher; /* what the higher of the two gets */
    enum colour_rule rule;
};

/* For two contenders with higher < lower. `initial` is the event's initial colour. */
struct colour_decision colours_decide(const struct field *field, int higher, int lower,
                                      enum seat initial);

/* As the event gives it, or as its first colours show it; else SEAT_NONE. */
enum seat colours_initial(const struct event *event);

#endif
