/* Aliases: other spellings of the players' names, given one by one or in a file. */
#ifndef CMD_SERVICE_EVENT_ALIASES_H
#define CMD_SERVICE_EVENT_ALIASES_H

#include "cmd/service/event/event_job.h"
#include "lib/players/roster.h"

/* Reads "SPELLING = NAME", or the two with a tab between them. *out borrows from `text`. */
bool aliases_parse(struct slice text, struct alias *out);

/* Gives each alias of a file to `take`. On failure *why names the file, and the line if any. */
bool aliases_read_file(const char *path, const struct encoding *encoding,
                       bool (*take)(void *context, const struct alias *alias, struct finding *why),
                       void *context, struct finding *why);

/* Gives the roster the job's aliases, those of its file first. False after a fatal finding. */
bool aliases_add_to_roster(struct event_job *job, struct roster *roster);

#endif
