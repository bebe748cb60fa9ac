/*
 * Searches for versions of a scoresheet that are legal to the end. A version is the sheet with a
 * few edits. The search takes the most promising version that still has an illegal move, and tries
 * one more edit at each entry before that move.
 */
#ifndef LIB_REPAIR_SEARCH_H
#define LIB_REPAIR_SEARCH_H

#include "lib/repair/scoresheet.h"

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
enum edit_group {
    EDITS_NEAR,      /* those that the sheet itself hints at */
    EDITS_UNRELATED, /* any move for any entry, or none */
    EDITS_PAIR,      /* any two moves between any two entries */
    EDIT_GROUP_COUNT,
};

struct repair_task {
    cost_t priority; /* the least goes first */
    uint32_t version;
    enum edit_group group;
};

struct repair_search {
    struct parsed_scoresheet *parsed;
    struct search_limits limits;
    size_t nodes;
    size_t first_fault;
    cost_t bound; /* no version may cost more */
    struct sheet_version open[MAX_OPEN];
    size_t open_count;
    struct repair_task tasks[MAX_OPEN * EDIT_GROUP_COUNT]; /* a binary heap */
    size_t task_count;
    struct sheet_version found[MAX_FOUND];
    size_t found_count;
};

/* Fills `found`. `written` is the version with no edit. */
void search_run(struct repair_search *search, struct parsed_scoresheet *parsed,
                const struct sheet_version *written, struct search_limits limits);

/* For edits_try(): takes a version that was made from `parent` by one more edit. */
void search_take(struct repair_search *search, const struct sheet_version *version,
                 const struct sheet_version *parent);

static inline bool search_is_spent(const struct repair_search *search)
{
    return search->nodes >= search->limits.nodes;
}

#endif
