/*
 * The loop of every tool that reads game records and writes records or rows: a filter. The tool
 * gives a function, which is called for each game; one such call is a job. Threads run jobs side by
 * side. Output and diagnostics come out in the order of the input, the same for any number of
 * threads.
 */
#ifndef CMD_FILTER_FILTER_H
#define CMD_FILTER_FILTER_H

#include "cmd/cli/run.h"
#include "formats/io/source.h"
#include "formats/record/edits.h"
#include "formats/record/reading.h"

enum {
    MAX_SUMMARY_COUNTS = 32
};

/* What becomes of a game when the output is records. */
enum record_output {
    RECORD_EDITED,    /* the loop writes the record with its edits */
    RECORD_REWRITTEN, /* the tool has written it to `out` */
    RECORD_DROPPED,
};

struct filter_worker;

/* One game, on a worker's thread. */
struct job {
    const struct options *options;
    const struct catalogue *catalogue;
    const char *file;
    size_t number; /* in its file, from 1 */
    size_t line;
    const struct record *record;
    const struct reading *reading;
    void *state; /* this thread's; see `state_size` */

    struct sink sink;       /* adds the file, the place, the game and the move to a finding */
    struct edits *edits;    /* already with what --game, --rules, --set and --control write */
    struct outcome outcome; /* for the columns result and played; at first the recorded one */
    struct row *row;        /* NULL unless the output is a table */
    struct buffer *out;     /* add to it for any output but a table or an edited record */
    struct buffer *note;    /* add to it whatever `collect` needs */
    size_t *counts;         /* MAX_SUMMARY_COUNTS counters for the summary */
    enum record_output record_output;
    bool failed;                       /* set it when out of memory */
    const struct finding *first_error; /* that the sink has had for this game, or NULL */
    size_t warnings;                   /* likewise */
    struct filter_worker *worker;
};

/*
 * A tool whose output grows with the moves calls this after each row or board. It may write and
 * empty job->out, so it is not for records, nor for output that `collect` reads or leaves out.
 */
void job_write_if_long(struct job *job);

/* What one job left, back in the order of the input. Valid during the call. */
struct job_result {
    const char *file;
    size_t number;
    size_t line;
    struct slice output;
    struct slice note; /* not aligned: copy structs out with memcpy */
};

/* What the line at the end of a text report is made from. */
struct filter_summary {
    size_t games;
    size_t counts[MAX_SUMMARY_COUNTS];
    struct buffer rules; /* the sets that were in force: "fide, shashki" */
    const struct catalogue *catalogue;
    struct buffer *out;
};

/* summary_add(summary, CODE, arguments…) adds a clause to that line. */
#define summary_add(summary, ...) message_write((summary)->out, (summary)->catalogue, __VA_ARGS__)

PLURAL_MESSAGE(MSG_SUMMARY_GAMES, "{count} game", "{count:,} games");
PLURAL_MESSAGE(MSG_SUMMARY_GAMES_UNDER_RULES, "{count} game under {rules}",
               "{count:,} games under {rules}");

/* Only `each` is required. */
struct filter {
    void *arg;
    /* Runs on any thread, for every game, sound or not. */
    void (*each)(struct job *job, const void *arg);
    /*
     * Each thread keeps so many bytes from game to game, at first all zeros, so that a game needs
     * no allocation. `state_free` frees what they hold in the end.
     */
    size_t state_size;
    void (*state_free)(void *state);

    /* See game_columns.h. Without a table, or in a format that has none, job->out is the output. */
    const struct tool_table *table;

    const char *other_output; /* a file that the tool writes beside -o, or NULL */

    bool reports_faults;  /* otherwise the loop reports unsound games that bear no Unsound tag */
    bool is_strict;       /* warnings, and findings of mere spelling, are errors */
    bool drops_gaps;      /* text between games is left out of records */
    bool writes_nothing;  /* the tool writes its own output afterwards */
    bool writes_flag_tag; /* otherwise the loop withdraws a FlagFall that the options undo */

    /* The rest run on one thread at a time, in order, and may use the run. */

    /* Sees each game; false leaves out its output. */
    bool (*collect)(const struct job_result *result, void *arg);
    /* Is offered each source that does not begin with a tag; true if it has dealt with it. */
    bool (*take_other_source)(struct source *source, void *arg);
    /* Adds the line that ends a text report, without its line end. */
    void (*summary)(const struct filter_summary *summary, void *arg);
};

/*
 * Runs over the operands, or over standard input; with neither, shows the usage. False if anything
 * was fatal, which has been reported.
 */
bool filter_run(struct run *run, const struct filter *filter);

/* The same for some other list of files. */
bool filter_run_files(struct run *run, const struct filter *filter, const char *const *files,
                      size_t count);

#endif
