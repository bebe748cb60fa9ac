#include "lib/game/cardchess/text.h"

#include "lib/game/cardchess/turn.h"
#include "lib/game/chess/san.h"
#include "lib/game/diagram.h"

MESSAGE(MSG_KING_NOT_RESURRECTED, "a king cannot be resurrected");
MESSAGE(MSG_NO_SUCH_CAPTURED_PIECE, "{side} has no captured {piece} to resurrect");
MESSAGE(MSG_DROP_SQUARE_TAKEN, "{square} is not free");
MESSAGE(MSG_DROP_OFF_HOME_RANKS,
        "a {colour} piece returns on rank {rank} or {next_rank}, not on {square}");
MESSAGE(MSG_PIECE_IS_FROZEN, "the {piece} on {square} is frozen");
MESSAGE(MSG_DROP_WITHOUT_CARD, "only the card resurrect puts a piece back");
MESSAGE(MSG_FREEZE_NEEDS_SQUARE, "a freeze names a square, such as d4");
MESSAGE(MSG_NO_MOVE_IS_DUE, "no move is due: {reason}");
MESSAGE(MSG_NOTE_NO_CARD, "no card played yet");
MESSAGE(MSG_NOTE_LAST_CARD, "last card {card}");
MESSAGE(MSG_NOTE_CARD, "card {card}");
PLURAL_MESSAGE(MSG_NOTE_CARD_MOVES, "card {card}, {count} move to make",
               "card {card}, {count} moves to make");
MESSAGE(MSG_NOTE_SWAPPED, "; colours swapped");
MESSAGE(MSG_NOTE_CAPTURED, "; captured {pieces}");
MESSAGE(MSG_NOTE_FROZEN, "; frozen {squares}");

static bool resolve_drop(const struct cardchess *s, const struct san *san, struct move *out,
                         struct finding *why)
{
    enum colour us = s->board.turn;
    enum piece piece = san->piece;

    if (piece == KING)
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_KING_NOT_RESURRECTED);
    if (!s->captured[us][piece])
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NO_SUCH_CAPTURED_PIECE, colour_word(us),
                           piece_word(piece));
    if (chess_occupied(&s->board) & bit(san->to))
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_DROP_SQUARE_TAKEN,
                           square_name(san->to).text);
    if (!(cardchess_drop_squares(s) & bit(san->to)))
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_DROP_OFF_HOME_RANKS, colour_adjective(us),
                           us == WHITE ? 1 : 7, us == WHITE ? 2 : 8, square_name(san->to).text);
    *out = cardchess_drop(s, piece, san->to);
    return true;
}

/* Chess finds a move ambiguous where ice may leave only one piece free to make it. */
static bool resolve_among_free(const struct cardchess *s, const struct san *san, struct move *out)
{
    uint64_t ice = cardchess_held_by_ice(s);
    int found = 0;

    if (!ice || san->form != SAN_STEP)
        return false;
    for (uint64_t origins = s->board.by_colour[s->board.turn] & ~ice; origins;) {
        int from = bits_pop(&origins);
        struct san exact = *san;
        struct move move;

        exact.from_file = square_file(from);
        exact.from_rank = square_rank(from);
        if ((san->from_file < 0 || san->from_file == exact.from_file) &&
            (san->from_rank < 0 || san->from_rank == exact.from_rank) &&
            san_resolve(&s->board, &exact, &move, NULL)) {
            *out = move;
            found++;
        }
    }
    return found == 1;
}

static bool resolve_move(const struct cardchess *s, const struct san *san, struct move *out,
                         struct finding *why)
{
    struct finding fault;

    if (!san_resolve(&s->board, san, out, &fault) &&
        !(fault.code == FINDING_AMBIGUOUS_MOVE && resolve_among_free(s, san, out))) {
        if (why)
            *why = fault;
        return false;
    }

    uint64_t ice = cardchess_ice_against(cardchess_held_by_ice(s), *out);

    if (ice)
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_PIECE_IS_FROZEN,
                           piece_word(chess_piece_at(&s->board, bits_first(ice))),
                           square_name(bits_first(ice)).text);
    out->player = (uint8_t)cardchess_player(s);
    return true;
}

bool cardchess_read_move(const struct position *pos, struct slice text, enum letters letters,
                         struct move *out, struct finding *why)
{
    const struct cardchess *s = &pos->cardchess;
    struct san san;

    /* Chess has the words for what is no move at all. */
    if (!san_parse(text, letters, &san))
        return san_read(&s->board, text, letters, out, why);
    if (s->phase == PHASE_DROP && san.form == SAN_DROP)
        return resolve_drop(s, &san, out, why);
    if (s->phase != PHASE_MOVE && s->phase != PHASE_ANSWER)
        return cardchess_refuse_untimely(s, FINDING_ILLEGAL_MOVE, MSG_NO_MOVE_IS_DUE, why);
    if (san.form == SAN_DROP)
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_DROP_WITHOUT_CARD);
    return resolve_move(s, &san, out, why);
}

static bool freeze(struct cardchess *s, struct slice name, struct finding *why)
{
    int file = name.len == 2 ? ascii_lower(name.data[0]) - 'a' : -1;
    int rank = name.len == 2 ? name.data[1] - '1' : -1;

    if (file < 0 || file > 7 || rank < 0 || rank > 7)
        return finding_set(why, FINDING_ILLEGAL_FREEZE, MSG_FREEZE_NEEDS_SQUARE);
    return cardchess_freeze(s, square_at(file, rank), why);
}

static enum command_status run_command(struct cardchess *s, struct slice name, struct slice value,
                                       enum hand_visibility visibility, struct finding *why)
{
    enum card card;
    bool done;

    if (slice_is_caseless(name, "card"))
        done = card_parse(value, &card, why) && cardchess_play_card(s, card, visibility, why);
    else if (slice_is_caseless(name, "draw"))
        done = card_parse(value, &card, why) && cardchess_draw(s, card, why);
    else if (slice_is_caseless(name, "freeze"))
        done = freeze(s, value, why);
    else
        return COMMAND_IGNORED;
    return done ? COMMAND_DONE : COMMAND_REFUSED;
}

enum command_status cardchess_command(struct position *pos, struct slice name, struct slice value,
                                      struct finding *why)
{
    return run_command(&pos->cardchess, name, value, DISCLOSE_HAND, why);
}

enum command_status cardchess_seat_command(struct position *pos, struct slice name,
                                           struct slice value, struct finding *why)
{
    return run_command(&pos->cardchess, name, value, KEEP_HAND_SECRET, why);
}

static void note_card(const struct cardchess *s, struct message *notes)
{
    const char *card = card_name(s->deck.table);

    if (s->deck.table == CARD_UNKNOWN)
        message_set(notes, MSG_NOTE_NO_CARD);
    else if (s->phase == PHASE_CARD || s->phase == PHASE_ANSWER)
        message_set(notes, MSG_NOTE_LAST_CARD, card);
    else if (s->phase == PHASE_MOVE)
        message_set(notes, MSG_NOTE_CARD_MOVES, card, s->moves_left);
    else
        message_set(notes, MSG_NOTE_CARD, card);
}

static void note_captured(const struct cardchess *s, struct message *notes)
{
    struct buffer letters = {0};

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = PAWN; piece < KING; piece++)
            for (int i = 0; i < s->captured[colour][piece]; i++)
                buffer_add_char(&letters, (colour == WHITE ? "PNBRQ" : "pnbrq")[piece]);
    if (letters.len)
        message_append(notes, MSG_NOTE_CAPTURED, &letters);
    buffer_free(&letters);
}

static void mark_frozen(const struct cardchess *s, struct diagram *diagram)
{
    struct buffer squares = {0};

    for (uint64_t ice = s->frozen; ice;) {
        int square = bits_pop(&ice);

        diagram->cells[square_rank(square)][square_file(square)].frozen = true;
        buffer_printf(&squares, "%s%s", squares.len ? " " : "", square_name(square).text);
    }
    if (squares.len)
        message_append(&diagram->notes, MSG_NOTE_FROZEN, &squares);
    buffer_free(&squares);
}

void cardchess_annotate(const struct position *pos, struct diagram *diagram)
{
    const struct cardchess *s = &pos->cardchess;

    note_card(s, &diagram->notes);
    if (s->swapped)
        message_append(&diagram->notes, MSG_NOTE_SWAPPED);
    note_captured(s, &diagram->notes);
    mark_frozen(s, diagram);
}
