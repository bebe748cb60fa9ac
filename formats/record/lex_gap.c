/* Text between games, and the start of a game that has no tags. */
#include "formats/record/lexer.h"

static struct word peek(const struct lexer *lx, const char *at, bool after_number)
{
    if (at >= lx->end || strchr("{}()[];%*", *at) || lex_result(lx, at))
        return (struct word){WORD_GLYPH, at};
    return word_read(at, lx->end, (struct word_context){.after_number = after_number});
}

/* Whether a move with a square in it follows the number at `at`. */
static bool is_numbered_move(const struct lexer *lx, const char *at)
{
    const char *digits_end = skip_digits(at);
    const char *move = word_skip_filler(digits_end + (*digits_end == ')'), lx->end);

    if (digits_end == at || peek(lx, at, false).type != WORD_NUMBER)
        return false;

    struct word word = peek(lx, move, *digits_end == '.');
    return word.type == WORD_MOVE && !ascii_is_letter(word.end[-1]) &&
           (*digits_end == '.' || !ascii_is_digit(*move)) && skip_digits(move) != word.end;
}

/* A game with no tags opens with move 1, or with a move that no prose follows. */
static bool starts_moves(struct lexer *lx, const char *at)
{
    const char *number = at + (*at == '0');
    struct word first = peek(lx, at, false);

    /* The decision may rest on the next line. */
    const char *next_line = skip_white_space(find_line_end(at, lx->end));
    lx->starved |= first.type != WORD_STRAY && find_line_end(next_line, lx->end) >= lx->end;
    if (text_starts(at, "/FEN"))
        return true;
    if (first.type == WORD_NUMBER)
        return *number == '1' && !ascii_is_digit(number[1]) && is_numbered_move(lx, at);
    if (first.type != WORD_MOVE || !strchr("abcdefghN123456789", *at) ||
        !ascii_is_digit(first.end[-1]))
        return false;

    const char *next = skip_white_space(first.end);
    return *next != '[' && *next != ',' && peek(lx, next, false).type != WORD_STRAY;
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
    } while (end < lx->end && !is_line_end(*end) && !text_starts(end, BYTE_ORDER_MARK) &&
             !(*end == '[' && lex_starts_tag(end, lx->end)));
    if (find_line_end(end, lx->end) >= lx->end && *end != '[')
        lx->starved = true;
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
