/*
 * The output of an event job, and the file that it goes to. That file may be the organizer's only
 * copy of an event, so it is replaced through the event store, and only if nothing would be lost.
 */
#ifndef CMD_SERVICE_EVENT_EVENT_OUTPUT_H
#define CMD_SERVICE_EVENT_EVENT_OUTPUT_H

#include "cmd/service/event/event_job.h"
#include "cmd/service/overwrite/overwrite.h"
#include "formats/render/format.h"
#include "lib/event/event.h"

/* Set the first group; the rest starts as zeros. */
struct event_output {
    enum format format;
    const char *fields; /* the columns of tables; NULL for the usual ones */
    bool colour;
    const char *path;                   /* NULL to leave the output in `bytes` */
    struct overwrite_request overwrite; /* the inputs, and whether anything may be lost */

    struct buffer bytes;
    struct event_store *store; /* NULL for a device, or a new file that is no report */
    const char *source_path;   /* of the job's event or list of players */
    bool source_has_all;       /* that event had all of the file's, before the job changed it */
};

/*
 * Locks the file and loads what it holds. It comes before the job, which may read the same file.
 * False after a fatal finding; the output is to be closed in either case.
 */
bool event_output_open(struct event_output *output, struct event_job *job);
void event_output_close(struct event_output *output);

bool event_output_holds_event(const struct event_output *output);

/* Tells of the event or list as it was read. Changes that are then made to it are no loss. */
void event_output_note_source(struct event_output *output, const char *path,
                              const struct event *event);

/*
 * Writes the bytes to the path, if there is one and nothing has been fatal. `event` is the one that
 * they hold, or NULL if they are no report file. False after a fatal finding of its own.
 */
bool event_output_save(struct event_output *output, struct event_job *job,
                       const struct event *event);

/* Makes `event` the output, as a report file, and saves that. */
bool event_output_save_event(struct event_output *output, struct event_job *job,
                             const struct event *event);

#endif
