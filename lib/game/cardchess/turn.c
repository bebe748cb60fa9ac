#include "lib/game/cardchess/turn.h"

#include "lib/game/chess/board/moves.h"

MESSAGE(MSG_MUST_PLAY_CARD, "{side} must play a card first");
PLURAL_MESSAGE(MSG_MUST_FINISH_SERIES, "{side} still has {count} move to make for the card {card}",
               "{side} still has {count} moves to make for the card {card}");
MESSAGE(MSG_MUST_RESURRECT, "{side} must put a captured piece back, as in N@{square}");
MESSAGE(MSG_MUST_FREEZE, "{side} must name the piece to freeze");
MESSAGE(MSG_MUST_ANSWER_CHECK, "{side} is in check, and answers with one move and no card");
MESSAGE(MSG_NO_CARD_AFTER_MATE, "no card can be played: {side} is checkmated");
MESSAGE(MSG_NO_CARD_AFTER_STALEMATE, "no card can be played: {side} is stalemated");
MESSAGE(MSG_NO_CARD_NOW, "no card can be played now: {reason}");
MESSAGE(MSG_NO_FREEZE_NOW, "nothing can be frozen now: {reason}");
MESSAGE(MSG_NO_DRAW_YET, "no card can be drawn yet: {reason}");
MESSAGE(MSG_CARD_NOT_NAMED, "the card that is played must be named");
MESSAGE(MSG_NOTHING_TO_RESURRECT, "{side} has no captured piece to resurrect");
MESSAGE(MSG_NO_SQUARE_TO_RESURRECT_ON,
        "{side} has no free square on the first two ranks to resurrect on");
MESSAGE(MSG_FREEZE_LOST_BY_CHECK, "the check ended the turn, so the freeze is lost");
MESSAGE(MSG_KING_NOT_FROZEN, "the king cannot be frozen");
MESSAGE(MSG_NOTHING_TO_FREEZE, "there is no {colour} piece on {square} to freeze");
MESSAGE(MSG_NO_DRAW_IS_DUE, "no card is to be drawn: there is one draw for each card played, and "
                            "none for the answer to a check");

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

static void describe_due(const struct cardchess *s, struct message *out)
{
    const struct message_code *side = colour_word(cardchess_colour(s));

    if (s->phase == PHASE_CARD)
        message_set(out, MSG_MUST_PLAY_CARD, side);
    else if (s->phase == PHASE_MOVE)
        message_set(out, MSG_MUST_FINISH_SERIES, side, s->moves_left, card_name(s->deck.table));
    else if (s->phase == PHASE_DROP)
        message_set(out, MSG_MUST_RESURRECT, side,
                    square_name(bits_first(cardchess_drop_squares(s))).text);
    else if (s->phase == PHASE_FREEZE)
        message_set(out, MSG_MUST_FREEZE, side);
    else
        message_set(out, MSG_MUST_ANSWER_CHECK, side);
}

bool cardchess_refuse_untimely(const struct cardchess *s, enum finding_code code,
                               const struct message_code *refusal, struct finding *why)
{
    struct message due;

    if (!why)
        return false;
    describe_due(s, &due);
    return finding_set(why, code, refusal, &due);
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
    const struct message_code *who = colour_word(cardchess_colour(s));

    if (s->phase != PHASE_FREEZE && !chess_has_move(&s->board))
        return finding_set(why, FINDING_ILLEGAL_CARD,
                           in_check(s) ? MSG_NO_CARD_AFTER_MATE : MSG_NO_CARD_AFTER_STALEMATE, who);
    if (s->phase != PHASE_CARD)
        return cardchess_refuse_untimely(s, FINDING_ILLEGAL_CARD, MSG_NO_CARD_NOW, why);
    if (card == CARD_UNKNOWN)
        return finding_set(why, FINDING_ILLEGAL_CARD, MSG_CARD_NOT_NAMED);
    if (card == CARD_RESURRECT && !has_captured_piece(s))
        return finding_set(why, FINDING_ILLEGAL_CARD, MSG_NOTHING_TO_RESURRECT, who);
    if (card == CARD_RESURRECT && !cardchess_drop_squares(s))
        return finding_set(why, FINDING_ILLEGAL_CARD, MSG_NO_SQUARE_TO_RESURRECT_ON, who);
    return true;
}

bool cardchess_play_card(struct cardchess *s, enum card card, enum hand_visibility visibility,
                         struct finding *why)
{
    struct cardchess after = *s;

    if (!may_play_card(s, card, why))
        return false;
    leave_last_turn(&after);
    if (!deck_play(&after.deck, cardchess_player(s), card, visibility, why))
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
        return finding_set(why, FINDING_ILLEGAL_FREEZE, MSG_FREEZE_LOST_BY_CHECK);
    if (s->phase != PHASE_FREEZE)
        return cardchess_refuse_untimely(s, FINDING_ILLEGAL_FREEZE, MSG_NO_FREEZE_NOW, why);
    if (square == chess_king(&s->board, s->board.turn))
        return finding_set(why, FINDING_ILLEGAL_FREEZE, MSG_KING_NOT_FROZEN);
    if (!(freeze_targets(s) & bit(square)))
        return finding_set(why, FINDING_ILLEGAL_FREEZE, MSG_NOTHING_TO_FREEZE,
                           colour_adjective(s->board.turn), square_name(square).text);
    s->frozen |= bit(square);
    end_card_turn(s);
    return true;
}

bool cardchess_draw(struct cardchess *s, enum card card, struct finding *why)
{
    if (!s->draw_is_due && (s->phase == PHASE_CARD || s->phase == PHASE_ANSWER))
        return finding_set(why, FINDING_ILLEGAL_DRAW, MSG_NO_DRAW_IS_DUE);
    if (!s->draw_is_due)
        return cardchess_refuse_untimely(s, FINDING_ILLEGAL_DRAW, MSG_NO_DRAW_YET, why);
    if (!deck_draw(&s->deck, colour_other(cardchess_player(s)), card, why))
        return false;
    s->draw_is_due = false;
    return true;
}
