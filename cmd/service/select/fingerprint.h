/*
 * A game's fingerprint: the data by which duplicates are found, whatever the record's notation,
 * comments and layout.
 */
#ifndef CMD_SERVICE_SELECT_FINGERPRINT_H
#define CMD_SERVICE_SELECT_FINGERPRINT_H

#include "formats/record/reading.h"
#include "lib/base/date.h"
#include "lib/event/reported/game_report.h"
#include "lib/event/reported/same_game.h"

enum fingerprint_name {
    FINGERPRINT_WHITE,
    FINGERPRINT_BLACK,
    FINGERPRINT_EVENT,
    FINGERPRINT_SITE,
    FINGERPRINT_NAME_COUNT,
};

enum {
    /* Tags such as EndTime and Board. Where they differ, there is doubt, and both records stay. */
    FINGERPRINT_TAG_COUNT = 5
};

/* Whatever a record does not say is zero. */
struct game_facts {
    const struct game *kind;
    uint64_t pairing; /* a hash of the numbered round and both players, if it has them */
    uint64_t event;   /* from event_name_hash() */
    struct date date;
    struct round_label round;
    struct outcome outcome;
    uint32_t plies;
    uint32_t tag_hashes[FINGERPRINT_TAG_COUNT]; /* hashes */
};

struct fingerprint {
    uint64_t moves[2]; /* a hash of the kind, the start and the main line */
    struct game_facts facts;
    struct slice names[FINGERPRINT_NAME_COUNT];
    struct slice key; /* see game_key.h */
};

/* Adds the game's fingerprint to `out` as bytes, which may go to another thread. */
void fingerprint_write(const struct reading *reading, struct buffer *out);

/* The names and the key point into `bytes`. */
struct fingerprint fingerprint_read(struct slice bytes);

#endif
