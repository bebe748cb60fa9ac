#include "formats/sheet/crosstable_text.h"

#include <stdlib.h>

#include "formats/sheet/aligned_text.h"
#include "formats/sheet/crosstable_rows.h"
#include "formats/sheet/delimited.h"
#include "formats/sheet/row_feed.h"

MESSAGE(MSG_CROSSTABLE_BAD_JSON, "the line is not one whole JSON object");

enum text_form {
    FORM_NONE,
    FORM_DELIMITED,
    FORM_ALIGNED,
    FORM_JSON,
};

struct crosstable_text_reader {
    struct row_feed feed;
    struct sheet_row row, keys, above;
    struct crosstable_header found;
    struct buffer text;
    enum text_form form;
    struct delimited_dialect dialect;
    struct aligned_columns columns;
};

/* Under `r->above`, which is left empty. */
static bool is_header(struct crosstable_text_reader *r, const struct sheet_row *row)
{
    bool is_found =
        crosstable_header_find(&r->feed.table.known_headings, &r->above, row, &r->found);

    sheet_row_clear(&r->above, 0);
    return is_found;
}

static bool is_delimited_header(struct crosstable_text_reader *r, struct slice above,
                                struct slice line, char separator)
{
    r->dialect = (struct delimited_dialect){separator, true};
    sheet_row_clear(&r->row, 0);
    if (!memchr(line.data, separator, line.len))
        return false;
    if (above.len)
        delimited_next(&above, r->dialect, true, &r->above);
    delimited_next(&line, r->dialect, true, &r->row);
    if (!is_header(r, &r->row))
        return false;
    r->dialect.width = r->found.row.count;
    return true;
}

/*
 * `text` starts with `line`. The words alone are tried first, which takes no look at the rest. A
 * sentence has no two spaces in a row.
 */
static bool is_aligned_header(struct crosstable_text_reader *r, struct slice line,
                              struct slice text)
{
    if (!slice_find(line, "  "))
        return false;
    aligned_columns_find(line, &r->columns);
    sheet_row_clear(&r->row, 0);
    aligned_split(&r->columns, line, &r->row);
    if (!is_header(r, &r->row))
        return false;
    aligned_columns_find(text, &r->columns);
    return true;
}

static enum text_form form_of_header(struct crosstable_text_reader *r, struct slice above,
                                     struct slice line, struct slice text)
{
    sheet_row_clear(&r->keys, 0);
    sheet_row_clear(&r->row, 0);
    if (slice_starts(line, "{"))
        return json_row_parse(line, &r->keys, &r->row) && is_header(r, &r->keys) ? FORM_JSON
                                                                                 : FORM_NONE;
    for (const char *separator = "\t;,|"; *separator; separator++) {
        if (is_delimited_header(r, above, line, *separator))
            return FORM_DELIMITED;
    }
    return is_aligned_header(r, line, text) ? FORM_ALIGNED : FORM_NONE;
}

static bool has_cell_text(struct slice line)
{
    for (size_t i = 0; i < line.len; i++) {
        if (!strchr("-:=+|,; \t", line.data[i]))
            return true;
    }
    return false;
}

static struct crosstable_text_reader *
reader_new(struct slice bytes, const struct encoding *encoding, const struct sheet_target *target)
{
    struct crosstable_text_reader *r = calloc(1, sizeof(*r));

    if (!r)
        return NULL;
    row_feed_init(&r->feed, target);
    encoding_recode(bytes, encoding_page(encoding), &r->text);

    struct slice text = buffer_slice(&r->text), above = {0}, line;
    for (int i = 0; i < SHEET_MAX_TITLE_LINES && text.len && !r->form; i++) {
        struct slice from = text;

        delimited_line(&text, true, &line);
        if (line.len > SHEET_MAX_ROW_BYTES || !has_cell_text(line))
            continue;
        r->form = form_of_header(r, above, line, from);
        above = line;
    }
    return r;
}

static struct sheet_contents reader_finish(struct crosstable_text_reader *r)
{
    struct sheet_contents contents = row_feed_finish(&r->feed);

    buffer_free(&r->row.text);
    buffer_free(&r->keys.text);
    buffer_free(&r->above.text);
    buffer_free(&r->found.row.text);
    buffer_free(&r->text);
    free(r);
    return contents;
}

/* A target that takes nothing and hears nothing, but knows the same headings. */
static struct sheet_target silent(const struct sheet_target *target)
{
    return (struct sheet_target){.input = target->input, .columns = target->columns};
}

bool crosstable_text_sniff(struct slice head, const struct encoding *encoding,
                           const struct sheet_target *target)
{
    const struct sheet_target silent_target = silent(target);
    struct crosstable_text_reader *r = reader_new(head, encoding, &silent_target);
    bool has_header = r && r->form != FORM_NONE;

    if (r)
        reader_finish(r);
    return has_header;
}

static void feed_whole_line(struct crosstable_text_reader *r, struct slice line, size_t number)
{
    sheet_row_clear(&r->row, number);
    buffer_add(&r->row.text, line);
    sheet_row_set(&r->row, 0, 0, false);
    row_feed_row(&r->feed, &r->row);
}

static void feed_delimited(struct crosstable_text_reader *r, struct slice text)
{
    for (size_t line = 1; text.len && !r->feed.table.stopped;) {
        sheet_row_clear(&r->row, line);
        line += delimited_next(&text, r->dialect, true, &r->row);
        row_feed_row(&r->feed, &r->row);
    }
}

/* A table runs from its header to an empty line. */
static void feed_aligned(struct crosstable_text_reader *r, struct slice text)
{
    bool in_table = false;

    for (size_t number = 1; text.len && !r->feed.table.stopped; number++) {
        struct slice from = text, line;

        delimited_line(&text, true, &line);
        in_table = slice_trim(line).len && (in_table || is_aligned_header(r, line, from));
        if (in_table) {
            sheet_row_clear(&r->row, number);
            aligned_split(&r->columns, line, &r->row);
            row_feed_row(&r->feed, &r->row);
        } else {
            feed_whole_line(r, line, number);
        }
    }
}

static void feed_json(struct crosstable_text_reader *r, struct slice text)
{
    for (size_t number = 1; text.len && !r->feed.table.stopped; number++) {
        struct slice line;

        delimited_line(&text, true, &line);
        line = slice_trim(line);
        sheet_row_clear(&r->keys, number);
        sheet_row_clear(&r->row, number);
        if (line.len == 0 || line.data[0] == '%') {
            feed_whole_line(r, line, number);
        } else if (json_row_parse(line, &r->keys, &r->row)) {
            if (!r->feed.crosstable || !crosstable_rows_has_header(r->feed.crosstable, &r->keys))
                row_feed_row(&r->feed, &r->keys);
            row_feed_row(&r->feed, &r->row);
        } else {
            sheet_table_report(&r->feed.table, SEVERITY_FATAL, FINDING_BAD_SHEET, number,
                               MSG_CROSSTABLE_BAD_JSON);
        }
    }
}

static struct sheet_contents feed_text(struct slice bytes, const struct encoding *encoding,
                                       const struct sheet_target *target)
{
    struct crosstable_text_reader *r = reader_new(bytes, encoding, target);

    if (!r) {
        sink_out_of_memory(target->sink);
        return (struct sheet_contents){0};
    }
    if (r->form == FORM_JSON)
        feed_json(r, buffer_slice(&r->text));
    else if (r->form == FORM_ALIGNED)
        feed_aligned(r, buffer_slice(&r->text));
    else if (r->form == FORM_DELIMITED)
        feed_delimited(r, buffer_slice(&r->text));
    if (r->text.failed || r->row.text.failed || r->keys.text.failed)
        sheet_table_out_of_memory(&r->feed.table, 0);
    row_feed_end_table(&r->feed);
    return reader_finish(r);
}

struct sheet_contents crosstable_text_read(struct slice bytes, const struct encoding *encoding,
                                           const struct sheet_target *target)
{
    const struct sheet_target silent_target = silent(target);
    struct sheet_contents contents = feed_text(bytes, encoding, &silent_target);
    struct buffer text = {0};

    if (contents.crosstables || !(contents.lists || contents.game_tables))
        return feed_text(bytes, encoding, target);
    encoding_recode(bytes, encoding_page(encoding), &text);
    if (text.failed)
        sink_out_of_memory(target->sink);
    else
        contents = sheet_read_text(buffer_slice(&text), target);
    buffer_free(&text);
    return contents;
}
