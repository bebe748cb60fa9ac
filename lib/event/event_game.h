/* One game and its result. An event, the reported games and the standings all use these types. */
#ifndef LIB_EVENT_EVENT_GAME_H
#define LIB_EVENT_EVENT_GAME_H

#include <stdint.h>

#include "lib/base/message.h"
#include "lib/base/result.h"

/* What a game, a match or a round without one brought one side. */
enum entry_kind {
    ENTRY_BLANK,   /* absent from a past round, present for a future one */
    ENTRY_PENDING, /* paired, and the result is not in */
    ENTRY_WIN,
    ENTRY_DRAW,
    ENTRY_LOSS,
    ENTRY_FORFEIT_WIN,
    ENTRY_FORFEIT_LOSS,
    ENTRY_PAIRING_BYE,
    ENTRY_FULL_BYE,
    ENTRY_HALF_BYE,
    ENTRY_ZERO_BYE, /* also a round robin's rest day */
};

enum {
    ENTRY_KIND_COUNT = ENTRY_ZERO_BYE + 1
};

/* How often each kind occurred. */
struct result_counts {
    uint32_t of[ENTRY_KIND_COUNT];
};

/* What is special about one side of a game. */
enum game_flag {
    GAME_UNRATED = 1,   /* played, but too short to rate */
    GAME_ADJOURNED = 2, /* still ENTRY_PENDING, and a draw for pairing only */
    GAME_NO_COLOUR = 4, /* a forfeit for which this side was given no colour */
    /* Only the score of the match is known. The game's result is just one way to make that up. */
    GAME_FROM_SCORE = 8,
};

/* All by colour. Each side has its own result, because an arbiter may rule 0-0 or 1/2-0. */
struct event_game {
    int players[COLOUR_COUNT];   /* starting numbers in an event; spellings in reported games */
    uint8_t kinds[COLOUR_COUNT]; /* enum entry_kind */
    uint8_t flags[COLOUR_COUNT]; /* enum game_flag */
};

/* The colour that somebody had, where there may be none. */
enum seat {
    SEAT_NONE,
    SEAT_WHITE,
    SEAT_BLACK,
};

static inline enum seat seat_other(enum seat seat)
{
    if (seat == SEAT_NONE)
        return SEAT_NONE;
    return seat == SEAT_WHITE ? SEAT_BLACK : SEAT_WHITE;
}

static inline enum seat event_game_seat(const struct event_game *game, enum colour side)
{
    if (game->flags[side] & GAME_NO_COLOUR)
        return SEAT_NONE;
    return side == WHITE ? SEAT_WHITE : SEAT_BLACK;
}

static inline bool entry_kind_is_played(enum entry_kind kind)
{
    return kind == ENTRY_WIN || kind == ENTRY_DRAW || kind == ENTRY_LOSS;
}

static inline bool entry_kind_is_forfeit(enum entry_kind kind)
{
    return kind == ENTRY_FORFEIT_WIN || kind == ENTRY_FORFEIT_LOSS;
}

static inline bool entry_kind_is_bye(enum entry_kind kind)
{
    return kind >= ENTRY_PAIRING_BYE;
}

/* "half-point bye" and the like. */
const struct message_code *entry_kind_name(enum entry_kind kind);

/* What a result is for the player of `colour`; ENTRY_PENDING when there is none. */
enum entry_kind outcome_entry(struct outcome outcome, enum colour colour);

/* "1-0", "+/-", "*" and so on. */
const char *entries_result_name(enum entry_kind white, enum entry_kind black);

#endif
