/* The referee carries out a command on a game in memory, or says why not. */
#ifndef CMD_SERVICE_LIVE_REFEREE_H
#define CMD_SERVICE_LIVE_REFEREE_H

#include "cmd/service/live/command.h"
#include "cmd/service/live/live.h"

/* What came of a command. All zeros is ready for command_result_start(). */
struct command_result {
    enum verb verb;
    enum colour player; /* who acted, or whose clock was changed */
    bool is_refused;
    struct finding refusal; /* fatal if the fault is the machine's and not the sender's */
    struct message message; /* for everybody: "Ada plays 1. e4" */
    struct buffer move;     /* the move that was made, in its standard spelling */
};

void command_result_start(struct command_result *result, enum verb verb);

/* Whether a move or a card was played. */
bool command_result_is_play(const struct command_result *result);

void command_result_free(struct command_result *result);

/*
 * Amends the record of `live`, which is settled. A refusal leaves it as it was, unless it is fatal:
 * the record must then be read again. Only a fatal refusal can give a hand away.
 */
void referee_execute(struct live_game *live, const struct command *command,
                     struct member_role sender, struct command_result *result);

#endif
