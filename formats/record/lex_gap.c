/* Text between games, and the start of a game that has no tags. */
#include "formats/record/lexer.h"

static struct word peek(const struct lexer *lx, const char *at, bool after_number)
{
    if (at >= lx->end || strchr("{}()[];%*", *at) || lex_result(lx, at))
        return (struct word){WORD_GLYPH, at};
    return word_read(at, lx->end, (struct word_context){.after_number = after_number});
}

/* "Nf3" and "32-28", but not "UTF-16" or "2008". */
static bool names_square(struct slice move)
{
    if (ascii_is_digit(move.data[0]))
        return skip_digits(move.data) < slice_end(move);
    for (size_t i = 1; i < move.len; i++)
        if (move.data[i] >= '1' && move.data[i] <= '8' &&
            (ascii_is_letter(move.data[i - 1]) || (unsigned char)move.data[i - 1] > 0x7f))
            return true;
    return false;
}

/* Whether a move follows the number at `at`. */
static bool is_numbered_move(const struct lexer *lx, const char *at)
{
    const char *digits_end = skip_digits(at);

    if (digits_end == at || peek(lx, at, false).type != WORD_NUMBER)
        return false;

    const char *move = word_skip_filler(digits_end + (*digits_end == ')'), lx->end);
    struct word word = peek(lx, move, *digits_end == '.');
    return move > digits_end && word.type == WORD_MOVE &&
           names_square(slice_between(move, word.end)) &&
           (*digits_end == '.' || !ascii_is_digit(*move));
}

/* A game with no tags opens with move 1, or with a move that no prose follows. */
static bool starts_moves(struct lexer *lx, const char *at)
{
    const char *number = at + (*at == '0');
    struct word first = peek(lx, at, false);

    /* The decision rests on the next word too, which may be on a later line. */
    if (first.type != WORD_STRAY)
        lx->starved |=
            lexer_in_last_line(lx, word_skip_filler(first.end + (*first.end == ')'), lx->end));
    if (text_starts(at, "/FEN"))
        return true;
    if (first.type == WORD_NUMBER)
        return *number == '1' && !ascii_is_digit(number[1]) && is_numbered_move(lx, at);
    if (first.type != WORD_MOVE || !strchr("abcdefghN123456789", *at) ||
        !ascii_is_digit(first.end[-1]) || memchr(at, ' ', (size_t)(first.end - at)))
        return false;

    const char *next = skip_white_space(first.end);
    return *next != '[' && *next != ',' && peek(lx, next, false).type != WORD_STRAY;
}

/* A tag in mid-line may be one that the prose only mentions. */
static bool starts_game_in_line(const struct lexer *lx, const char *at)
{
    if (*at != '[' || !lex_starts_tag(at, lx->end))
        return false;

    const char *close = at + 1 + strcspn(at + 1, "[]\r\n");
    const char *next = skip_spaces(close + (*close == ']'));
    return ascii_is_line_end(*next) || strchr("[{<\\1*", *next);
}

/* Up to the end of the line, or to a game that starts in it. Its token tells if moves are there. */
static const char *lex_prose(struct lexer *lx, const char *at)
{
    enum token_type type = TOKEN_STRAY;
    const char *end = at;

    do {
        if (type == TOKEN_STRAY && (end == at || end[-1] == ' ') && is_numbered_move(lx, end))
            type = TOKEN_MOVE;
        end++;
    } while (end < lx->end && !ascii_is_line_end(*end) && !text_starts(end, BYTE_ORDER_MARK) &&
             !starts_game_in_line(lx, end));
    lx->starved |= lexer_in_last_line(lx, end);
    if (word_skip_filler(at, end) < end && end - at > 1)
        lexer_add(lx, type, at, end);
    return end;
}

/* Past what may stand before a first move: comments, and one program's stand-in for no tags. */
static const char *skip_comments(struct lexer *lx, const char *at)
{
    bool is_open;

    if (text_starts(at, "[Empty]"))
        at = skip_white_space(at + strlen("[Empty]"));
    while (*at == '{')
        at = skip_white_space(lex_comment(lx, at, &is_open));
    lx->starved |= at >= lx->end;
    return at;
}

const char *lex_gap(struct lexer *lx, const char *at)
{
    for (at = skip_white_space(at); at < lx->end && !lx->failed; at = skip_white_space(at)) {
        if (text_starts(at, BYTE_ORDER_MARK) || lex_starts_tag(at, lx->end))
            break;
        if (*at == '%' || *at == ';') {
            lx->record.has_mark |= text_starts(at, INCOMPLETE_MARK);
            at = find_line_end(at, lx->end);
            lx->starved |= at >= lx->end;
            continue;
        }

        bool was_starved = lx->starved;
        const char *word = skip_comments(lx, at);
        if (word < lx->end && starts_moves(lx, word)) {
            lx->starved = was_starved;
            break;
        }
        at = word > at ? word : lex_prose(lx, at);
    }
    return at;
}
