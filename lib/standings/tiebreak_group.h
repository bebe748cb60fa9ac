/* Applies one tie-break to a group that is still tied, which sorts it into smaller groups. */
#ifndef LIB_STANDINGS_TIEBREAK_GROUP_H
#define LIB_STANDINGS_TIEBREAK_GROUP_H

#include "lib/standings/tiebreak_value.h"

/* A place in the order. */
struct tied_place {
    int who;
    bool ahead_of_next;        /* a group ends here */
    int64_t key;               /* what the current step sorts by */
    int64_t best_possible_key; /* in a direct encounter, by winning the missing games */
};

/* Neighbouring places that no tie-break has separated yet. */
struct tied_group {
    struct tied_place *places;
    int count;
};

/* Moves the first group from *rest to *group. False when none is left. */
bool tied_group_next(struct tied_group *rest, struct tied_group *group);

struct tiebreak_sorter {
    struct tiebreak_calculator *calculator;
    uint64_t seed;                     /* for lots */
    struct head_to_head *head_to_head; /* by row */
    int64_t group_number; /* counts the direct encounters, to mark the members of each */
};

/* Borrows the calculator. False when out of memory; the sorter is to be freed either way. */
bool tiebreak_sorter_init(struct tiebreak_sorter *sorter, struct tiebreak_calculator *calculator,
                          uint64_t seed);
void tiebreak_sorter_free(struct tiebreak_sorter *sorter);

/* Sorts the group by the calculator's tie-break, best first, and marks where it is separated. */
void tiebreak_sorter_apply(struct tiebreak_sorter *sorter, struct tied_group group);

#endif
