/* What a card chess position consists of: a board, the cards, and how far the turn has come. */
#ifndef LIB_GAME_STATE_CARDCHESS_H
#define LIB_GAME_STATE_CARDCHESS_H

#include "lib/game/state/chess.h"

enum card {
    CARD_ONE,
    CARD_TWO,
    CARD_THREE,
    CARD_SWAP,
    CARD_FREEZE,
    CARD_RESURRECT,
    CARD_SCOUT,
    CARD_UNKNOWN, /* one that the record does not name */
};

enum {
    CARD_KINDS = CARD_UNKNOWN
};

struct deck {
    uint8_t held[COLOUR_COUNT][CARD_KINDS + 1]; /* by player, then card */
    bool is_known[COLOUR_COUNT];                /* the record gives this player's deal */
    uint8_t seen[CARD_KINDS + 1];               /* out of the pile since the last shuffle */
    uint8_t pile;                               /* the cards left to draw */
    uint8_t table;                              /* enum card: the one played last */
    uint32_t draws;
};

/* What is due from the colour to move. */
enum phase {
    PHASE_CARD,
    PHASE_MOVE,   /* one of the card's moves */
    PHASE_DROP,   /* the piece of a resurrection */
    PHASE_FREEZE, /* the target; the board has the other colour to move already */
    PHASE_ANSWER, /* the one move out of check */
};

struct cardchess {
    struct chess board;
    uint64_t frozen;
    uint8_t captured[COLOUR_COUNT][KING]; /* by colour, then piece */
    struct deck deck;
    uint8_t phase;      /* enum phase */
    uint8_t moves_left; /* of the card on the table */
    bool swapped;       /* the players have each other's first colour */
    bool draw_is_due;   /* to the player who is not to move, whose turn has just ended */
    bool has_scouted;   /* that turn was a scout, carried out in full */
};

#endif
