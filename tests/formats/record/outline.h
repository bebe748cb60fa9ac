/* A scan as one line of text, for the tests and the fuzzer to compare. */
#ifndef TESTS_FORMATS_RECORD_OUTLINE_H
#define TESTS_FORMATS_RECORD_OUTLINE_H

#include "formats/record/scanner.h"

/* `Name=value` for a tag, a move as it is, `TYPE:text` for other tokens, `=> result`, and a bar. */
static inline void outline_record(const struct record *record, struct buffer *out)
{
    static const char *const types[] = {"", "null:", "c:", "g:", "", "", "setup:", "stray:"};

    for (size_t i = 0; i < record->tag_count; i++)
        buffer_printf(out, "%.*s=%.*s ", SLICE_ARG(record->tags[i].name),
                      SLICE_ARG(record->tags[i].value));
    for (size_t i = 0; i < record->token_count; i++)
        buffer_printf(out, "%s%.*s ", types[record->tokens[i].type],
                      SLICE_ARG(record->tokens[i].type == TOKEN_CLOSE ? SLICE(")")
                                                                      : record_token(record, i)));
    if (record->closing_result.len)
        buffer_printf(out, "=> %.*s ", SLICE_ARG(record->closing_result));
    buffer_add_char(out, '|');
}

/* Scans `text` and leaves in it what is left. */
static inline void outline_some(struct scanner *scanner, struct buffer *text, enum scan_edge edge,
                                struct buffer *out)
{
    buffer_pad(text);

    struct slice rest = buffer_slice(text);
    struct scan_result scan = scanner_all(scanner, &rest, edge);
    for (size_t i = 0; i < scan.count; i++) {
        if (scan.pieces[i].status == SCAN_GAME)
            outline_record(&scan.pieces[i].record, out);
        if (scan.pieces[i].status == SCAN_MARK && !slice_ends(buffer_slice(out), "MARK|"))
            buffer_add_string(out, "MARK|");
    }
    if (scan.status == SCAN_FAILED && edge == EDGE_END)
        buffer_add_string(out, finding_text(scanner_failure(scanner), &catalogue_english).text);
    if (rest.len)
        memmove(text->data, rest.data, rest.len);
    text->len = rest.len;
}

/* The games of `text`, which arrives in two parts as the filter loop would cut it at `cut`. */
static inline void outline_text(struct slice text, size_t cut, struct buffer *out)
{
    struct scanner *scanner = scanner_new(NULL);
    struct buffer part = {0};

    buffer_add(&part, slice_take(text, cut));
    outline_some(scanner, &part, slice_ends(buffer_slice(&part), "\n") ? EDGE_PAUSE : EDGE_MORE,
                 out);
    buffer_add(&part, slice_drop(text, cut));
    outline_some(scanner, &part, EDGE_END, out);
    buffer_free(&part);
    scanner_free(scanner);
}

#endif
