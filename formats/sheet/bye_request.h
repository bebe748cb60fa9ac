/* A cell of an entry sheet in which a player asks for byes. */
#ifndef FORMATS_SHEET_BYE_REQUEST_H
#define FORMATS_SHEET_BYE_REQUEST_H

#include "lib/base/slice.h"
#include "lib/event/event_game.h"

enum {
    BYE_REQUEST_MAX_ROUNDS = 32
};

struct bye_request {
    int rounds[BYE_REQUEST_MAX_ROUNDS];
    enum entry_kind kinds[BYE_REQUEST_MAX_ROUNDS];
    size_t count;
    enum entry_kind
        kind; /* of a round that has none of its own: half, unless the text says otherwise */
};

/* Such as "Byes", "Half-point bye in round" or "Bye R3". */
bool bye_request_is_heading(struct slice heading);

/*
 * Reads "3", "R2 & R4", "rounds 1-2" and "3 (zero)"; "yes" under a heading with a round; and "no"
 * as no rounds. False for a cell that has any other word.
 */
bool bye_request_parse(struct slice heading, struct slice cell, struct bye_request *out);

/* The same for rounds and a kind by themselves. It may give no rounds. */
bool bye_request_parse_words(struct slice text, struct bye_request *out);

#endif
