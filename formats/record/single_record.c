#include "formats/record/single_record.h"

#include <stdlib.h>

#include "formats/record/main_line.h"
#include "formats/record/scanner.h"
#include "lib/base/array.h"

bool single_record_read(struct single_record *single, const struct reading_options *options)
{
    static const struct reading_options none = {0};
    enum scan_status status;
    struct slice rest;

    if (!single->scanner)
        single->scanner = scanner_new(NULL);
    if (!single->scanner || single->text.failed || !buffer_pad(&single->text))
        return false;
    rest = buffer_slice(&single->text);
    do
        status = scanner_next(single->scanner, &rest, EDGE_END, &single->record);
    while (status == SCAN_GAP);
    return status == SCAN_GAME &&
           reading_read(&single->reading, &single->record, options ? options : &none, NULL);
}

bool single_record_read_edited(struct single_record *single, struct edits *edits,
                               const struct reading_options *options)
{
    buffer_clear(&single->text);
    edits_apply(edits, &single->text);
    return single_record_read(single, options);
}

/* Makes the tokens our own, with room for one more. */
static bool reserve_token(struct single_record *single)
{
    struct record *record = &single->record;
    bool is_own = record->tokens == single->tokens;

    if (!ARRAY_RESERVE(single->tokens, single->token_capacity, record->token_count + 1))
        return false;
    if (!is_own)
        memcpy(single->tokens, record->tokens, record->token_count * sizeof *single->tokens);
    record->tokens = single->tokens;
    return true;
}

bool single_record_append(struct single_record *single, struct slice entry, struct slice token)
{
    struct record *record = &single->record;
    struct buffer *text = &single->text;
    struct slice tail = slice_between(record->closing_result.data, slice_end(record->text));

    if (record->text.data != text->data || record->text.len != text->len ||
        !slice_equal(slice_trim(tail), record->closing_result) ||
        text->len + entry.len >= MIN(text->capacity, (size_t)MAX_RECORD_BYTES) ||
        !reserve_token(single) || !main_line_reserve_token(&single->reading))
        return false;

    size_t at = text->len - tail.len;

    memmove(text->data + at + entry.len, tail.data, tail.len);
    memcpy(text->data + at, entry.data, entry.len);
    record->text.len = text->len += entry.len;
    record->closing_result.data += entry.len;
    memset(text->data + text->len, 0, BUFFER_PADDING);
    single->tokens[record->token_count++] = (struct token){
        .offset = (uint32_t)(at + (size_t)(token.data - entry.data)),
        .len = (uint32_t)token.len,
        .type = slice_starts(token, "{") ? TOKEN_COMMENT : TOKEN_MOVE,
    };
    main_line_play_last_token(&single->reading);
    return true;
}

void single_record_free(struct single_record *single)
{
    free(single->tokens);
    reading_free(&single->reading);
    scanner_free(single->scanner);
    buffer_free(&single->text);
}
