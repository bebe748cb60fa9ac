/* Text between games, and the start of a game that has no tags. */
#include "formats/record/lexer.h"

enum {
    MAX_MARKS = 3,
    MAX_TOKENS_OF_MOVE_ONE = 64,
    SIGNLESS_DIGITS = 4,
    MOVES_THAT_ARE_NO_PROSE = 3,
};

static struct movetext_word peek(const struct lexer *lx, const char *at, bool after_number)
{
    if (at >= lx->end || strchr("{}()[];%*", *at) || lex_result(lx, at))
        return (struct movetext_word){WORD_GLYPH, at};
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

/* "3228" for 32-28. */
static bool is_signless(const char *at)
{
    return skip_digits(at) == at + SIGNLESS_DIGITS && ascii_is_space(at[SIGNLESS_DIGITS]) &&
           at[0] <= '5' && at[2] <= '5';
}

static const char *after_number(const struct lexer *lx, const char *digits_end)
{
    return word_skip_filler(digits_end + (*digits_end == ')'), lx->end);
}

/* Where the next word starts, if a move stands at `at`; else NULL. */
static const char *after_move(const struct lexer *lx, const char *at, bool is_numbered)
{
    struct movetext_word word = peek(lx, at, is_numbered);

    if (word.type != WORD_MOVE || !names_square(slice_between(at, word.end)))
        return NULL;
    for (int marks = 0; marks < MAX_MARKS && (*word.end == '!' || *word.end == '?'); marks++)
        word.end++;
    return word_skip_filler(word.end, lx->end);
}

/* Whether `count` moves stand at `at`, one after another. */
static bool has_moves(struct lexer *lx, const char *at, int count)
{
    while (at && count--) {
        lx->needs_more |= lexer_in_last_line(lx, at);
        at = after_move(lx, at, false);
    }
    return at;
}

/* Whether a move follows the number at `at`. "1 2-0" is rather a board and its score. */
static bool is_numbered_move(struct lexer *lx, const char *at)
{
    const char *digits_end = skip_digits(at);

    if (digits_end == at || peek(lx, at, false).type != WORD_NUMBER)
        return false;

    const char *move = after_number(lx, digits_end);
    if (*digits_end == '.' && is_signless(move))
        return is_signless(skip_spaces(move + SIGNLESS_DIGITS));
    return move > digits_end && after_move(lx, move, *digits_end == '.') &&
           (*digits_end == '.' || !ascii_is_digit(*move) || has_moves(lx, move, 2));
}

/* A slip for "11." or "21." is followed by 12 or 22. */
static bool goes_on_as_opening(struct lexer *lx, const char *at)
{
    for (int moves = 0; at && moves <= 2; moves++) {
        lx->needs_more |= lexer_in_last_line(lx, at);
        if (ascii_is_digit(*at) && peek(lx, at, false).type == WORD_NUMBER)
            return *at <= '2' && !ascii_is_digit(at[1]);
        at = after_move(lx, at, moves == 0);
    }
    return true;
}

/* "1. e4" and "1. e5", each on a line of its own, are one game. */
static bool is_past_move_one(const struct lexer *lx, const char *at)
{
    struct record record = lexer_record(lx);
    const char *before = at;
    int moves = 0;

    if (record.token_count > MAX_TOKENS_OF_MOVE_ONE)
        return true;
    for (size_t i = 0; i < record.token_count; i++)
        moves += record.tokens[i].type == TOKEN_MOVE;
    while (before > lx->start && ascii_is_space(before[-1]))
        before--;
    return moves > 1 || lx->bytes->summarize(slice_between(before, at)).line_ends > 1;
}

/* The moves after a position that is set up within a game are numbered anew. */
static bool follows_setup(const struct lexer *lx)
{
    struct record record = lexer_record(lx);

    for (size_t back = 1; back <= record.token_count && back <= MAX_TOKENS_OF_MOVE_ONE; back++) {
        enum token_type type = record.tokens[record.token_count - back].type;

        if (type == TOKEN_SETUP || type == TOKEN_MOVE)
            return type == TOKEN_SETUP;
    }
    return false;
}

bool lex_restarts(struct lexer *lx, const char *at)
{
    const char *line = at;

    if (at[1] != '.' && at[1] != ')' && at[1] != ' ')
        return false;
    while (line > lx->start && (line[-1] == ' ' || line[-1] == '\t'))
        line--;
    if (line == lx->start || !ascii_is_line_end(line[-1]))
        return false;
    if (!lex_follows_result(lx) &&
        (lx->depth || !lx->record.has_moves || follows_setup(lx) || !is_past_move_one(lx, at)))
        return false;

    const char *move = after_number(lx, at + 1);
    struct slice dots = slice_between(at + 2, move);
    return !slice_find(dots, ".") && !slice_find(dots, "…") && is_numbered_move(lx, at) &&
           goes_on_as_opening(lx, move);
}

/* A game with no tags opens with move 1, or with a move that no prose follows. */
static bool starts_moves(struct lexer *lx, const char *at)
{
    const char *number = at + (*at == '0');
    struct movetext_word first = peek(lx, at, false);

    /* The decision rests on the next word too, which may be on a later line. */
    if (first.type != WORD_STRAY)
        lx->needs_more |= lexer_in_last_line(lx, after_number(lx, first.end));
    if (text_starts(at, "/FEN"))
        return true;
    if (first.type == WORD_NUMBER)
        return *number == '1' && !ascii_is_digit(number[1]) && is_numbered_move(lx, at);
    if (first.type != WORD_MOVE)
        return false;
    if (!strchr("abcdefghN123456789", *at) || !ascii_is_digit(first.end[-1]) ||
        memchr(at, ' ', (size_t)(first.end - at)))
        return has_moves(lx, at, MOVES_THAT_ARE_NO_PROSE);

    const char *next = skip_white_space(first.end);
    if (*next == ',')
        return has_moves(lx, at, MOVES_THAT_ARE_NO_PROSE);
    return *next != '[' && peek(lx, next, false).type != WORD_STRAY;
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
        lx->needs_more |= lex_may_become_tag(end, lx->end);
        end++;
    } while (end < lx->end && !ascii_is_line_end(*end) && !text_starts(end, BYTE_ORDER_MARK) &&
             !starts_game_in_line(lx, end));
    lx->needs_more |= lexer_in_last_line(lx, end);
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
    lx->needs_more |= at >= lx->end;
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
            lx->needs_more |= at >= lx->end;
            continue;
        }

        bool needed_more = lx->needs_more;
        const char *word = skip_comments(lx, at);
        if (word < lx->end && starts_moves(lx, word)) {
            lx->needs_more = needed_more;
            break;
        }
        at = word > at ? word : lex_prose(lx, at);
    }
    return at;
}
