#include "formats/record/lexer.h"

#include "lib/base/array.h"

enum {
    MAX_LOOKAHEAD_BYTES = 4096
};

void lexer_out_of_memory(struct lexer *lx)
{
    lx->failed = true;
    finding_out_of_memory(&lx->failure);
}

bool lexer_in_last_line(const struct lexer *lx, const char *at)
{
    return lx->end - at < MAX_LOOKAHEAD_BYTES && find_line_end(at, lx->end) >= lx->end;
}

bool lexer_reserve(struct lexer *lx, size_t tokens)
{
    if (ARRAY_RESERVE(lx->tokens, lx->token_capacity, lx->token_count + tokens))
        return true;
    lexer_out_of_memory(lx);
    return false;
}

void lexer_add(struct lexer *lx, enum token_type type, const char *begin, const char *end)
{
    if (!lexer_reserve(lx, 1))
        return;
    lx->tokens[lx->token_count++] =
        (struct token){(uint32_t)(begin - lx->start), (uint32_t)(end - begin), type};
    lx->record.has_moves |= type == TOKEN_MOVE || type == TOKEN_NULL_MOVE;
    lx->record.is_plain &= type == TOKEN_MOVE || type == TOKEN_COMMENT;
}

struct record lexer_record(const struct lexer *lx)
{
    struct record record = lx->record;

    record.text = slice_between(lx->start, lx->end);
    record.tag_count = lx->tag_count - lx->first_tag;
    record.tags = record.tag_count ? lx->tags + lx->first_tag : NULL;
    record.token_count = lx->token_count - lx->first_token;
    record.tokens = record.token_count ? lx->tokens + lx->first_token : NULL;
    return record;
}
