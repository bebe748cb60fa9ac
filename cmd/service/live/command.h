/* The commands of a game in progress, such as `e4` or `resign`: one a line, and their help. */
#ifndef CMD_SERVICE_LIVE_COMMAND_H
#define CMD_SERVICE_LIVE_COMMAND_H

#include "cmd/service/live/role.h"
#include "lib/base/message.h"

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

struct command {
    enum verb verb;
    struct slice rest; /* what follows the verb; for a move, the move without its number */
    bool is_too_long;
};

/* The command borrows `line`. */
struct command command_parse(struct slice line);

/* A blank line is no command, and gets no answer. */
bool command_is_blank(struct slice line);

const char *verb_name(enum verb verb);
bool verb_changes_game(enum verb verb);
bool verb_is_for_arbiter(enum verb verb);
bool verb_is_for_watcher(enum verb verb);

/* The verb that `word` may be a slip for, or NULL. */
const char *verb_nearest(struct slice word);

struct command_help {
    struct command_help_entry {
        const struct message_code *usage; /* "card NAME" */
        const struct message_code *purpose;
    } entries[VERB_COUNT];
    size_t count;
};

/* The commands that `role` has in such a game. */
struct command_help command_help_for(struct member_role role, bool has_cards);

#endif
