/* Carries out a request, or says why not. */
#ifndef CMD_SERVICE_LIVE_REFEREE_H
#define CMD_SERVICE_LIVE_REFEREE_H

#include "cmd/service/live/command.h"
#include "cmd/service/live/live.h"

/* What came of a request. All zeros is ready for command_result_start(). */
struct command_result {
    enum verb verb;
    enum colour player; /* who acted, or whose clock was changed */
    bool is_refused;
    struct finding refusal; /* fatal if the fault is the machine's and not the speaker's */
    struct buffer message;  /* for everybody: "Ada plays 1. e4" */
    struct buffer move;     /* the move that was made, in its standard spelling */
};

void command_result_start(struct command_result *result, enum verb verb);
void command_result_free(struct command_result *result);

/*
 * Amends the record of `live`, which is settled. A refusal leaves it as it was, unless it is fatal:
 * the record must then be read again.
 */
void referee_execute(struct live_game *live, const struct command *request, struct speaker speaker,
                     struct command_result *result);

#endif
