#include "formats/record/scanner.h"

#include <stdlib.h>

#include "formats/record/lexer.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_GAME_TOO_LONG, "a game is longer than {most} MiB");

struct scanner {
    struct lexer lexer;
    const struct code_page *page;
    struct buffer recoded;
    struct scanned_record *pieces;
    size_t capacity;
};

struct scanner *scanner_new(const struct code_page *page)
{
    struct scanner *s = calloc(1, sizeof(*s));

    if (s) {
        s->lexer.bytes = byte_ops_best();
        s->page = page;
    }
    return s;
}

void scanner_free(struct scanner *s)
{
    if (!s)
        return;
    free(s->lexer.tags);
    free(s->lexer.tokens);
    arena_free(&s->lexer.texts);
    buffer_free(&s->recoded);
    free(s->pieces);
    free(s);
}

const struct finding *scanner_failure(const struct scanner *s)
{
    return &s->lexer.failure;
}

static void forget(struct lexer *lx)
{
    lx->first_tag = lx->first_token = 0;
    lx->failed = false;
    arena_clear(&lx->texts);
}

/* Starts a record, or starts it again. */
static void begin(struct lexer *lx, struct slice text)
{
    lx->start = text.data;
    lx->end = slice_end(text);
    lx->tag_count = lx->first_tag;
    lx->token_count = lx->first_token;
    lx->record = (struct record){.is_plain = true};
    lx->depth = 0;
    lx->needs_more = false;
}

/* Lexes a copy of `text` in UTF-8, in place of the text itself, and returns the copy. */
static struct slice recode(struct scanner *s, struct slice text, bool is_game)
{
    struct lexer *lx = &s->lexer;

    buffer_clear(&s->recoded);
    encoding_recode(text, s->page, &s->recoded);

    char *copy = buffer_pad(&s->recoded) && !s->recoded.failed
                     ? arena_take(&lx->texts, s->recoded.len + BUFFER_PADDING)
                     : NULL;
    if (!copy) {
        lexer_out_of_memory(lx);
        return text;
    }
    memcpy(copy, s->recoded.data, s->recoded.len + BUFFER_PADDING);
    text = (struct slice){copy, s->recoded.len};

    bool has_mark = lx->record.has_mark;
    begin(lx, text);
    lx->record.has_mark = has_mark;

    /* In UTF-8 another game may show, which must not go unnoticed. */
    const char *rest = is_game ? lex_game(lx, copy) : lex_gap(lx, copy);
    rest = word_skip_filler(rest, lx->end);
    if (rest < lx->end && !lx->failed)
        lexer_add(lx, is_game ? TOKEN_STRAY : TOKEN_MOVE, rest, slice_end(slice_trim(text)));
    return text;
}

static enum scan_status fail(struct lexer *lx)
{
    if (!lx->failed)
        finding_set(&lx->failure, FINDING_LIMIT, MSG_GAME_TOO_LONG, MAX_RECORD_BYTES >> 20);
    lx->failure.severity = SEVERITY_FATAL;
    return SCAN_FAILED;
}

static enum scan_status scan_piece(struct scanner *s, struct slice *rest, enum scan_edge edge,
                                   struct scanned_record *out)
{
    struct lexer *lx = &s->lexer;

    while (slice_skip(rest, BYTE_ORDER_MARK))
        continue;
    if (rest->len == 0)
        return SCAN_END;

    begin(lx, *rest);
    const char *end = lex_gap(lx, rest->data);
    bool is_game = end == rest->data;
    if (is_game)
        end = lex_game(lx, rest->data);

    struct slice text = slice_between(rest->data, MIN(end, lx->end));
    bool is_unsure = (edge != EDGE_END && lx->needs_more) || (edge == EDGE_MORE && end >= lx->end);
    if (lx->failed || (is_unsure ? rest->len : text.len) > MAX_RECORD_BYTES)
        return fail(lx);
    if (is_unsure)
        return SCAN_MORE;

    struct text_summary summary = lx->bytes->summarize(text);
    struct slice utf8 = summary.is_ascii || text_is_utf8(text) ? text : recode(s, text, is_game);
    if (lx->failed)
        return fail(lx);
    out->status = is_game ? SCAN_GAME : lx->record.has_mark ? SCAN_MARK : SCAN_GAP;
    out->record = lexer_record(lx);
    out->record.text = utf8;
    out->source = text.data;
    out->line_ends = summary.line_ends;
    lx->first_tag = lx->tag_count;
    lx->first_token = lx->token_count;
    *rest = slice_drop(*rest, text.len);
    return out->status;
}

enum scan_status scanner_next(struct scanner *s, struct slice *rest, enum scan_edge edge,
                              struct record *out)
{
    struct scanned_record piece = {0};

    forget(&s->lexer);

    enum scan_status status = scan_piece(s, rest, edge, &piece);
    *out = piece.record;
    return status;
}

struct scan_result scanner_all(struct scanner *s, struct slice *rest, enum scan_edge edge)
{
    struct lexer *lx = &s->lexer;
    struct scan_result scan = {0};

    forget(lx);
    for (;; scan.count++) {
        if (!ARRAY_RESERVE(s->pieces, s->capacity, scan.count + 1)) {
            lexer_out_of_memory(lx);
            scan.status = fail(lx);
            break;
        }
        scan.status = scan_piece(s, rest, edge, &s->pieces[scan.count]);
        if (scan.status > SCAN_MARK)
            break;
    }

    /* The arrays may have moved since a record was made. */
    for (size_t i = 0, tag = 0, token = 0; i < scan.count; i++) {
        struct record *record = &s->pieces[i].record;

        record->tags = record->tag_count ? lx->tags + tag : NULL;
        record->tokens = record->token_count ? lx->tokens + token : NULL;
        tag += record->tag_count;
        token += record->token_count;
    }
    scan.pieces = s->pieces;
    return scan;
}
