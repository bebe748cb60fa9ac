/* Comments in braces, and the games that an export has cut off inside one. */
#include "formats/record/lexer.h"

enum {
    MAX_QUOTED_GAME_BYTES = 8192, /* from the tags that a comment quotes to its closing brace */
    MAX_NAME_BYTES = 32,
};

/* The bracket of the tag whose value opens at `quote`, if a game could start with it; or NULL. */
static const char *tag_before(const char *quote, const char *floor)
{
    const char *name = quote - 1;

    if (*name != ' ')
        return NULL;
    while (name > floor && quote - name < MAX_NAME_BYTES && ascii_is_letter(name[-1]))
        name--;
    if (name - 1 <= floor || name[-1] != '[')
        return NULL;
    return ascii_is_line_end(name[-2]) || text_starts(name, "Event ") ? name - 1 : NULL;
}

/* The first brace within reach, or NULL. */
static const char *next_brace(struct lexer *lx, const char *from)
{
    for (const char *p = from; p - from < MAX_QUOTED_GAME_BYTES; p++) {
        if (p >= lx->end) {
            lx->needs_more = true;
            break;
        }
        if (*p == '{' || *p == '}')
            return p;
    }
    return NULL;
}

static const char *cut_at(const char *at, const char *cut, bool *is_open)
{
    const char *mark = slice_find(slice_between(at, cut), "\n" INCOMPLETE_MARK);

    if (mark)
        cut = mark;
    if (cut - at > 3 && text_starts(cut - 3, BYTE_ORDER_MARK))
        cut -= 3;
    while (ascii_is_space(cut[-1]))
        cut--;
    *is_open = true;
    return cut;
}

const char *lex_comment(struct lexer *lx, const char *at, bool *is_open)
{
    for (const char *p = at + 1;; p++) {
        p = lx->bytes->comment_stop(p);
        if (p >= lx->end) {
            lx->needs_more = true;
            return cut_at(at, lx->end, is_open);
        }

        const char *tag = *p == '"' ? tag_before(p, at) : NULL;
        const char *brace = tag ? next_brace(lx, p) : p;
        if (brace && *brace == '}') {
            *is_open = false;
            return brace + 1;
        }
        if (tag)
            return cut_at(at, tag, is_open);
    }
}
