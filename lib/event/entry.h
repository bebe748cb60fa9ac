/*
 * A round as one player saw it: the opponent, the colour and the result, as in a crosstable.
 * Entries are not stored. Each is worked out from the round's matches and byes, in constant time.
 */
#ifndef LIB_EVENT_ENTRY_H
#define LIB_EVENT_ENTRY_H

#include "lib/event/event_game.h"

struct event;
struct player;

struct event_entry {
    int opponent; /* 0 for none */
    int board;    /* as it was published; 0 when that is not known */
    enum seat seat;
    enum entry_kind kind;
    uint16_t game_count; /* of the player's match; 0 without one */
    bool has_results;    /* some game of the match has one */
    bool is_from_score;  /* GAME_FROM_SCORE */
    bool unrated;        /* GAME_UNRATED */
    bool adjourned;      /* GAME_ADJOURNED */
    bool advances;       /* DECISION_ADVANCES */
    bool unopposed;      /* as in struct bye */
};

/*
 * The player's bye, or their match as a whole: it has the colour of its first game, and no result
 * until every game has one. Any starting number and any round may be asked for; where there is
 * nothing, the entry is ENTRY_BLANK.
 */
struct event_entry event_entry(const struct event *event, int number, int round);

/* The same for game `index` of the match, which is less than its `game_count`. */
struct event_entry event_game_entry(const struct event *event, int number, int round, int index);

/* The last round in which the player has a match or a bye; 0 for none. */
int event_last_entry(const struct event *event, int number);

/* Whether the player is to be paired in `round`, which is still to come. */
bool event_expects(const struct event *event, const struct player *player, int round);

/* A game over the board with a result. */
static inline bool entry_is_played(struct event_entry entry)
{
    return entry_kind_is_played(entry.kind);
}

static inline bool entry_is_forfeit(struct event_entry entry)
{
    return entry_kind_is_forfeit(entry.kind);
}

/* A game over the board, with a result or still without. */
static inline bool entry_is_game(struct event_entry entry)
{
    return entry_is_played(entry) || entry.kind == ENTRY_PENDING;
}

/* The player won by forfeit against nobody, as on a board that the other team left empty. */
static inline bool entry_is_unopposed_win(struct event_entry entry)
{
    return entry.unopposed && entry.kind == ENTRY_PAIRING_BYE;
}

/* The player took part in the round's pairing: a game, a forfeit or the pairing bye. */
static inline bool entry_was_paired(struct event_entry entry)
{
    return entry.opponent != 0 || entry.kind == ENTRY_PAIRING_BYE;
}

#endif
