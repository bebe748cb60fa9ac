/* What `pairing` and `standings` read: events, lists of players, and games in any form. */
#ifndef CMD_SERVICE_EVENT_EVENT_INPUTS_H
#define CMD_SERVICE_EVENT_EVENT_INPUTS_H

#include "cmd/cli/run.h"
#include "formats/io/source.h"
#include "lib/event/reported/reported_games.h"

/* The tool frees `aliases.items`. */
struct input_options {
    struct cli_list aliases; /* each SPELLING=NAME */
    const char *alias_file;
    const char *section; /* the tag or column that divides the games; NULL for none */
};

/* Two lines for a tool's table of options; `member` is the event_inputs_options in `type`. */
#define ALIAS_OPTIONS(type, member)                                               \
    {"alias", "SPELLING=NAME", "read SPELLING as NAME", cli_append,               \
     offsetof(type, member) + offsetof(struct input_options, aliases)},           \
    {                                                                             \
        "aliases", "FILE", "read such aliases from FILE, one a line", cli_string, \
            offsetof(type, member) + offsetof(struct input_options, alias_file)   \
    }

/* Set `run`, `options` and the flags; the rest starts as zeros. */
struct event_inputs {
    struct run *run;
    const struct input_options *options;
    bool takes_events; /* report files and lists of players, beside games */

    struct reported_games reported;
    struct event **events; /* from report files */
    size_t event_count, event_capacity;
    struct event *list;      /* every list's players; NULL if there was none */
    const struct game *game; /* the event's, which is that of rows that name none */
    bool has_bad_rows;
};

/* Reads the files, or standard input if there are none. False if anything was fatal. */
bool event_inputs_read(struct event_inputs *inputs, const char *const *files, size_t count);
void event_inputs_free(struct event_inputs *inputs);

/* Reads a source that is a report file. NULL after a reported failure. */
struct event *event_inputs_report_file(struct run *run, struct source *source);

/*
 * Reads one report file or list of players, whose players are then in the order of the list.
 * `is_list` may be NULL. NULL after a reported failure; else the caller frees the event.
 */
struct event *event_inputs_event(struct run *run, const char *path, bool *is_list);

/*
 * Gives `event` the results that it lacks. False if a result could not be read or placed, which is
 * reported. An unsound record is no such failure: its result counts.
 */
bool event_inputs_games(struct run *run, const struct input_options *options,
                        const char *const *files, size_t count, struct event *event);

#endif
