/*
 * Mends scoresheet slips: finds the likeliest small edits that make a whole game legal. The answer
 * depends on the sheet and the effort alone. docs/repairs.md gives the method.
 */
#ifndef LIB_REPAIR_REPAIR_H
#define LIB_REPAIR_REPAIR_H

#include "lib/base/result.h"
#include "lib/game/game.h"

enum {
    MAX_SLIPS = 3,       /* in one game */
    MAX_SUGGESTIONS = 5, /* for one game */
    MAX_SHEET_ENTRIES = 2000,
};

/* One move as it is written. Eight bytes from text.data must be readable. */
struct sheet_entry {
    struct slice text;
    uint32_t number; /* the "12." before it; 0 for none, and for a "12..." */
};

struct scoresheet {
    struct position start;
    enum letters letters;
    enum result result;
    const struct sheet_entry *entries;
    size_t count;
};

enum slip_kind {
    SLIP_MISWRITTEN, /* one entry stands for another move */
    SLIP_SWAPPED,    /* the entries of one or more rows are in each other's columns */
    SLIP_LEFT_OUT,   /* a move, or a pair */
    SLIP_DOUBLED,    /* likewise */
    SLIP_STRAY,      /* entries that are no part of the game */
    SLIP_SIGNAL,     /* the kings that an electronic board is shown to tell it the result */
};

/* `written` entries from `entry` stand where `played` moves from `ply` belong; both from 0. */
struct slip {
    enum slip_kind kind;
    size_t entry;
    size_t written;
    size_t ply;
    size_t played;
};

struct suggestion {
    struct slip slips[MAX_SLIPS]; /* in the order of the game */
    size_t slip_count;
    const struct move *moves; /* the whole mended game */
    size_t move_count;
    double chance; /* that this is what was played, from 0 to 1 */
    /* The logarithm of how unlikely the sheet makes it, however well or badly it is played. */
    double misfit;
};

struct suggestions {
    struct suggestion items[MAX_SUGGESTIONS]; /* the likeliest first */
    size_t count;
    bool clear; /* the first is so far ahead that it may be applied unasked */
};

enum repair_effort {
    REPAIR_QUICK, /* one slip, and never clear */
    REPAIR_THOROUGH,
};

bool repair_is_supported(const struct game *game);

/* The memory of a search, for one thread. NULL when out of memory. */
struct repairer;
struct repairer *repairer_new(void);
void repairer_free(struct repairer *repairer);

/*
 * Valid until the next call. There are none for a legal game, for one of more than
 * MAX_SHEET_ENTRIES entries, and for a game that is not repair_is_supported().
 */
const struct suggestions *repair_suggest(struct repairer *repairer, const struct scoresheet *sheet,
                                         enum repair_effort effort);

#endif
