/*
 * Decides whether new contents may take the place of a file, and keeps the old file as FILE.bak if
 * it has what they lack. docs/files.md gives the rules. An event that replaces an event is the
 * event store's business.
 *
 *     overwrite_prepare(&request, output, &plan, sink) && overwrite_commit(&plan, sink)
 */
#ifndef CMD_SERVICE_OVERWRITE_OVERWRITE_H
#define CMD_SERVICE_OVERWRITE_OVERWRITE_H

#include "cmd/service/overwrite/input_role.h"
#include "formats/io/encoding.h"
#include "formats/io/output.h"

/* What the new contents are to the job's operands. */
enum output_relation {
    OUTPUT_IS_NEW,          /* something else, such as a report on them */
    OUTPUT_IS_RECORDS,      /* their records, as a filter passes them on */
    OUTPUT_IS_RULE_SET,     /* their rule set, written out */
    OUTPUT_IS_RANDOM_EVENT, /* made by the engines' generator */
};

/* What a loop over records has counted. */
struct game_counts {
    bool is_counted;
    size_t read, dropped;
};

/* All zeros is a job without inputs. */
struct overwrite_request {
    struct job_inputs inputs;
    const struct encoding *encoding; /* or NULL */
    enum output_relation relation;
    struct game_counts games;
    bool force;
    bool has_own_columns; /* the user chose them, so a table's heading does not tell who made it */
    bool keeps_old_games; /* even those of a file that is no input */
    bool drops_unsound;   /* and keeps them nowhere, so a file among the inputs may lose no game */
};

/* New contents that wait on disk. */
struct overwrite_plan {
    struct output *output; /* borrowed */
    bool needs_backup;
    struct message reason; /* for the backup */
};

/* Ends the writing of `output`. Both are false after a fatal finding, and replace nothing. */
bool overwrite_prepare(const struct overwrite_request *request, struct output *output,
                       struct overwrite_plan *out, const struct sink *sink);
bool overwrite_commit(const struct overwrite_plan *plan, const struct sink *sink);

/* All steps, for contents that are at hand. A NULL `path` is standard output. */
bool overwrite_file(const struct overwrite_request *request, const char *path, struct slice bytes,
                    const struct sink *sink);

/* For a file that the event store replaces: refuses an archive with members that are never read. */
bool overwrite_check_members(const struct overwrite_request *request, const char *path,
                             const struct sink *sink);

MESSAGE(MSG_OVERWRITE_NEEDS_FORCE, "{reason}; --force replaces it all the same");

#endif
