#include "formats/record/edits.h"

#include <stdlib.h>

#include "formats/record/word.h"
#include "lib/base/array.h"

/* The bytes from `begin` to `end` of the record give way to a part of `texts`. */
struct splice {
    const char *tag; /* the name of the tag that it edits, or NULL */
    const char *begin, *end;
    size_t text_offset, text_len;
    size_t order;
    bool adds_tag;
};

/* Stands for the closing result where splices name their tag. */
static const char closing_result_tag[] = "";

void edits_start(struct edits *edits, const struct record *record)
{
    edits->record = record;
    edits->count = 0;
    buffer_clear(&edits->texts);
}

/* The splice's text is whatever `texts` has gained since `text_offset`. */
static void add(struct edits *edits, struct splice splice)
{
    if (!ARRAY_RESERVE(edits->splices, edits->capacity, edits->count + 1)) {
        edits->texts.failed = true;
        return;
    }
    splice.text_len = edits->texts.len - splice.text_offset;
    splice.order = edits->count ? edits->splices[edits->count - 1].order + 1 : 0;
    edits->splices[edits->count++] = splice;
}

static void cancel(struct edits *edits, const char *name)
{
    size_t kept = 0;

    for (size_t i = 0; i < edits->count; i++)
        if (!edits->splices[i].tag || strcmp(edits->splices[i].tag, name) != 0)
            edits->splices[kept++] = edits->splices[i];
    edits->count = kept;
}

void edits_set_tag(struct edits *edits, const char *name, struct slice value)
{
    const struct record *record = edits->record;
    const struct tag *tag = record_find_tag(record, slice_of(name));
    struct splice splice = {.tag = name, .text_offset = edits->texts.len, .adds_tag = !tag};

    cancel(edits, name);
    if (tag && slice_equal(tag->value, value))
        return;
    if (tag) {
        splice.begin = tag->whole.data;
        splice.end = slice_end(tag->whole);
    } else {
        splice.begin = splice.end = record->tag_count
                                        ? slice_end(record->tags[record->tag_count - 1].whole)
                                        : record->text.data;
    }
    tag_write(slice_of(name), value, &edits->texts);
    add(edits, splice);
}

void edits_remove_tag(struct edits *edits, const char *name)
{
    const struct record *record = edits->record;

    cancel(edits, name);
    if (!record_find_tag(record, slice_of(name)))
        return;
    for (size_t i = 0; i < record->tag_count; i++) {
        struct splice splice = {.tag = name, .text_offset = edits->texts.len};

        if (!tag_is(&record->tags[i], slice_of(name)))
            continue;
        splice.begin = record->tags[i].whole.data;
        splice.end = slice_end(record->tags[i].whole);
        /* It takes the line end before it along, or, as the first tag, the one after it. */
        if (i == 0)
            splice.end = MIN(skip_white_space(splice.end), slice_end(record->text));
        else if (skip_white_space(slice_end(record->tags[i - 1].whole)) == splice.begin)
            splice.begin = slice_end(record->tags[i - 1].whole);
        add(edits, splice);
    }
}

static void write_before_closing_result(const struct record *record, struct buffer *out)
{
    size_t last = record->token_count;

    while (last && record->tokens[last - 1].len == 0)
        last--;

    bool ends_line = last && record->tokens[last - 1].type == TOKEN_COMMENT &&
                     record_token(record, last - 1).data[0] != '{';
    if (record->has_open_comment)
        buffer_add_char(out, '}');
    if (last == 0)
        buffer_add_string(out, record_line_end(record));
    buffer_add_string(out, last == 0 || ends_line ? record_line_end(record) : " ");
}

void edits_set_closing_result(struct edits *edits, struct slice result)
{
    const struct record *record = edits->record;
    struct splice splice = {closing_result_tag, record->closing_result.data,
                            slice_end(record->closing_result), edits->texts.len};

    cancel(edits, closing_result_tag);
    if (slice_equal(record->closing_result, result))
        return;
    if (record->closing_result.len == 0)
        write_before_closing_result(record, &edits->texts);
    else if (splice.begin > record->text.data && !ascii_is_space(splice.begin[-1]))
        buffer_add_char(&edits->texts, ' ');
    buffer_add(&edits->texts, result);
    add(edits, splice);
}

bool edits_have_closing_result(const struct edits *edits)
{
    for (size_t i = 0; i < edits->count; i++)
        if (edits->splices[i].tag == closing_result_tag)
            return true;
    return false;
}

void edits_replace(struct edits *edits, struct slice range, struct slice text)
{
    struct splice splice = {NULL, range.data, slice_end(range), edits->texts.len};

    buffer_add(&edits->texts, text);
    add(edits, splice);
}

/* By place; there, new tags first, and then in the order of the calls. */
static int compare_splices(const void *a, const void *b)
{
    const struct splice *x = a, *y = b;

    if (x->begin != y->begin)
        return x->begin < y->begin ? -1 : 1;
    if (x->adds_tag != y->adds_tag)
        return x->adds_tag ? -1 : 1;
    return x->order < y->order ? -1 : 1;
}

void edits_apply(struct edits *edits, struct buffer *out)
{
    const struct record *record = edits->record;
    const char *done = record->text.data;
    const char *line_end = edits->count ? record_line_end(record) : "";
    size_t start = out->len;

    if (edits->count > 1)
        qsort(edits->splices, edits->count, sizeof(*edits->splices), compare_splices);
    for (size_t i = 0; i < edits->count; i++) {
        const struct splice *splice = &edits->splices[i];

        buffer_add(out, slice_between(done, MAX(done, splice->begin)));
        done = MAX(done, splice->end);
        if (splice->adds_tag && out->len > start)
            buffer_add_string(out, line_end);
        buffer_add(out, slice_take(slice_drop(buffer_slice(&edits->texts), splice->text_offset),
                                   splice->text_len));

        bool is_last_tag = splice->adds_tag && (i + 1 == edits->count || !splice[1].adds_tag);
        if (is_last_tag && (record->tag_count == 0 || done > splice->end)) {
            buffer_add_string(out, line_end);
            buffer_add_string(out, line_end);
        }
    }
    buffer_add(out, slice_between(done, slice_end(record->text)));
    out->failed |= edits->texts.failed;
}

void edits_free(struct edits *edits)
{
    free(edits->splices);
    buffer_free(&edits->texts);
    *edits = (struct edits){0};
}
