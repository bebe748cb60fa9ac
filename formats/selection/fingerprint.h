/* What tells one game from another, whatever its notation, comments and layout. */
#ifndef FORMATS_SELECTION_FINGERPRINT_H
#define FORMATS_SELECTION_FINGERPRINT_H

#include "formats/export/date.h"
#include "formats/record/reading.h"
#include "lib/event/reported/game_report.h"

enum fingerprint_name {
    PRINT_WHITE,
    PRINT_BLACK,
    PRINT_EVENT,
    PRINT_SITE,
    PRINT_NAME_COUNT,
};

enum {
    /* Tags such as UTCTime and Board, in which two records of one game cannot differ. */
    PRINT_MARK_COUNT = 9
};

/* Whatever a record does not say is zero. */
struct game_facts {
    struct tag_date date;
    struct round_label round;
    struct outcome outcome;
    uint32_t plies;
    uint32_t marks[PRINT_MARK_COUNT]; /* hashes */
};

struct fingerprint {
    uint64_t moves[2]; /* a hash of the kind, the start and the main line */
    struct game_facts facts;
    struct slice names[PRINT_NAME_COUNT];
};

/* Adds the game's fingerprint to `out` as bytes, which may go to another thread. */
void fingerprint_write(const struct reading *reading, struct buffer *out);

/* The names point into `bytes`. */
struct fingerprint fingerprint_read(struct slice bytes);

#endif
