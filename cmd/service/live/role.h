/* A member's role in a game: seat, watcher or arbiter. It decides what they may do and see. */
#ifndef CMD_SERVICE_LIVE_ROLE_H
#define CMD_SERVICE_LIVE_ROLE_H

#include "lib/base/colour.h"

enum role_kind {
    ROLE_ARBITER, /* whoever has the game file, and so also both players at one device */
    ROLE_SEAT,    /* acts for one player, and sees that player's hand */
    ROLE_WATCHER, /* changes nothing, and sees no hand */
};

/* All zeros is the arbiter. */
struct member_role {
    enum role_kind kind;
    enum colour player; /* of a seat */
};

static inline struct member_role role_seat(enum colour player)
{
    return (struct member_role){ROLE_SEAT, player};
}

#endif
