#include "lib/game/cardchess/text.h"

#include <stdio.h>

#include "lib/game/cardchess/turn.h"
#include "lib/game/chess/san.h"
#include "lib/game/diagram.h"

static bool resolve_drop(const struct cardchess *s, const struct san *san, struct move *out,
                         struct finding *why)
{
    enum colour us = s->board.turn;
    enum piece piece = san->piece;

    if (piece == KING)
        return legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "a king cannot be resurrected");
    if (!s->captured[us][piece])
        return legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "%s has no captured %s to resurrect",
                                  colour_title(us), piece_name(piece));
    if (chess_occupied(&s->board) & bit(san->to))
        return legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "%s is not free",
                                  square_name(san->to).text);
    if (!(cardchess_drop_squares(s) & bit(san->to)))
        return legacy_finding_set(why, FINDING_ILLEGAL_MOVE,
                                  "a %s piece returns on rank %s, not on %s", colour_name(us),
                                  us == WHITE ? "1 or 2" : "7 or 8", square_name(san->to).text);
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
        return legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "the %s on %s is frozen",
                                  piece_name(chess_piece_at(&s->board, bits_first(ice))),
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
    if (s->phase != PHASE_MOVE && s->phase != PHASE_ANSWER) {
        legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "no move is due: ");
        return cardchess_explain_due(s, why);
    }
    if (san.form == SAN_DROP)
        return legacy_finding_set(why, FINDING_ILLEGAL_MOVE,
                                  "only the card resurrect puts a piece back");
    return resolve_move(s, &san, out, why);
}

static bool freeze(struct cardchess *s, struct slice name, struct finding *why)
{
    int file = name.len == 2 ? ascii_lower(name.data[0]) - 'a' : -1;
    int rank = name.len == 2 ? name.data[1] - '1' : -1;

    if (file < 0 || file > 7 || rank < 0 || rank > 7)
        return legacy_finding_set(why, FINDING_ILLEGAL_FREEZE,
                                  "a freeze names a square, such as d4");
    return cardchess_freeze(s, square_at(file, rank), why);
}

enum command_status cardchess_command(struct position *pos, struct slice name, struct slice value,
                                      struct finding *why)
{
    struct cardchess *s = &pos->cardchess;
    enum card card;
    bool done;

    if (slice_is_caseless(name, "card"))
        done = card_parse(value, &card, why) && cardchess_play_card(s, card, why);
    else if (slice_is_caseless(name, "draw"))
        done = card_parse(value, &card, why) && cardchess_draw(s, card, why);
    else if (slice_is_caseless(name, "freeze"))
        done = freeze(s, value, why);
    else
        return COMMAND_IGNORED;
    return done ? COMMAND_DONE : COMMAND_REFUSED;
}

static void add_captured(const struct cardchess *s, struct buffer *caption)
{
    const char *opening = "; captured ";

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = PAWN; piece < KING; piece++)
            for (int i = 0; i < s->captured[colour][piece]; i++) {
                buffer_printf(caption, "%s%c", opening,
                              (colour == WHITE ? "PNBRQ" : "pnbrq")[piece]);
                opening = "";
            }
}

void cardchess_annotate(const struct position *pos, struct diagram *diagram)
{
    const struct cardchess *s = &pos->cardchess;
    struct buffer caption = {0};

    if (s->deck.table == CARD_UNKNOWN)
        buffer_add_string(&caption, "no card played yet");
    else
        buffer_printf(&caption, "%s %s",
                      s->phase == PHASE_CARD || s->phase == PHASE_ANSWER ? "last card" : "card",
                      card_name(s->deck.table));
    if (s->phase == PHASE_MOVE)
        buffer_printf(&caption, ", %d move%s to make", s->moves_left,
                      s->moves_left == 1 ? "" : "s");
    if (s->swapped)
        buffer_add_string(&caption, "; colours swapped");
    add_captured(s, &caption);
    if (s->frozen)
        buffer_add_string(&caption, "; frozen");
    for (uint64_t ice = s->frozen; ice;) {
        int square = bits_pop(&ice);

        diagram->cells[square_rank(square)][square_file(square)].frozen = true;
        buffer_printf(&caption, " %s", square_name(square).text);
    }
    snprintf(diagram->caption, sizeof diagram->caption, "%s", buffer_string(&caption));
    buffer_free(&caption);
}
