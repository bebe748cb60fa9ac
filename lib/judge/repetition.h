/* Positions that stand more than once in a line. */
#ifndef LIB_JUDGE_REPETITION_H
#define LIB_JUDGE_REPETITION_H

#include "lib/game/line.h"

#define NO_PLY SIZE_MAX

/* Working memory that counts keys. All zeros is ready. */
struct repetition_table {
    struct repetition_slot *slots;
    size_t capacity;
    size_t mask;
    bool failed; /* memory ran out, so a repetition may have been missed */
};

void repetition_table_free(struct repetition_table *table);

/* The first ply from `from` to `to` after which a position stands `times` times, or NO_PLY. */
size_t repetition_find(struct repetition_table *table, const struct line *line, size_t from,
                       size_t to, int times);

/* How often `position` has stood in the line, up to and with the position after `ply`. */
int repetition_count(const struct line *line, size_t ply, const struct position *position);

#endif
