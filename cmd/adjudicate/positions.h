/* adjudicate --fen and --fens: who can still mate in a bare position. */
#ifndef CMD_ADJUDICATE_POSITIONS_H
#define CMD_ADJUDICATE_POSITIONS_H

#include "cmd/cli/run.h"
#include "lib/judge/judge.h"

struct position_sources {
    struct cli_list fens;
    struct cli_list files;
};

/* Writes a row for each position, in the order given. */
void positions_judge(struct run *run, const struct position_sources *sources,
                     const struct judge_options *options);

/* Adds a mating line from `position`, in UCI moves between spaces. */
void proof_write(struct position position, const struct move *moves, size_t plies,
                 struct buffer *out);

#endif
