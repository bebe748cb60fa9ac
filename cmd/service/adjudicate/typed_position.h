/* Reads the position on a board as an arbiter types it: a FEN, or a list of pieces. */
#ifndef CMD_SERVICE_ADJUDICATE_TYPED_POSITION_H
#define CMD_SERVICE_ADJUDICATE_TYPED_POSITION_H

#include "lib/game/piece_list.h"
#include "lib/ruleset/ruleset.h"

struct typed_position_options {
    const struct game *game;           /* NULL if the text and the rules are to tell */
    const struct rules_request *rules; /* or NULL */
    enum colour mover;                 /* unless the text, or a check, says otherwise */
};

struct typed_position {
    const struct game *game;
    bool is_material;         /* the text gives no squares */
    struct piece_list pieces; /* if it is a list */
    struct position position; /* unless `is_material` */
};

/* Refuses a position that cannot arise. Warnings, and the reason of a failure, go to `sink`. */
bool typed_position_read(struct slice text, const struct typed_position_options *options,
                         struct typed_position *out, const struct sink *sink);

#endif
