/* The course of a turn: a card, its moves, its ice, and a draw. */
#ifndef LIB_GAME_CARDCHESS_TURN_H
#define LIB_GAME_CARDCHESS_TURN_H

#include "lib/game/cardchess/deck.h"
#include "lib/game/chess/board/board.h"

static inline enum colour cardchess_colour(const struct cardchess *s)
{
    return s->phase == PHASE_FREEZE ? colour_other(s->board.turn) : s->board.turn;
}

/* The player to move, by the colour that they had at the start. */
static inline enum colour cardchess_player(const struct cardchess *s)
{
    return s->swapped ? colour_other(cardchess_colour(s)) : cardchess_colour(s);
}

/* Each leaves *s as it was if it fails. `why` may be NULL. */
bool cardchess_play_card(struct cardchess *s, enum card card, enum hand_visibility visibility,
                         struct finding *why);
bool cardchess_freeze(struct cardchess *s, int square, struct finding *why);
bool cardchess_draw(struct cardchess *s, enum card card, struct finding *why);

/* `move` is one of cardchess_list_moves(). */
void cardchess_play(struct cardchess *s, struct move move);

/* Gives the turn to the colour that the board has to move. */
void cardchess_begin_turn(struct cardchess *s);

/* Empty while a card or a freeze is due. `out` has room for MAX_MOVES. */
size_t cardchess_list_moves(const struct cardchess *s, struct move *out);

/* The pieces of the colour to move that ice holds now. */
uint64_t cardchess_held_by_ice(const struct cardchess *s);

/* Those of `ice` that `move` would have to shift. */
uint64_t cardchess_ice_against(uint64_t ice, struct move move);

/* The free squares on which the colour to move may put a piece back. */
uint64_t cardchess_drop_squares(const struct cardchess *s);
struct move cardchess_drop(const struct cardchess *s, enum piece piece, int square);

/* Sets *why to `refusal`, whose one argument is what the player has yet to do. Always false. */
bool cardchess_refuse_untimely(const struct cardchess *s, enum finding_code code,
                               const struct message_code *refusal, struct finding *why);

#endif
