/*
 * A game's key is one word of text with what tells its record from that of another game between
 * the same players: the moves, the starting times and the ids. It is the column `game_key` of
 * `adjudicate`, so that a row counts exactly as its record does.
 *
 * It has parts with dots between them. Each starts with a letter that says what it is, and a reader
 * passes over those that it does not know. Numbers are written in base 64.
 */
#ifndef LIB_EVENT_REPORTED_GAME_KEY_H
#define LIB_EVENT_REPORTED_GAME_KEY_H

#include "lib/base/buffer.h"

/* How a report's kind of game is known. */
enum kind_evidence {
    KIND_EVIDENCE_NONE,    /* it does not say */
    KIND_EVIDENCE_ASSUMED, /* a record with no moves, which was read as chess */
    KIND_EVIDENCE_GUESSED, /* from its moves, or from the game before it */
    KIND_EVIDENCE_NAMED,
};

/* Each is compared only with its like, because one tag's zone or numbering is not another's. */
enum game_stamp {
    STAMP_UTC_DATE,
    STAMP_UTC_TIME,
    STAMP_TIME,
    STAMP_START_TIME,
    STAMP_GAME_START_TIME,
    STAMP_SHEET_TIME,
    STAMP_GAME_ID,
    STAMP_FICS_NUMBER,
    STAMP_LINK,
    STAMP_GAME_URL,
    STAMP_SITE_URL,
    STAMP_DATE_TEXT, /* a date that may be read in two ways, such as 03/04/2020 */
    STAMP_COUNT,
};

/* Whatever is not known is zero or empty. The slices are borrowed. */
struct game_key {
    enum kind_evidence kind;
    bool unsound;
    uint32_t start_hash; /* of the first position */
    uint32_t line_hash;  /* of all the moves, exactly */
    struct slice moves;  /* a game_key_digit() for each legal half-move */
    struct slice unread; /* and one for each that is written after a fault */
    uint64_t stamps[STAMP_COUNT];
    uint64_t match; /* the same in the games that say that they are one match */
    int match_game; /* which game of its match it says it is, from 1 */
    int stage;      /* 0, or 1 more than the enum stage_kind of a game that only breaks a tie */
};

#define GAME_KEY_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_~"

/* The character for a number, of which the low six bits count. */
static inline char game_key_digit(uint64_t number)
{
    return GAME_KEY_DIGITS[number % (sizeof(GAME_KEY_DIGITS) - 1)];
}

enum {
    GAME_KEY_MAX_MATCH_GAME = 9999
};

/* A key's `match` from a hash: never 0. */
static inline uint64_t game_key_match(uint64_t hash)
{
    return hash >> 16 | 1;
}

/* A key's `stage` from a tag or a cell; 0 if that names none. */
int game_key_stage_named(struct slice text);

/* What a tag or a cell gives for `stamp`; 0 if it gives nothing. */
uint64_t game_stamp_parse(enum game_stamp stamp, struct slice text);

/* False for no stamp, and for one of a text that could not be read as a time. */
bool game_stamp_is_time(uint64_t stamp);

/* Whether both are known and cannot be one game's. 10:00 agrees with 10:00:23. */
bool game_stamps_differ(uint64_t a, uint64_t b);

void game_key_write(const struct game_key *key, struct buffer *out);

/* Whether a written key has a `match`. */
bool game_key_names_match(struct slice text);

/* The `stage` of a written key. */
int game_key_stage(struct slice text);

/* Borrows from `text`. What is no key reads as all zeros. */
struct game_key game_key_parse(struct slice text);

#endif
