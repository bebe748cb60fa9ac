/* A block of input, with the output and findings of its games. */
#ifndef CMD_FILTER_BLOCK_H
#define CMD_FILTER_BLOCK_H

#include "formats/record/kind.h"
#include "formats/record/scanner.h"
#include "formats/record/separator.h"

/* What one game, or one gap between games, has left in its block's buffers. */
struct piece_result {
    size_t number; /* 0 for a gap */
    size_t line;
    size_t output_end, note_end, findings_end;
    struct record_end end;
    const struct game *assumed_kind; /* of a record that shows none itself, else NULL */
    bool is_passed;                  /* its output is the record itself, perhaps edited */
    bool is_blank;
};

/* All zeros is ready. One thread reuses it for block after block. */
struct block {
    /* From the reader. */
    size_t turn;
    size_t source; /* counted from 1 */
    struct buffer file;
    struct buffer text;
    double progress;
    struct finding source_finding; /* on the source as a whole, unless its code is FINDING_NONE */
    enum scan_edge edge;
    bool is_last;
    bool is_standard_input;
    bool must_hold_games; /* it was named, or its name says so */

    bool failed; /* for want of memory, at any step */

    /* From the joiner, once the cut before the block is confirmed. */
    bool opens_source;
    struct scan_result scan; /* valid only while the jobs run */
    size_t games_before, lines_before;
    struct previous_kind previous_kind;

    /* From the jobs. */
    struct piece_result *results;
    size_t result_count, result_capacity;
    size_t written_count; /* of the results, by job_write_if_long(); `output` begins after them */
    struct buffer output, notes;
    struct buffer findings; /* see packed_finding.h */
    struct buffer rules;    /* the names of the sets in force, each ended by a NUL */
};

/* Updates *previous_kind from the last piece that tells a kind, from `first` to before `end`. */
void block_find_previous_kind(const struct block *block, size_t first, size_t end,
                              struct previous_kind *previous_kind);

/* Adds `name` to such a list of names, unless it is there. */
void block_add_rule_name(struct buffer *names, const char *name);

/* Sets source_finding: the source holds no games. */
void block_refuse_source(struct block *block, const struct message_code *what_it_is);

void block_free(struct block *block);

#endif
