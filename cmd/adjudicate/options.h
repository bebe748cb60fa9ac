/* The options of `adjudicate`. */
#ifndef CMD_ADJUDICATE_OPTIONS_H
#define CMD_ADJUDICATE_OPTIONS_H

#include "cmd/filter/correction_client.h"
#include "cmd/service/adjudicate/adjudication.h"

struct adjudicate_options {
    bool check;
    int64_t claimed_game; /* in its file; 0 for every game */
    const char *syzygy;   /* or NULL */
    const char *flag;     /* "white" or "black", or NULL */
    struct cli_list fens;
    struct buffer typed; /* the operands, which after --flag are a position */
    struct cli_list fen_files;
    struct correction_options correcting;
    struct judge_options judge;
    struct adjudication_options adjudication;
};

extern const struct cli_option adjudicate_option_table[];

/* Whether they go together. If not, that is reported. Settles the control, and opens tablebases. */
bool adjudicate_options_check(struct adjudicate_options *own, struct run *run);

/* Whether they give bare positions, in place of records. */
bool adjudicate_options_have_positions(const struct adjudicate_options *own);

void adjudicate_options_free(struct adjudicate_options *own);

#endif
