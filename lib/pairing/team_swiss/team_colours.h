/* Which of two paired teams has White on board 1, by Handbook C.04.6. */
#ifndef LIB_PAIRING_TEAM_SWISS_TEAM_COLOURS_H
#define LIB_PAIRING_TEAM_SWISS_TEAM_COLOURS_H

#include "lib/pairing/team_swiss/team_field.h"

struct team_colours {
    struct board match;
    const struct message_code *reason; /* a sentence, which takes no arguments */
};

struct team_colours team_colours_allot(const struct team_field *field, const struct swiss_team *one,
                                       const struct swiss_team *other);

#endif
