/*
 * Joins a tool's run to the event service: its shared options, its diagnostics, the threaded loop
 * over records, and standard output.
 *
 *     struct event_client client;
 *     bool done = event_client_open(&client, run, &own.event) &&
 *                 event_rank_run(&client.job, &request, &client.output);
 *     event_client_close(&client, done);
 */
#ifndef CMD_FILTER_EVENT_CLIENT_H
#define CMD_FILTER_EVENT_CLIENT_H

#include "cmd/cli/run.h"
#include "cmd/service/event/event_output.h"

/* Options of every tool that may write an event. The tool frees the lists. */
struct event_options {
    struct cli_list aliases; /* each SPELLING=NAME */
    struct cli_list columns; /* each HEADING=FIELD */
    const char *alias_file;
    bool takes_any_event;
    bool force;
};

/* Four lines for a tool's table of options; `offset` is that of its `struct event_options`. */
/* clang-format off */
#define ALIAS_OPTIONS(offset)                              \
    {"alias", "SPELLING=NAME", MSG_HELP_ALIAS, cli_append, \
     (offset) + offsetof(struct event_options, aliases)},  \
    {"aliases", "FILE", MSG_HELP_ALIASES, cli_string,      \
     (offset) + offsetof(struct event_options, alias_file)}, \
    {"column", "HEADING=FIELD", MSG_HELP_COLUMN, cli_append, \
     (offset) + offsetof(struct event_options, columns)},  \
    {"any-event", NULL, MSG_HELP_ANY_EVENT, cli_flag,      \
     (offset) + offsetof(struct event_options, takes_any_event)}
/* clang-format on */

MESSAGE(MSG_HELP_ALIAS, "read SPELLING as NAME");
MESSAGE(MSG_HELP_ALIASES, "read such aliases from FILE, one a line");
MESSAGE(MSG_HELP_COLUMN, "read a sheet's column as FIELD, or ignore it");
MESSAGE(MSG_HELP_ANY_EVENT, "take games of another event, year or kind too");
MESSAGE(MSG_REPORT_FILE_IS_WHOLE,
        "a report file holds the whole event: leave out --round, --best, --category and --fields");

struct event_client {
    struct run *run;
    struct event_job job;
    struct event_output output;
    struct alias *aliases;
    struct message bad_alias;
};

/* Locks the file of -o. False after a reported failure; the client is to be closed in either case.
 */
bool event_client_open(struct event_client *client, struct run *run,
                       const struct event_options *options);

/* If the job has output that it has not saved, writes that as the run's. */
void event_client_close(struct event_client *client, bool has_output);

/* Only the job, for work that has no output of its own. It needs no closing. */
void event_client_start_job(struct event_job *job, struct run *run);

#endif
