/* What `adjudicate` says of one bare position: a row, or for a flag fall a few lines of text. */
#ifndef CMD_ADJUDICATE_POSITION_ROW_H
#define CMD_ADJUDICATE_POSITION_ROW_H

#include "cmd/adjudicate/options.h"
#include "cmd/service/adjudicate/board_flag.h"

/* One thread's. */
struct position_writer {
    const struct run *run;
    const struct adjudicate_options *own;
    struct judge *judge;
    struct row *row; /* NULL for lines of text */
    struct flag_answer answer;
    size_t undecided, unreadable;
};

/* Whether the output is a table. */
bool positions_have_table(const struct run *run, const struct adjudicate_options *own);

/* NULL after a reported failure. */
struct table *positions_table(struct run *run, const struct adjudicate_options *own);

/* Judges the position that `text` gives, and adds the answer to `out`. */
void position_write(struct position_writer *writer, struct slice text, const struct sink *sink,
                    struct buffer *out);

#endif
