/*
 * One run of a tool: its shared options, its diagnostics, its output and its exit status.
 *
 *     struct run run;
 *     if (run_start(&run, &my_tool, argc, argv, &my_options))
 *         do_the_work(&run, &my_options);
 *     return run_finish(&run);
 */
#ifndef CMD_CLI_RUN_H
#define CMD_CLI_RUN_H

#include "cmd/cli/diagnostics.h"
#include "cmd/cli/options.h"
#include "cmd/service/overwrite/overwrite.h"
#include "formats/render/table/table.h"

struct run {
    const struct tool *tool;
    struct options options;
    const struct catalogue *catalogue; /* the language of all that people read */
    struct sink sink; /* prints each finding, and counts it towards the exit status */
    struct diagnostics diagnostics;
    struct output *output;         /* opened by the first write */
    bool output_lost;              /* a write has failed */
    struct overwrite_plan plan;    /* its output is NULL before run_prepare_output() */
    enum output_relation relation; /* of the output to the operands; the tool or its loop sets it */
    struct game_counts games;      /* the loop's */
    bool drops_unsound;            /* see struct overwrite_request */
    bool has_written;
    bool in_comment;      /* the last record that was written leaves one open */
    bool mid_line;        /* what was written last does not end a line */
    bool has_usage_error; /* the command line was at fault */
};

/* Parses the command line, the tool's own options into `own`. False if there is no more to do. */
bool run_start(struct run *run, const struct tool *tool, int argc, char **argv, void *own);

/*
 * Replaces the file of -o if anything, even nothing, was written and nothing was fatal. After a
 * fatal finding, marks records and rows on standard output as incomplete. Frees the run.
 */
enum exit_status run_finish(struct run *run);

/*
 * Ends the writing, and checks that the file of -o may be replaced. Only for a tool with another
 * file to replace first. False after a reported failure.
 */
bool run_prepare_output(struct run *run);

/* What the run knows that bears on replacing a file. Borrows from the run. */
struct overwrite_request run_overwrite_request(const struct run *run);

/* Ends an interrupt_hold(), and tells a later signal how to end what has been written. */
void run_release_signals(const struct run *run);

/* With no operand and a terminal on standard input, shows the usage and fails the run. */
bool run_has_input(struct run *run);

/* run_usage_error(run, CODE, arguments…) is fatal, and always false. */
#define run_usage_error(run, ...) run_usage_error_view(run, MESSAGE_OF(__VA_ARGS__))
bool run_usage_error_view(struct run *run, struct message_view message);

/* Whether anything has been fatal. */
bool run_failed(const struct run *run);

/* Writes to standard output or -o, unbuffered, and minds -q. False after a reported failure. */
bool run_write(struct run *run, struct slice bytes);

/* Writes and empties `buffer`, or reports that it ran out of memory. */
bool run_flush(struct run *run, struct buffer *buffer);

/* Starts a member of the archive that -o names. */
bool run_begin_member(struct run *run, const char *name);

/* A table as a tool declares it. --fields overrides both lists of fields. */
struct tool_table {
    const struct column *columns;
    size_t column_count;
    const char *fields;      /* those shown; NULL for all that are not optional */
    const char *text_fields; /* those shown in text, if they are others */
    bool is_per_game;        /* it may be of any length, and a field may name a tag */
};

/* Starts such a table in the run's format, colour and language. NULL after a reported failure. */
struct table *run_table(struct run *run, const struct tool_table *declared);

#endif
