/* Ways to split a group of contestants who are still tied. */
#ifndef LIB_EVENT_STANDINGS_SPLIT_H
#define LIB_EVENT_STANDINGS_SPLIT_H

#include "lib/event/standings/gauge.h"

/* A place in the order. */
struct slot {
    int who;
    bool ahead_of_next; /* a split falls between this slot and the next */
    int64_t key;        /* scratch */
    int64_t ceiling;    /* scratch */
};

/* Neighbouring slots with no split between them. Splitting reorders them, best first. */
struct group {
    struct slot *slots;
    int count;
};

/* Moves the slots up to the next split from *rest to *group. False when none is left. */
bool group_next(struct group *rest, struct group *group);

struct splitter {
    struct gauge *gauge;
    uint64_t seed; /* for lots */
    struct meeting *meetings;
    int64_t stamp;
};

/* Borrows the gauge. False when out of memory; the splitter is to be freed either way. */
bool splitter_init(struct splitter *splitter, struct gauge *gauge, uint64_t seed);
void splitter_free(struct splitter *splitter);

/* Applies the gauge's tie-break. */
void splitter_split(struct splitter *splitter, struct group group);

#endif
