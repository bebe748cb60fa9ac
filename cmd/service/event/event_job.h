/*
 * The event service: whole jobs on an event, the same for every client.
 *
 *     event_pair.h     load, set up, change, pair, and write the rounds or the event
 *     event_rank.h     read events, lists and games, rank them, and write the tables
 *     event_check.h    pair past rounds anew, and compare
 *     event_convert.h  an event as records, or any input as a report file
 *     engine_job.h     what a tournament manager asks of a pairing engine
 *
 * The first four take a `struct event_job`, which says how inputs are read and where findings go,
 * and most take a `struct event_output` (event_output.h). A client that keeps an event in memory
 * calls their steps: event_load.h, event_setup.h, event_changes.h.
 *
 * Requests borrow all that they point to. Where a client could not read a part of a request from
 * what its user wrote, it leaves the reason in that part's `unreadable`. The job then fails with it
 * when the part's turn comes, so that faults are told in the order of the work.
 */
#ifndef CMD_SERVICE_EVENT_EVENT_JOB_H
#define CMD_SERVICE_EVENT_EVENT_JOB_H

#include "formats/io/encoding.h"
#include "formats/io/source.h"
#include "formats/record/reading.h"
#include "formats/sheet/column_choice.h"
#include "lib/base/intern.h"

/* What a job does with the records of its inputs. */
struct record_visitor {
    /* Adds what is needed of a game to `note`. May run on several threads at once. */
    void (*make_note)(const struct reading *reading, struct buffer *note, const void *context);
    /* These two run on one thread at a time, in the order of the input. */
    void (*take_note)(struct slice note, struct place place, void *context);
    /* Is offered each source that does not begin with a tag; true if it has dealt with it. */
    bool (*take_source)(struct source *source, void *context);
    void *context;
};

/*
 * The client's loop over the records in files. It owns the threads, reports unsound games, and
 * knows what to read when there are no paths. False if anything was fatal.
 */
struct record_loop {
    bool (*run)(void *context, const char *const *paths, size_t count,
                const struct record_visitor *visitor);
    void *context;
};

/* Another spelling of a player's name in reported games. */
struct alias {
    struct slice spelling, name;
    const struct message *unreadable;
};

/* After event_job_start(), set what is needed of the first group. A job must not be moved. */
struct event_job {
    const struct catalogue *catalogue; /* of the output */
    const struct encoding *encoding;   /* NULL to guess it */
    const struct game *game;           /* these two go over those of the inputs; or NULL */
    const struct rules_request *rules;
    const char *alias_file; /* or NULL */
    const struct alias *aliases;
    size_t alias_count;
    struct column_choices columns;    /* of sheets; the job marks those that it meets */
    const char *section_column;       /* of lists of players, kept as a field; or NULL */
    bool makes_entries;               /* books the byes of such a list, and stores its fields */
    bool takes_any_event;             /* an event takes games that seem to be of another */
    bool reads_squads;                /* a list of players has their teams and boards */
    bool takes_guests;                /* a sheet may seat a player for a team that is not theirs */
    const struct intern *used_fields; /* the headings of a list that the job asks about; or NULL */
    struct record_loop record_loop;   /* only for a job that reads files of games */

    struct sink sink; /* counts each finding, and passes it on */
    const struct sink *client_sink;
    size_t errors, fatals;
};

/* Borrows `sink`. */
void event_job_start(struct event_job *job, const struct sink *sink);

/* event_job_report(job, severity, FINDING_CODE, file, MSG_CODE, arguments…); `file` may be NULL. */
#define event_job_report(job, severity, code, in_file, ...) \
    sink_report(&(job)->sink, severity, code, (struct place){.file = (in_file)}, __VA_ARGS__)

/* Both report a fatal finding, and return false. A usage error is a fault of the request. */
#define event_job_fail(job, code, file, ...) \
    event_job_fail_view(job, code, file, MESSAGE_OF(__VA_ARGS__))
#define event_job_usage_error(job, ...) event_job_fail(job, FINDING_USAGE, NULL, __VA_ARGS__)

bool event_job_fail_view(struct event_job *job, enum finding_code code, const char *file,
                         struct message_view message);

/* Once all inputs are read: false, after a usage error, if no sheet had one of the `columns`. */
bool event_job_found_columns(struct event_job *job);

#endif
