/* Which player of a pair has White in the Dutch system (C.04.3, article 5). */
#ifndef LIB_PAIRING_DUTCH_COLOURS_H
#define LIB_PAIRING_DUTCH_COLOURS_H

#include "lib/pairing/swiss/swiss_field.h"
#include "lib/pairing/system.h"

/* The rule that decided, in the order in which they are tried. */
enum colour_rule {
    COLOUR_BOTH_GRANTED,
    COLOUR_STRONGER,
    COLOUR_ALTERNATED,
    COLOUR_HIGHER_PLAYER,
    COLOUR_INITIAL,
    COLOUR_BY_LOT, /* in place of the last, when the event draws sides */
};

struct colour_decision {
    enum seat higher; /* what the higher of the two gets */
    enum colour_rule rule;
};

/* For two players of the field with higher < lower. `initial` is the event's initial colour. */
struct colour_decision colours_decide(const struct swiss_field *field, int higher, int lower,
                                      enum seat initial);

/* The board of two players of the field, in either order, with those colours. */
struct board colours_board(const struct swiss_field *field, int a, int b, enum seat initial);

/* What the rule says, as a clause. */
const struct message_code *colours_rule_text(enum colour_rule rule);

#endif
