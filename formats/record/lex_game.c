/* One game: its tags, then its movetext, up to a result, the next game's tags or the end. */
#include "formats/record/lexer.h"

#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/base/result.h"

MESSAGE(MSG_TOO_MANY_TAGS, "a game has more than {most} tags");
MESSAGE(MSG_VARIATIONS_TOO_DEEP, "variations are nested more than {most} levels deep");

enum {
    MAX_PLAIN_BYTES = 7,
    MAX_BRACKETED_BYTES = 4096,
};

/* A plain word is a move when its first and its last byte have a bit in common. */
enum plain_bit {
    PLAIN_STEP = 1,
    PLAIN_CASTLING = 2,
};

#define STEP(c) [c] = PLAIN_STEP

static const uint8_t plain_firsts[256] = {
    STEP('a'), STEP('b'), STEP('c'), STEP('d'), STEP('e'), STEP('f'), STEP('g'),
    STEP('h'), STEP('K'), STEP('Q'), STEP('R'), STEP('B'), STEP('N'), ['O'] = PLAIN_CASTLING,
};

static const uint8_t plain_lasts[256] = {
    STEP('1'),
    STEP('2'),
    STEP('3'),
    STEP('4'),
    STEP('5'),
    STEP('6'),
    STEP('7'),
    STEP('8'),
    STEP('+'),
    STEP('#'),
    ['O'] = PLAIN_CASTLING,
};

/* Of the words of one byte and a dot, the first "1.", which may open another game, or "0.". */
static ALWAYS_INLINE uint64_t low_number(const struct lexer *lx, const char *window, uint64_t words)
{
    for (; words; words &= words - 1) {
        int first = bits_first(words);

        if (UNLIKELY(window[first] <= '1') &&
            (first || lx->token_count > lx->first_token || *window == '0'))
            return bit(first);
    }
    return 0;
}

/*
 * The fast path: move numbers and moves in plain English, a window at a time. Returns where
 * something else may stand.
 */
static const char *lex_plain_moves(struct lexer *lx, const char *at)
{
    while (lx->token_count + WINDOW_BYTES <= lx->token_capacity ||
           lexer_reserve(lx, WINDOW_BYTES)) {
        struct move_window w = lx->bytes->moves(at);
        uint64_t starts = ~w.breaks & (w.breaks << 1 | 1);
        uint64_t ends = w.breaks & ~(w.breaks << 1 | 1);
        /* The carry runs through the digits that start a word, to the byte after them. */
        uint64_t number_ends = ((starts & w.digits) + w.digits) & ~w.digits;
        uint64_t stops = w.odd | (number_ends ^ (ends & w.dots)) |
                         low_number(lx, at, starts & w.dots >> 1 & ~(w.dots >> 2));
        uint64_t breaks = w.breaks & (stops - 1) & ~stops;

        if (!breaks)
            break;

        int taken = bits_last(breaks) + 1;
        uint64_t inside = UINT64_MAX >> (WINDOW_BYTES - taken);
        uint32_t offset = (uint32_t)(at - lx->start);
        struct token *token = lx->tokens + lx->token_count;

        starts &= ~w.digits & inside;
        for (ends &= ~number_ends; starts; starts &= starts - 1, ends &= ends - 1) {
            uint32_t first = (uint32_t)bits_first(starts);
            uint32_t len = (uint32_t)bits_first(ends) - first;
            const unsigned char *word = (const unsigned char *)at + first;

            if (UNLIKELY(!(plain_firsts[word[0]] & plain_lasts[word[len - 1]]) |
                         (len - 2 > MAX_PLAIN_BYTES - 2))) {
                taken = (int)first;
                break;
            }
            *token++ = (struct token){offset + first, len, TOKEN_MOVE};
        }
        lx->record.has_moves |= token != lx->tokens + lx->token_count;
        lx->token_count = (size_t)(token - lx->tokens);
        at += taken;
        if (stops | starts)
            break;
    }
    return at;
}

static const char *last_end(const struct lexer *lx)
{
    const char *end = lx->start;

    if (lx->token_count > lx->first_token)
        end += lx->tokens[lx->token_count - 1].offset + lx->tokens[lx->token_count - 1].len;
    if (lx->tag_count > lx->first_tag)
        end = MAX(end, slice_end(lx->tags[lx->tag_count - 1].whole));
    return end;
}

/* False if the tag is the next game's. */
static ALWAYS_INLINE bool add_tag(struct lexer *lx, const struct tag *tag, bool is_loose)
{
    unsigned hash = tag_name_hash(tag->name);
    uint64_t *names = &lx->record.tag_names[hash / 64];

    if (lx->record.has_moves || (lx->token_count > lx->first_token && lex_follows_result(lx)))
        return false;
    if (UNLIKELY(*names & bit((int)hash))) {
        if ((lx->next_game = lex_end_before_tag(lx, tag)))
            return false;
        lx->record.may_repeat_tag = true;
    }
    if (lx->tag_count - lx->first_tag == MAX_TAGS) {
        lx->failed = true;
        return finding_set(&lx->failure, FINDING_LIMIT, MSG_TOO_MANY_TAGS, MAX_TAGS);
    }
    if (!ARRAY_RESERVE(lx->tags, lx->tag_capacity, lx->tag_count + 1)) {
        lexer_out_of_memory(lx);
        return false;
    }
    *names |= bit((int)hash);
    lx->tags[lx->tag_count++] = *tag;
    if (is_loose && !lx->record.bad_tag)
        lx->record.bad_tag = tag->whole.data;
    return true;
}

static const char *add(struct lexer *lx, enum token_type type, const char *begin, const char *end)
{
    lexer_add(lx, type, begin, end);
    return end;
}

/* Whatever stands in brackets that are no tag's is no part of the main line. */
static const char *lex_bracketed(struct lexer *lx, const char *at)
{
    const char *close = at + 1;

    while (close < lx->end && close - at < MAX_BRACKETED_BYTES && *close != '[' && *close != ']' &&
           !text_starts(close, "\n\n") && !text_starts(close, "\n\r"))
        close++;
    lx->needs_more |= close >= lx->end;
    return add(lx, TOKEN_STRAY, at, *close == ']' ? close + 1 : at + 1);
}

static const char *lex_brace(struct lexer *lx, const char *at)
{
    return add(lx, TOKEN_COMMENT, at, lex_comment(lx, at, &lx->record.has_open_comment));
}

/* A tag that touches no word has been made a comment on purpose. */
static const char *lex_line_comment(struct lexer *lx, const char *at)
{
    const char *end = at + 1;

    while (end < lx->end && !ascii_is_line_end(*end) &&
           !(lex_starts_event(end) && end > at + 1 && !ascii_is_space(end[-1])))
        end++;
    return add(lx, TOKEN_COMMENT, at, end);
}

static const char *lex_parenthesis(struct lexer *lx, const char *at)
{
    struct movetext_word word = word_in_parentheses(at);

    if (word.end > at)
        return word.type == WORD_GLYPH ? add(lx, TOKEN_GLYPH, at, word.end) : word.end;
    if (++lx->depth > MAX_VARIATION_DEPTH) {
        lx->failed = true;
        finding_set(&lx->failure, FINDING_LIMIT, MSG_VARIATIONS_TOO_DEEP, MAX_VARIATION_DEPTH);
    }
    return add(lx, TOKEN_OPEN, at, at + 1);
}

/* PDN's `/FEN "…"/`; NULL if that is not what stands here. */
static const char *setup_end(const char *at)
{
    const char *name = skip_white_space(at + 1);
    const char *quote = text_starts(name, "FEN") ? skip_white_space(name + 3) : name;

    if (quote == name || *quote != '"')
        return NULL;
    quote += 1 + strcspn(quote + 1, "\"\r\n");
    return *quote == '"' && *skip_spaces(quote + 1) == '/' ? skip_spaces(quote + 1) + 1 : NULL;
}

/* The move that only spaces part from `at`, or NULL. */
static struct token *move_before(const struct lexer *lx, const char *at)
{
    struct token *last = lx->record.has_moves ? &lx->tokens[lx->token_count - 1] : NULL;

    if (!last || last->type != TOKEN_MOVE)
        return NULL;
    return skip_spaces(lx->start + last->offset + last->len) == at ? last : NULL;
}

static struct word_context context_at(const struct lexer *lx, const char *at)
{
    const struct token *move = move_before(lx, at);
    bool touches_move = move && !ascii_is_space(at[-1]);

    while (at > lx->start && ascii_is_space(at[-1]))
        at--;

    const char *dots = at;
    while (dots > lx->start && dots[-1] == '.')
        dots--;
    return (struct word_context){
        .after_number = dots < at && dots > last_end(lx) && ascii_is_digit(dots[-1]),
        .after_numeric_move = move && strchr("123456789", lx->start[move->offset]),
        .touches_move = touches_move,
    };
}

/* `White "Orlen"]`, among the tags, has lost its bracket. Returns its end, or NULL. */
static const char *broken_tag_end(const struct lexer *lx, const char *at)
{
    if (lx->record.has_moves || at == lx->start || !ascii_is_line_end(at[-1]))
        return NULL;

    const char *end = at + strcspn(at, "[{\r\n");
    return end - at > 2 && text_starts(end - 2, "\"]") ? end : NULL;
}

static const char *lex_word(struct lexer *lx, const char *at)
{
    const char *broken = broken_tag_end(lx, at);
    struct movetext_word word = word_read(at, lx->end, context_at(lx, at));
    struct token *move;

    if (broken)
        return add(lx, TOKEN_STRAY, at, broken);
    switch (word.type) {
    case WORD_NUMBER:
        return word.end + (*word.end == ')' && lx->depth == 0);
    case WORD_EN_PASSANT:
        return word.end;
    case WORD_CONTINUATION:
        if (!(move = move_before(lx, at)))
            return add(lx, TOKEN_MOVE, at, word.end);
        move->len = (uint32_t)(word.end - lx->start) - move->offset;
        return word.end;
    case WORD_MOVE:
        return add(lx, TOKEN_MOVE, at, word.end);
    case WORD_NULL_MOVE:
        return add(lx, TOKEN_NULL_MOVE, at, word.end);
    case WORD_GLYPH:
        return add(lx, TOKEN_GLYPH, at, word.end);
    default:
        return add(lx, TOKEN_STRAY, at, word.end);
    }
}

/* Older draughts records put a star on a forced move. More moves of the same game then follow. */
static bool marks_forced_move(struct lexer *lx, const char *star)
{
    if (!move_before(lx, star) || ascii_is_space(star[-1]))
        return false;

    const char *next = skip_white_space(star + 1);
    lx->needs_more |= lx->end - next < 2;
    return next < lx->end && *next != '[' && *next != '%' && !text_starts(next, "1.");
}

static const char *lex_result_or_word(struct lexer *lx, const char *at)
{
    const char *end = *at == '*' ? at + 1 : lex_result(lx, at);

    if (!end)
        return *at == '1' && lex_restarts(lx, at) ? at : lex_word(lx, at);
    if (*at == '*' && marks_forced_move(lx, at))
        return add(lx, TOKEN_GLYPH, at, end);
    if (lx->depth)
        return add(lx, TOKEN_STRAY, at, end);
    lx->record.closing_result = slice_between(at, end);
    return end;
}

/* Returns `at` itself where the game is over. */
static const char *lex_item(struct lexer *lx, const char *at)
{
    struct tag tag;
    bool is_loose;

    switch (*at) {
    case '[':
        if (!lex_tag(lx, at, &tag, &is_loose))
            return lex_bracketed(lx, at);
        return add_tag(lx, &tag, is_loose) ? slice_end(tag.whole) : at;
    case '{':
        return lex_brace(lx, at);
    case '%':
    case ';':
        if (text_starts(at, INCOMPLETE_MARK))
            return at;
        return lex_line_comment(lx, at);
    case '(':
        return lex_parenthesis(lx, at);
    case ')':
        if (lx->depth == 0)
            return add(lx, TOKEN_STRAY, at, at + 1);
        lx->depth--;
        return add(lx, TOKEN_CLOSE, at, at + 1);
    case '}':
    case ']':
        return add(lx, TOKEN_STRAY, at, at + 1);
    case '/':
        return setup_end(at) ? add(lx, TOKEN_SETUP, at, setup_end(at)) : lex_word(lx, at);
    default:
        return lex_result_or_word(lx, at);
    }
}

/* Comments on the result's line are the game's, and so are the blank lines after it. */
static const char *lex_after_result(struct lexer *lx, const char *at)
{
    for (at = skip_spaces(at); *at == '{' || *at == ';'; at = skip_spaces(at))
        at = lex_item(lx, at);
    if (text_starts(at, "\\r"))
        at += 2;
    lx->needs_more |= lexer_in_last_line(lx, at);
    return skip_white_space(at);
}

static void end_without_result(struct lexer *lx, const char *at)
{
    const char *end = lx->next_game ? lx->next_game : at;

    /* A result belongs after a move number that was left without its move. */
    while (end > last_end(lx) && end[-1] != '.' && !ascii_is_digit(end[-1]))
        end--;
    /* What stopped the game may itself be cut short. */
    lx->needs_more |= lexer_in_last_line(lx, at);
    lx->record.closing_result = (struct slice){end, 0};
    lex_last_token_as_result(lx);
    for (; lx->depth; lx->depth--)
        lexer_add(lx, TOKEN_CLOSE, last_end(lx), last_end(lx));
}

/* The fast path: tag after tag. Returns where something else stands. */
static const char *lex_tags(struct lexer *lx, const char *at)
{
    struct tag tag;
    bool is_loose;

    while (*at == '[' && lex_tag(lx, at, &tag, &is_loose) && add_tag(lx, &tag, is_loose))
        at = skip_white_space(slice_end(tag.whole));
    return at;
}

const char *lex_game(struct lexer *lx, const char *at)
{
    lx->next_game = NULL;
    at = lex_tags(lx, at);
    if (UNLIKELY(!lexer_may_have_tag(lx, SLICE("White"))))
        lex_translate_tags(lx);
    while (!lx->failed && !lx->record.closing_result.len) {
        at = skip_white_space(at);
        if (*at != '[' && *at != '{')
            at = lex_plain_moves(lx, at);
        if (*at != '[' && *at != '{')
            at = word_skip_filler(at, lx->end);

        bool is_over = at >= lx->end || lx->next_game || lx->record.has_open_comment;
        const char *next = is_over ? at : lex_item(lx, at);
        if (next == at) {
            end_without_result(lx, at);
            at = lx->next_game ? lx->next_game : at;
            return at - lx->start > 3 && text_starts(at - 3, BYTE_ORDER_MARK) ? at - 3 : at;
        }
        at = next;
    }
    return lx->failed ? at : lex_after_result(lx, at);
}
