#include "lib/game/cardchess/turn.h"

#include "lib/game/chess/board/moves.h"

static bool in_check(const struct cardchess *s)
{
    return chess_checkers(&s->board, s->board.turn) != 0;
}

static bool has_captured_piece(const struct cardchess *s)
{
    for (enum piece piece = PAWN; piece < KING; piece++)
        if (s->captured[s->board.turn][piece])
            return true;
    return false;
}

static uint64_t freeze_targets(const struct cardchess *s)
{
    return s->board.by_colour[s->board.turn] & ~s->board.by_piece[KING];
}

uint64_t cardchess_drop_squares(const struct cardchess *s)
{
    uint64_t home = home_rank(s->board.turn);

    return (home | step_forward(s->board.turn, home)) & ~chess_occupied(&s->board);
}

struct move cardchess_drop(const struct cardchess *s, enum piece piece, int square)
{
    return (struct move){
        .from = (uint8_t)square,
        .to = (uint8_t)square,
        .piece = (uint8_t)piece,
        .becomes = (uint8_t)piece,
        .flags = MOVE_DROP,
        .player = (uint8_t)cardchess_player(s),
    };
}

uint64_t cardchess_held_by_ice(const struct cardchess *s)
{
    return s->phase == PHASE_MOVE ? s->frozen & s->board.by_colour[s->board.turn] : 0;
}

uint64_t cardchess_ice_against(uint64_t ice, struct move move)
{
    return ice & (bit(move.from) | (move.flags & MOVE_CASTLE ? bit(move.to) : 0));
}

static size_t list_drops(const struct cardchess *s, struct move *out)
{
    size_t count = 0;

    for (enum piece piece = PAWN; piece < KING; piece++)
        if (s->captured[s->board.turn][piece])
            for (uint64_t squares = cardchess_drop_squares(s); squares;)
                out[count++] = cardchess_drop(s, piece, bits_pop(&squares));
    return count;
}

size_t cardchess_list_moves(const struct cardchess *s, struct move *out)
{
    if (s->phase == PHASE_DROP)
        return list_drops(s, out);
    if (s->phase != PHASE_MOVE && s->phase != PHASE_ANSWER)
        return 0;

    uint64_t ice = cardchess_held_by_ice(s);
    size_t all = chess_list_moves(&s->board, out);
    size_t count = 0;

    for (size_t i = 0; i < all; i++)
        if (!cardchess_ice_against(ice, out[i])) {
            out[count] = out[i];
            out[count++].player = (uint8_t)cardchess_player(s);
        }
    return count;
}

bool cardchess_explain_due(const struct cardchess *s, struct finding *why)
{
    const char *who = colour_title(cardchess_colour(s));

    if (s->phase == PHASE_CARD)
        legacy_finding_append(why, "%s must play a card first", who);
    else if (s->phase == PHASE_MOVE)
        legacy_finding_append(why, "%s still has %d move%s to make for the card %s", who,
                              s->moves_left, s->moves_left == 1 ? "" : "s",
                              card_name(s->deck.table));
    else if (s->phase == PHASE_DROP)
        legacy_finding_append(why, "%s must put a captured piece back, as in N@%s", who,
                              square_name(bits_first(cardchess_drop_squares(s))).text);
    else if (s->phase == PHASE_FREEZE)
        legacy_finding_append(why, "%s must name the piece to freeze", who);
    else
        legacy_finding_append(why, "%s is in check, and answers with one move and no card", who);
    return false;
}

void cardchess_begin_turn(struct cardchess *s)
{
    s->phase = in_check(s) ? PHASE_ANSWER : PHASE_CARD;
    s->moves_left = 0;
}

static void end_card_turn(struct cardchess *s)
{
    cardchess_begin_turn(s);
    s->draw_is_due = true;
}

/* A record may leave its draws out. The card is then drawn unseen when the game goes on. */
static void leave_last_turn(struct cardchess *s)
{
    if (s->draw_is_due)
        cardchess_draw(s, CARD_UNKNOWN, NULL);
    s->has_scouted = false;
}

static void ask_for_move(struct cardchess *s)
{
    struct move moves[MAX_MOVES];

    s->phase = PHASE_MOVE;
    if (cardchess_held_by_ice(s) && !cardchess_list_moves(s, moves))
        s->frozen &= ~cardchess_held_by_ice(s);
}

static bool may_play_card(const struct cardchess *s, enum card card, struct finding *why)
{
    const char *who = colour_title(cardchess_colour(s));

    if (s->phase != PHASE_FREEZE && !chess_has_move(&s->board))
        return legacy_finding_set(why, FINDING_ILLEGAL_CARD, "no card can be played: %s is %s", who,
                                  in_check(s) ? "checkmated" : "stalemated");
    if (s->phase != PHASE_CARD) {
        legacy_finding_set(why, FINDING_ILLEGAL_CARD, "no card can be played now: ");
        return cardchess_explain_due(s, why);
    }
    if (card == CARD_UNKNOWN)
        return legacy_finding_set(why, FINDING_ILLEGAL_CARD,
                                  "the card that is played must be named");
    if (card == CARD_RESURRECT && !has_captured_piece(s))
        return legacy_finding_set(why, FINDING_ILLEGAL_CARD,
                                  "%s has no captured piece to resurrect", who);
    if (card == CARD_RESURRECT && !cardchess_drop_squares(s))
        return legacy_finding_set(why, FINDING_ILLEGAL_CARD,
                                  "%s has no free square on the first two ranks to resurrect on",
                                  who);
    return true;
}

bool cardchess_play_card(struct cardchess *s, enum card card, struct finding *why)
{
    struct cardchess after = *s;

    if (!may_play_card(s, card, why))
        return false;
    leave_last_turn(&after);
    if (!deck_play(&after.deck, cardchess_player(s), card, why))
        return false;

    *s = after;
    if (card == CARD_SWAP) {
        s->swapped = !s->swapped;
        end_card_turn(s);
    } else if (card == CARD_RESURRECT) {
        s->phase = PHASE_DROP;
    } else {
        s->moves_left = card == CARD_THREE ? 3 : card == CARD_TWO ? 2 : 1;
        ask_for_move(s);
    }
    return true;
}

/* Hands the board back to the colour that has just moved, if its series goes on. */
static bool continue_series(struct cardchess *s)
{
    struct chess again = s->board;

    if (--s->moves_left == 0 || in_check(s))
        return false;
    chess_pass(&again);
    again.reversible_plies = s->board.reversible_plies;
    if (!chess_has_move(&again))
        return false;
    s->board = again;
    ask_for_move(s);
    return true;
}

void cardchess_play(struct cardchess *s, struct move move)
{
    enum colour us = s->board.turn;

    leave_last_turn(s);
    if (move.taken)
        s->captured[colour_other(us)][chess_piece_at(&s->board, bits_first(move.taken))]++;
    s->frozen &= ~move.taken & ~bit(move.from);
    chess_play(&s->board, move);

    if (s->phase == PHASE_DROP) {
        s->captured[us][move.piece]--;
        end_card_turn(s);
        return;
    }
    if (s->phase == PHASE_MOVE && continue_series(s))
        return;

    s->frozen &= ~s->board.by_colour[us];
    if (s->phase == PHASE_ANSWER) {
        cardchess_begin_turn(s);
    } else if (s->deck.table == CARD_FREEZE && !in_check(s) && freeze_targets(s)) {
        s->phase = PHASE_FREEZE;
    } else {
        s->has_scouted = s->deck.table == CARD_SCOUT && !in_check(s);
        end_card_turn(s);
    }
}

bool cardchess_freeze(struct cardchess *s, int square, struct finding *why)
{
    if (s->phase == PHASE_ANSWER && s->deck.table == CARD_FREEZE && s->draw_is_due)
        return legacy_finding_set(why, FINDING_ILLEGAL_FREEZE,
                                  "the check ended the turn, so the freeze is lost");
    if (s->phase != PHASE_FREEZE) {
        legacy_finding_set(why, FINDING_ILLEGAL_FREEZE, "nothing can be frozen now: ");
        return cardchess_explain_due(s, why);
    }
    if (square == chess_king(&s->board, s->board.turn))
        return legacy_finding_set(why, FINDING_ILLEGAL_FREEZE, "the king cannot be frozen");
    if (!(freeze_targets(s) & bit(square)))
        return legacy_finding_set(why, FINDING_ILLEGAL_FREEZE,
                                  "there is no %s piece on %s to freeze",
                                  colour_name(s->board.turn), square_name(square).text);
    s->frozen |= bit(square);
    end_card_turn(s);
    return true;
}

bool cardchess_draw(struct cardchess *s, enum card card, struct finding *why)
{
    if (!s->draw_is_due && (s->phase == PHASE_CARD || s->phase == PHASE_ANSWER))
        return legacy_finding_set(
            why, FINDING_ILLEGAL_DRAW,
            "no card is to be drawn: there is one draw for each card played, and "
            "none for the answer to a check");
    if (!s->draw_is_due) {
        legacy_finding_set(why, FINDING_ILLEGAL_DRAW, "no card can be drawn yet: ");
        return cardchess_explain_due(s, why);
    }
    if (!deck_draw(&s->deck, colour_other(cardchess_player(s)), card, why))
        return false;
    s->draw_is_due = false;
    return true;
}
