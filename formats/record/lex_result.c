/* The result after the moves, which may look like a move or like an annotator's verdict. */
#include "formats/record/lexer.h"

#include "formats/io/code_pages.h"
#include "lib/base/result.h"
#include "lib/base/text.h"

enum {
    MAX_RESULT_BYTES = 24
};

/* A game is cut from the text before it is recoded, so this knows the code pages' signs. */
static bool parse(struct slice text, struct outcome *out)
{
    char recoded[3 * MAX_RESULT_BYTES];
    size_t len = 0;

    if (text.len > MAX_RESULT_BYTES)
        return false;
    if (result_parse(text, out))
        return true;
    if (text_is_utf8(text))
        return false;
    for (size_t i = 0; i < text.len; i++) {
        uint32_t sign = code_page_any_sign(text.data[i]);

        if (sign == U'½') {
            recoded[len++] = '.';
            recoded[len++] = '5';
        } else if (!text_is_space(sign)) {
            recoded[len++] = (char)(text_is_dash(sign) ? '-' : text.data[i]);
        }
    }
    return result_parse((struct slice){recoded, len}, out);
}

static bool is_surely_result(struct slice text)
{
    struct outcome outcome;

    if (!parse(text, &outcome))
        return result_is_match_score(text);
    if (outcome.result == RESULT_NONE)
        return false;
    if (outcome.forfeit)
        return ascii_is_digit(text.data[0]) || slice_find(text, ":") || slice_is(text, "-/-");
    return outcome.result != RESULT_BOTH_LOSE && !slice_is(text, "0.5") && !slice_is(text, "0,5");
}

static struct slice until(const char *at, const char *stops)
{
    struct slice text = {at, 0};

    while (text.len <= MAX_RESULT_BYTES && at[text.len] && !strchr(stops, at[text.len]) &&
           !text_starts(at + text.len, BYTE_ORDER_MARK))
        text.len++;
    while (text.len && strchr(" \t.,", at[text.len - 1]))
        text.len--;
    return text;
}

/* PDN's scores in hundredths, such as 1.01-0.99, look like a numbered move. The tag tells. */
static const char *tagged_score_end(const struct lexer *lx, const char *at)
{
    struct record record = lexer_record(lx);
    struct slice tag = slice_trim(record_tag(&record, "Result"));

    if (!slice_starts(tag, "0.") && !slice_starts(tag, "1."))
        return NULL;
    if (!slice_equal(until(at, " \t\r\n{["), tag) || !slice_find(tag, "-"))
        return NULL;
    return at + tag.len;
}

const char *lex_result(const struct lexer *lx, const char *at)
{
    bool may_be_score = (*at >= '0' && *at <= '2' && !ascii_is_digit(at[1])) ||
                        (ascii_is_digit(*at) && text_starts(at + 1, ".5-"));

    if (!may_be_score && *at != '+' && *at != '-' && *at != '\xbd' && !text_starts(at, "½"))
        return NULL;
    if (at[1] == '.' && (at[2] != '5' || ascii_is_digit(at[3])))
        return ascii_is_digit(at[2]) ? tagged_score_end(lx, at) : NULL;

    struct slice usual = {at, at[1] == '/' ? strlen("1/2-1/2") : strlen("1-0")};
    if (slice_end(usual) < lx->end && ascii_is_line_end(*slice_end(usual)) &&
        ascii_is_digit(slice_end(usual)[-1]) && is_surely_result(usual))
        return slice_end(usual);

    struct slice line = until(at, "\r\n{[;\\<\x1a");
    struct slice word = until(at, " \t\r\n{[;\\<\x1a()");
    if (is_surely_result(line))
        return slice_end(line);
    return word.len < line.len && is_surely_result(word) ? slice_end(word) : NULL;
}

/* Whether any move before `index` is in the record, and whether the last of them is draughts. */
static bool could_castle(const struct record *record, size_t index)
{
    if (record_tag(record, "GameType").len)
        return false;
    while (index--)
        if (record->tokens[index].type == TOKEN_MOVE)
            return !strchr("123456789", record_token(record, index).data[0]);
    return record_tag(record, "FEN").len > 0;
}

static bool is_result(const struct lexer *lx, const struct record *record, size_t index)
{
    struct slice text = record_token(record, index);
    struct slice tag = slice_trim(record_tag(record, "Result"));
    struct outcome said, tagged;

    if (slice_equal(text, tag) && (tag.len > 1 || record->tokens[index].type != TOKEN_GLYPH))
        return true;
    if (slice_is(text, "*") || slice_is(text, "-"))
        return record->tokens[index].type == TOKEN_STRAY;
    if (!parse(text, &said))
        return result_is_match_score(text);
    if (said.result == RESULT_NONE || slice_starts(text, "---"))
        return false;
    /* After a move, "=" is an annotator's verdict or an offer. */
    if (is_surely_result(text) && !slice_is(text, "="))
        return true;

    bool agrees = result_parse(tag, &tagged) && tagged.result == said.result;
    if (said.result == RESULT_BOTH_LOSE)
        return agrees || !could_castle(record, index);
    return !lx->record.has_moves || (agrees && tagged.forfeit == said.forfeit);
}

/* The fast path takes "Qh4#0-1" for one move. */
static bool part_glued_result(struct lexer *lx, const struct record *record)
{
    size_t last = record->token_count - 1;

    if (!record->token_count || record->tokens[last].type != TOKEN_MOVE)
        return false;

    struct slice text = record_token(record, last);
    const char *move_end = word_read(text.data, lx->end, (struct word_context){0}).end;
    if (move_end >= slice_end(text) || !slice_is(slice_between(move_end, slice_end(text)), "0-1"))
        return false;
    lx->record.closing_result = slice_between(move_end, slice_end(text));
    lx->tokens[lx->first_token + last].len = (uint32_t)(move_end - text.data);
    return true;
}

void lex_last_token_as_result(struct lexer *lx)
{
    struct record record = lexer_record(lx);

    if (part_glued_result(lx, &record))
        return;
    for (size_t i = record.token_count; i--;) {
        enum token_type type = record.tokens[i].type;

        if (type == TOKEN_OPEN || type == TOKEN_CLOSE)
            return;
        if (type != TOKEN_COMMENT && is_result(lx, &record, i)) {
            struct token *token = lx->tokens + lx->first_token + i;

            lx->record.closing_result = record_token(&record, i);
            memmove(token, token + 1, (record.token_count - i - 1) * sizeof(*token));
            lx->token_count--;
            return;
        }
        if (type != TOKEN_COMMENT && type != TOKEN_STRAY)
            return;
        if (record.token_count - i > WINDOW_BYTES)
            return;
    }
}
