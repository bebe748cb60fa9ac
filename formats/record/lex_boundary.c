/* Finds the boundary between two games when the first has no closing result. */
#include "formats/record/lexer.h"

#include "lib/base/result.h"

bool lex_follows_result(const struct lexer *lx)
{
    struct record record = lexer_record(lx);
    struct outcome outcome;

    if (record.token_count == 0)
        return false;

    struct slice last = record_token(&record, record.token_count - 1);
    return result_parse(last, &outcome) ? outcome.result != RESULT_NONE
                                        : result_is_match_score(last);
}

static bool has_line_between(const struct lexer *lx, const struct tag *a, const struct tag *b)
{
    return lx->bytes->summarize(slice_between(slice_end(a->whole), b->whole.data)).line_ends > 1;
}

/* Gives up the tags from the one at `index` on, and all that stands among them. */
static const char *part_before(struct lexer *lx, size_t index)
{
    const char *at = lx->tags[lx->first_tag + index].whole.data;

    lx->tag_count = lx->first_tag + index;
    while (lx->token_count > lx->first_token &&
           lx->start + lx->tokens[lx->token_count - 1].offset > at) {
        enum token_type type = lx->tokens[--lx->token_count].type;

        lx->depth += type == TOKEN_CLOSE;
        lx->depth -= type == TOKEN_OPEN;
    }
    if (lx->record.bad_tag && lx->record.bad_tag >= at)
        lx->record.bad_tag = NULL;
    return at;
}

/*
 * Between two games that have only tags there is nothing but a name that comes again. The second
 * may have begun with other tags, and then an empty line since that name shows where.
 */
const char *lex_end_before_tag(struct lexer *lx, const struct tag *tag)
{
    struct record record = lexer_record(lx);
    bool is_event = slice_is_caseless(tag->name, "Event");
    bool is_first = tag_is(&record.tags[0], tag->name);
    bool is_white = slice_is(tag->name, "White");

    if (!is_event && !is_first && !is_white && !slice_is(tag->name, "Black"))
        return NULL;

    const struct tag *earlier = record_find_tag(&record, tag->name);
    const struct tag *last = &record.tags[record.tag_count - 1];
    if (!earlier)
        return NULL;
    if (has_line_between(lx, last, tag))
        return tag->whole.data;
    for (const struct tag *other = last; !(is_event && is_first) && other > earlier; other--)
        if (has_line_between(lx, other - 1, other))
            return part_before(lx, (size_t)(other - record.tags));
    return is_event || ((is_first || is_white) && earlier != last) ? tag->whole.data : NULL;
}
