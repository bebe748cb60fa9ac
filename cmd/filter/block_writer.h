/* Writes the output and findings of finished blocks, in the order of the input. */
#ifndef CMD_FILTER_BLOCK_WRITER_H
#define CMD_FILTER_BLOCK_WRITER_H

#include "cmd/filter/block.h"
#include "cmd/filter/filter.h"
#include "cmd/filter/progress.h"
#include "cmd/filter/written_kind.h"

/* Set the first three; the rest starts as zeros. */
struct block_writer {
    struct run *run;
    const struct filter *filter;
    struct table *table; /* or NULL */

    struct filter_summary summary;
    size_t dropped_games; /* that have left no output */
    struct buffer rule_names;
    struct progress_line progress;
    struct buffer out;
    struct written_kind kind;
    struct record_end last_end; /* of the last record that was written */
    bool follows_last;          /* the next piece was its neighbour in the input */
};

/* False if the run has to stop. */
bool block_writer_write(struct block_writer *writer, const struct block *block);

/* The same while the block's last job is running: its finished pieces, and that job's output. */
bool block_writer_write_part(struct block_writer *writer, const struct block *block);

/* Ends the table and the report, and frees. */
void block_writer_finish(struct block_writer *writer);

#endif
