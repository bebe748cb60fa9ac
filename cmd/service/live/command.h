/* What a player or the arbiter says to the referee: one line. */
#ifndef CMD_SERVICE_LIVE_COMMAND_H
#define CMD_SERVICE_LIVE_COMMAND_H

#include "lib/base/buffer.h"
#include "lib/base/colour.h"

enum {
    MAX_COMMAND_BYTES = 512
};

enum verb {
    VERB_MOVE, /* any line that starts with none of the others */
    VERB_CARD,
    VERB_FREEZE,
    VERB_MOVES,
    VERB_BOARD,
    VERB_HAND,
    VERB_RESIGN,
    VERB_DRAW,
    VERB_DECLINE,
    VERB_CLAIM,
    VERB_TIME,
    VERB_LEAVE,
    VERB_HELP,
    VERB_QUIT,
    VERB_COUNT,
};

/* All zeros is whoever has the game file: the arbiter, or both players at one device. */
struct speaker {
    bool is_seated; /* in a room, as `player` */
    enum colour player;
};

struct command {
    enum verb verb;
    struct slice rest; /* what follows the verb; for a move, the move without its number */
    bool is_too_long;
};

/* The request borrows `line`. */
struct command command_parse(struct slice line);

/* A blank line is no request, and gets no answer. */
bool command_is_blank(struct slice line);

const char *verb_name(enum verb verb);
bool verb_changes_game(enum verb verb);
bool verb_is_for_arbiter(enum verb verb);

/* The verb that `word` may be a slip for, or NULL. */
const char *verb_nearest(struct slice word);

/* Adds a line for each command that `speaker` has in such a game. */
void command_write_help(struct speaker speaker, bool has_cards, struct buffer *out);

#endif
