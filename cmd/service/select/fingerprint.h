/*
 * A game's fingerprint: the data by which duplicates are found, whatever the record's notation,
 * comments and layout.
 */
#ifndef CMD_SERVICE_SELECT_FINGERPRINT_H
#define CMD_SERVICE_SELECT_FINGERPRINT_H

#include "formats/record/reading.h"
#include "lib/base/date.h"
#include "lib/event/reported/game_report.h"

enum fingerprint_name {
    FINGERPRINT_WHITE,
    FINGERPRINT_BLACK,
    FINGERPRINT_EVENT,
    FINGERPRINT_SITE,
    FINGERPRINT_NAME_COUNT,
};

enum {
    /* Tags such as UTCTime and Board, in which two records of one game cannot differ. */
    FINGERPRINT_TAG_COUNT = 9
};

/* Whatever a record does not say is zero. */
struct game_facts {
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
};

/* Adds the game's fingerprint to `out` as bytes, which may go to another thread. */
void fingerprint_write(const struct reading *reading, struct buffer *out);

/* The names point into `bytes`. */
struct fingerprint fingerprint_read(struct slice bytes);

#endif
