/* Ways to split a group of contestants who are still tied. */
#ifndef LIB_STANDINGS_TIEBREAK_GROUP_H
#define LIB_STANDINGS_TIEBREAK_GROUP_H

#include "lib/standings/tiebreak_value.h"

/* A place in the order. */
struct tied_place {
    int who;
    bool ahead_of_next;        /* a split falls between this slot and the next */
    int64_t key;               /* scratch */
    int64_t best_possible_key; /* scratch */
};

/* Neighbouring slots with no split between them. Splitting reorders them, best first. */
struct tied_group {
    struct tied_place *places;
    int count;
};

/* Moves the slots up to the next split from *rest to *group. False when none is left. */
bool tied_group_next(struct tied_group *rest, struct tied_group *group);

struct tiebreak_sorter {
    struct tiebreak_calculator *calculator;
    uint64_t seed; /* for lots */
    struct head_to_head *head_to_head;
    int64_t group_number;
};

/* Borrows the gauge. False when out of memory; the splitter is to be freed either way. */
bool tiebreak_sorter_init(struct tiebreak_sorter *sorter, struct tiebreak_calculator *calculator,
                          uint64_t seed);
void tiebreak_sorter_free(struct tiebreak_sorter *sorter);

/* Applies the gauge's tie-break. */
void tiebreak_sorter_apply(struct tiebreak_sorter *sorter, struct tied_group group);

#endif
