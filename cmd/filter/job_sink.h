/*
 * The sink for the findings about one game. It adds their line, column, game and move, and keeps
 * them in the block until that is written.
 */
#ifndef CMD_FILTER_JOB_SINK_H
#define CMD_FILTER_JOB_SINK_H

#include "cmd/filter/block.h"
#include "cmd/filter/filter.h"

/* Set `filter`. */
struct job_sink {
    const struct filter *filter;
    bool is_reading; /* the findings are the reading's, which only one tool of a pipe reports */

    struct job *job;
    struct block *block;
    const struct scanned_record *piece;
    struct finding first_error;
    struct buffer move; /* of the latest subject */
    /* The last place that was counted up to, since findings tend to come in order. */
    const char *at;
    size_t line, column;
    /* The same for the starts of the block's records, of which one line may hold any number. */
    const char *record_start;
    size_t record_column;
};

/* Sets job->sink. */
void job_sink_start(struct job_sink *sink, struct job *job, struct block *block,
                    const struct scanned_record *piece);

void job_sink_free(struct job_sink *sink);

#endif
