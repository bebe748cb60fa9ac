/* Writing a chess move. */
#include "lib/game/chess/san.h"

#include "lib/game/chess/board/moves.h"

static void write_uci(const struct chess *b, struct move move, struct buffer *out)
{
    bool two_steps = move.flags & MOVE_CASTLE && !b->is_960;

    buffer_add_string(out, square_name(move.from).text);
    buffer_add_string(out, square_name(two_steps ? chess_castled_king(move) : move.to).text);
    if (move.flags & MOVE_PROMOTION)
        buffer_add_char(out, ascii_lower(letters_of(LETTERS_ENGLISH, move.becomes)[0]));
}

/* The file if it tells the mover from its legal rivals, else the rank if that does, else both. */
static void write_hint(const struct chess *b, struct move move, struct buffer *out)
{
    uint64_t rivals = 0;

    for (uint64_t rest = chess_origins(b, move.piece, move.to) & ~bit(move.from); rest;) {
        int from = bits_pop(&rest);

        if (!chess_threats_after(b, chess_move(b, move.piece, from, move.to, move.piece)))
            rivals |= bit(from);
    }

    struct square_name name = square_name(move.from);
    bool file_shared = rivals & FILE_A << square_file(move.from);
    bool rank_shared = rivals & RANK_1 << 8 * square_rank(move.from);
    if (rivals && (!file_shared || rank_shared))
        buffer_add_char(out, name.text[0]);
    if (file_shared)
        buffer_add_char(out, name.text[1]);
}

static void write_step(const struct chess *b, struct move move, struct notation notation,
                       struct buffer *out)
{
    buffer_add_string(out, letters_of(notation.letters, move.piece));
    if (notation.style == STYLE_LONG)
        buffer_add_string(out, square_name(move.from).text);
    else if (move.piece != PAWN)
        write_hint(b, move, out);
    else if (move.taken)
        buffer_add_char(out, square_name(move.from).text[0]);
    if (move.taken || notation.style == STYLE_LONG)
        buffer_add_char(out, move.taken ? 'x' : '-');
    buffer_add_string(out, square_name(move.to).text);
    if (move.flags & MOVE_PROMOTION) {
        buffer_add_char(out, '=');
        buffer_add_string(out, letters_of(notation.letters, move.becomes));
    }
}

static void write_check_sign(const struct chess *b, struct move move, struct buffer *out)
{
    struct chess after = *b;

    chess_play(&after, move);
    if (chess_checkers(&after, after.turn))
        buffer_add_char(out, chess_has_move(&after) ? '+' : '#');
}

void san_write(const struct chess *b, struct move move, struct notation notation,
               struct buffer *out)
{
    if (move.flags & MOVE_DROP) {
        /* Under Dutch letters P is the knight, so a pawn drops without a letter. */
        enum letters letters = notation.style == STYLE_UCI ? LETTERS_ENGLISH : notation.letters;
        const char *pawn = letters == LETTERS_DUTCH ? "" : "P";

        buffer_printf(out, "%s@%s", move.piece == PAWN ? pawn : letters_of(letters, move.piece),
                      square_name(move.to).text);
    } else if (notation.style == STYLE_UCI) {
        write_uci(b, move, out);
    } else if (move.flags & MOVE_CASTLE) {
        buffer_add_string(out, move.to > move.from ? "O-O" : "O-O-O");
    } else {
        write_step(b, move, notation, out);
    }
    if (notation.style != STYLE_UCI)
        write_check_sign(b, move, out);
}
