/* From the many spellings of a chess move to what it says. */
#include "lib/game/chess/san.h"

#include "lib/base/text.h"

/* The next character as notation_plain_sign() sees it; 0 at the end. */
static char peek(struct slice text)
{
    return (char)(text.len ? notation_plain_sign(text_next(&text)) : '\0');
}

static bool skip_any(struct slice *text, const char *signs)
{
    char sign = peek(*text);

    if (!sign || !strchr(signs, sign))
        return false;
    text_next(text);
    return true;
}

/* The index of the next character among the eight from `first`, which it removes; or -1. */
static int read_coordinate(struct slice *text, char first)
{
    int index = peek(*text) - first;

    if (index < 0 || index > 7)
        return -1;
    text_next(text);
    return index;
}

static int read_file(struct slice *text, bool capitals)
{
    int file = read_coordinate(text, 'a');

    return file < 0 && capitals ? read_coordinate(text, 'A') : file;
}

static int read_square(struct slice *text, bool capitals)
{
    struct slice rest = *text;
    int file = read_file(&rest, capitals);
    int rank = file < 0 ? -1 : read_coordinate(&rest, '1');

    if (rank < 0)
        return -1;
    *text = rest;
    return square_at(file, rank);
}

/* Reads what may follow a move. True if that is all there is. */
static bool read_marks(struct slice text, struct san *out)
{
    while (text.len) {
        if (slice_skip(&text, "++") || skip_any(&text, "#"))
            out->mate_sign = true;
        else if (skip_any(&text, "+"))
            out->check_sign = true;
        else if (!slice_skip(&text, "e.p") && !slice_skip(&text, "ep") &&
                 !skip_any(&text, "x!?.() "))
            return false;
    }
    return true;
}

static bool read_castling(struct slice text, struct san *out)
{
    int rounds = 0;

    while (skip_any(&text, "O0o")) {
        rounds++;
        while (skip_any(&text, "- "))
            continue;
    }
    out->form = rounds == 2 ? SAN_CASTLE_SHORT : SAN_CASTLE_LONG;
    out->piece = KING;
    return (rounds == 2 || rounds == 3) && read_marks(text, out);
}

static enum piece read_promotion(struct slice *text, enum letters letters)
{
    struct slice rest = *text;

    /* Engines' small letters are English, whatever the language of the other moves. */
    if (!skip_any(&rest, "=(/") && rest.len == 1 && strchr("qrbn", rest.data[0]))
        letters = LETTERS_ENGLISH;

    enum piece piece = letters_read(letters, &rest);
    if (piece == NO_PIECE && rest.len) {
        char capital = ascii_upper(rest.data[0]);

        piece = letters_read(letters, &(struct slice){&capital, 1});
        rest = slice_drop(rest, 1);
    }
    if (piece != NO_PIECE)
        *text = rest;
    return piece;
}

/* Reads from the target square on. */
static bool read_target(struct slice text, enum letters letters, bool capitals, struct san *out)
{
    out->to = read_square(&text, capitals);
    out->becomes = read_promotion(&text, letters);
    return out->to >= 0 && read_marks(text, out);
}

/* Reads all that follows the piece letter. */
static bool read_squares(struct slice text, enum letters letters, bool capitals, struct san *out)
{
    out->from_file = out->from_rank = -1;
    if (read_target(text, letters, capitals, out))
        return true;
    out->from_file = read_file(&text, capitals);
    out->from_rank = read_coordinate(&text, '1');
    while (peek(text) == 'x' || peek(text) == '-' || peek(text) == ' ')
        out->capture_sign |= notation_plain_sign(text_next(&text)) == 'x';
    return read_target(text, letters, capitals, out);
}

static bool read_drop(struct slice text, enum letters letters, struct san *out)
{
    out->form = SAN_DROP;
    out->piece = letters_read(letters, &text);
    if (out->piece == NO_PIECE) {
        out->piece = PAWN;
        slice_skip(&text, "P");
    }
    if (!slice_skip(&text, "@"))
        return false;
    out->to = read_square(&text, false);
    return out->to >= 0 && read_marks(text, out);
}

/* A move without a piece letter is a pawn's, unless its whole origin is given. */
static bool read_bare(struct slice text, enum letters letters, bool capitals, struct san *out)
{
    if (!read_squares(text, letters, capitals, out))
        return false;
    out->piece = out->from_file >= 0 && out->from_rank >= 0 ? NO_PIECE : PAWN;
    return out->from_file >= 0 || out->from_rank < 0;
}

/* "E4", "B2-B4" and "EXD5", but not "Dd4" or "BC4", whose capital is a piece. */
static bool is_bare_in_capitals(struct slice text, enum letters letters)
{
    struct slice rest = text;

    if (read_coordinate(&rest, 'A') < 0)
        return false;

    bool has_rank = read_coordinate(&rest, '1') >= 0;
    skip_any(&rest, "x-");
    if (read_coordinate(&rest, 'a') >= 0)
        return false;
    return has_rank || letters_read(letters, &text) == NO_PIECE;
}

bool san_parse(struct slice text, enum letters letters, struct san *out)
{
    *out = (struct san){.becomes = NO_PIECE, .from_file = -1, .from_rank = -1};
    if (slice_is(text, "O-O")) {
        out->form = SAN_CASTLE_SHORT;
        out->piece = KING;
        return true;
    }
    if (peek(text) && strchr("O0o", peek(text)))
        return read_castling(text, out);
    if (text.len && memchr(text.data, '@', text.len))
        return read_drop(text, letters, out);
    if (is_bare_in_capitals(text, letters))
        return read_bare(text, letters, true, out);

    out->piece = letters_read(letters, &text);
    if (out->piece == NO_PIECE)
        return read_bare(text, letters, false, out);
    skip_any(&text, ".");
    return read_squares(text, letters, true, out);
}
