/* A card chess position: a chess board, the cards, and how far the turn has come. */
#ifndef LIB_GAME_CARDCHESS_STATE_H
#define LIB_GAME_CARDCHESS_STATE_H

#include "lib/game/cardchess/deck.h"
#include "lib/game/chess/board/board.h"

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

static inline enum colour cardchess_colour(const struct cardchess *s)
{
    return s->phase == PHASE_FREEZE ? colour_other(s->board.turn) : s->board.turn;
}

/* The player to move, by the colour that they had at the start. */
static inline enum colour cardchess_player(const struct cardchess *s)
{
    return s->swapped ? colour_other(cardchess_colour(s)) : cardchess_colour(s);
}

#endif
