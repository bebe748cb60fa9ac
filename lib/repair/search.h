/*
 * Finds the versions of a sheet that are legal to the end. It takes up the most promising version
 * that still stops somewhere, and tries one more edit at each entry before that place.
 */
#ifndef LIB_REPAIR_SEARCH_H
#define LIB_REPAIR_SEARCH_H

#include "lib/repair/page.h"

enum {
    MAX_OPEN = 4096,
    MAX_FOUND = 1024,
};

struct search_limits {
    size_t nodes; /* moves played */
    size_t slips;
    cost_t margin; /* a version that costs this much more than the cheapest is not wanted */
};

/* The kinds of edit, in the order in which they are worth trying. */
enum sweep {
    SWEEP_NEAR,      /* those that the sheet itself hints at */
    SWEEP_UNRELATED, /* any move for any entry, or none */
    SWEEP_PAIR,      /* any two moves between any two entries */
    SWEEP_COUNT,
};

struct task {
    cost_t priority; /* the least goes first */
    uint32_t version;
    enum sweep sweep;
};

struct search {
    struct page *page;
    struct search_limits limits;
    size_t nodes;
    size_t first_fault;
    cost_t bound; /* no version may cost more */
    struct version open[MAX_OPEN];
    size_t open_count;
    struct task tasks[MAX_OPEN * SWEEP_COUNT]; /* a binary heap */
    size_t task_count;
    struct version found[MAX_FOUND];
    size_t found_count;
};

/* Fills `found`. `written` is the version with no edit. */
void search_run(struct search *search, struct page *page, const struct version *written,
                struct search_limits limits);

/* For the sweeps: takes a version whose last edit has been tried, and that was made from `parent`.
 */
void search_take(struct search *search, const struct version *version,
                 const struct version *parent);

static inline bool search_is_spent(const struct search *search)
{
    return search->nodes >= search->limits.nodes;
}

#endif
