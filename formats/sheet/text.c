/* Tables in text: finding the header and the separator, then reading the rows as they come. */
#include "formats/sheet/text.h"

#include <stdlib.h>

#include "formats/record/record.h"
#include "formats/sheet/crosstable_text.h"
#include "formats/sheet/delimited.h"
#include "formats/sheet/rating_list.h"
#include "formats/sheet/table.h"
#include "formats/sheet/text_blocks.h"

MESSAGE(MSG_SHEET_BAD_JSON, "the line is not one whole JSON object");
MESSAGE(MSG_SHEET_ROW_TOO_LONG,
        "a row, or a cell whose quote is never closed, is longer than 1 MiB");
MESSAGE(MSG_SHEET_NO_LAST_LINE_END, "the last row has no line end, so its points may be cut off");

/* Where a text's header is. */
struct text_sheet_layout {
    struct sheet_header header;
    struct delimited_dialect dialect;
    size_t lines_before;
};

struct text_sheet_reader {
    struct sheet_table table;
    struct sheet_row row, keys;
    struct buffer header_keys; /* of the JSON object before */
    struct delimited_dialect dialect;
    bool started, is_json;
    size_t line; /* how many have been read */
};

static bool starts_json(struct slice text)
{
    text = slice_trim(slice_take(text, SHEET_MAX_ROW_BYTES));
    return slice_skip(&text, "{") && slice_starts(slice_trim(text), "\"");
}

/*
 * Words between spaces are a header only if all of them are known, for a title has them too. Nor
 * are they where the line makes one as it is, like "Player name" or "Name, Club name".
 */
static bool may_split_at_spaces(const struct sheet_header *header, const struct sheet_header *other)
{
    if ((size_t)header->known < header->width)
        return false;
    return !other || (other->width == 1 &&
                      (header_has(header, ROLE_FIRST_NAME) || header_has(header, ROLE_LAST_NAME)));
}

static bool is_better(const struct text_sheet_layout *layout, const struct text_sheet_layout *best)
{
    bool is_same_line = best->header.known && best->lines_before == layout->lines_before;

    if (layout->header.kind == SHEET_UNKNOWN ||
        (layout->dialect.separator == ' ' &&
         !may_split_at_spaces(&layout->header, is_same_line ? &best->header : NULL)))
        return false;
    return layout->header.known > best->header.known;
}

/* The first table of games, or the likeliest list: a title may be a word that we know. */
static struct text_sheet_layout find_layout(const struct known_headings *known_headings,
                                            struct slice text, struct sheet_row *row)
{
    static const char separators[] = "\t;,|: ";
    struct text_sheet_layout best = {0};
    struct slice line;

    for (size_t i = 0; i < SHEET_MAX_TITLE_LINES && text.len && best.header.known < 2; i++) {
        struct slice from = text;

        delimited_line(&text, true, &line);
        for (const char *separator = separators; *separator && line.len; separator++) {
            struct delimited_dialect dialect = {*separator, true};
            struct slice rest = from;

            sheet_row_clear(row, 0);
            delimited_next(&rest, dialect, true, row);

            struct text_sheet_layout layout = {header_read(known_headings, row), dialect, i};
            if (is_better(&layout, &best))
                best = layout;
        }
    }
    return best;
}

static void reader_free(struct text_sheet_reader *r)
{
    sheet_table_free(&r->table);
    buffer_free(&r->row.text);
    buffer_free(&r->keys.text);
    buffer_free(&r->header_keys);
    free(r);
}

static struct text_sheet_reader *reader_new(const struct sheet_target *target)
{
    struct text_sheet_reader *r = calloc(1, sizeof(*r));

    if (r)
        sheet_table_init(&r->table, target);
    else
        sink_out_of_memory(target->sink);
    return r;
}

int sheet_sniff(struct slice head, const struct encoding *encoding)
{
    const struct sheet_target target = {0};
    struct buffer text = {0};

    if (starts_json(head) || rating_list_sniff(head))
        return ROLE_COUNT;
    if (slice_find(head, "[Event \"") || slice_find(head, "[White \""))
        return 0;

    struct text_sheet_reader *r = reader_new(&target);
    if (!r)
        return 0;
    encoding_recode(head, encoding_page(encoding), &text);

    int known = find_layout(&r->table.known_headings, buffer_slice(&text), &r->row).header.known;
    buffer_free(&text);
    reader_free(r);
    return known ? known : crosstable_text_sniff(head, encoding, &target);
}

static void start(struct text_sheet_reader *r, struct slice *text)
{
    r->started = true;
    r->is_json = starts_json(*text);
    if (r->is_json)
        return;

    struct text_sheet_layout layout = find_layout(&r->table.known_headings, *text, &r->row);
    if (layout.header.kind == SHEET_UNKNOWN) {
        sheet_table_report_no_header(&r->table);
        return;
    }
    r->dialect = layout.dialect;
    r->table.separator = layout.dialect.separator;
    for (; r->line < layout.lines_before; r->line++) {
        struct slice line;

        delimited_line(text, true, &line);
        if (slice_starts(line, INCOMPLETE_MARK))
            sheet_table_report_incomplete(&r->table, r->line + 1);
        sheet_row_clear(&r->row, r->line + 1);
        if (line.len)
            delimited_next(&line, r->dialect, true, &r->row);
        sheet_table_title_row(&r->table, &r->row);
    }
    sheet_table_start(&r->table, &layout.header, r->line + 1);
    sheet_row_clear(&r->row, 0);
    r->line += delimited_next(text, r->dialect, true, &r->row);
}

static bool read_delimited(struct text_sheet_reader *r, struct slice *text, bool is_last)
{
    struct sheet_table *table = &r->table;
    bool ours = header_is_ours(&table->header);

    r->dialect.quotes = !(ours && r->dialect.separator == '\t');
    r->dialect.width = ours ? 0 : table->header.width;
    sheet_row_clear(&r->row, r->line + 1);

    size_t lines = delimited_next(text, r->dialect, is_last, &r->row);
    if (lines == 0)
        return false;
    r->line += lines;
    sheet_table_row(table, &r->row);
    return true;
}

static void start_json_table(struct text_sheet_reader *r)
{
    struct sheet_header header = header_read(&r->table.known_headings, &r->keys);

    buffer_clear(&r->header_keys);
    buffer_add(&r->header_keys, buffer_slice(&r->keys.text));
    if (header.kind == SHEET_UNKNOWN)
        sheet_table_report_no_header(&r->table);
    else
        sheet_table_start(&r->table, &header, r->line);
}

static bool read_json(struct text_sheet_reader *r, struct slice *text, bool is_last)
{
    struct slice line;

    if (!delimited_line(text, is_last, &line))
        return false;
    sheet_row_clear(&r->keys, ++r->line);
    sheet_row_clear(&r->row, r->line);
    line = slice_trim(line);
    if (line.len == 0 || slice_starts(line, INCOMPLETE_MARK)) {
        buffer_add(&r->row.text, line);
        sheet_row_set(&r->row, 0, 0, false);
    } else if (!json_row_parse(line, &r->keys, &r->row)) {
        sheet_table_report(&r->table, SEVERITY_FATAL, FINDING_BAD_SHEET, r->line,
                           MSG_SHEET_BAD_JSON);
    } else if (r->table.header.kind == SHEET_UNKNOWN ||
               !slice_equal(buffer_slice(&r->keys.text), buffer_slice(&r->header_keys))) {
        start_json_table(r);
    }
    if (!r->table.stopped)
        sheet_table_row(&r->table, &r->row);
    return true;
}

/* Takes the whole rows from the front of *text. */
static void read_rows(struct text_sheet_reader *r, struct slice *text, bool is_last)
{
    struct sheet_table *table = &r->table;
    bool ends_line = slice_ends(*text, "\n") || slice_ends(*text, "\r");

    if (!r->started)
        start(r, text);

    size_t first_line = r->line;
    while (text->len && !table->stopped &&
           (r->is_json ? read_json : read_delimited)(r, text, is_last))
        continue;
    if (table->stopped)
        return;
    if (r->row.text.failed || r->keys.text.failed)
        sheet_table_out_of_memory(table, r->line);
    else if (text->len > SHEET_MAX_ROW_BYTES)
        sheet_table_report(table, SEVERITY_FATAL, FINDING_LIMIT, r->line + 1,
                           MSG_SHEET_ROW_TOO_LONG);
    else if (is_last && !ends_line && !r->is_json && r->line > first_line &&
             header_is_ours(&table->header) &&
             table->header.columns[ROLE_BLACK_POINTS] + 1 == table->header.width)
        sheet_table_report(table, SEVERITY_WARNING, FINDING_TRUNCATED_FILE, r->line,
                           MSG_SHEET_NO_LAST_LINE_END);
}

static struct sheet_contents finish(struct text_sheet_reader *r)
{
    sheet_table_end(&r->table);

    struct sheet_contents contents = r->table.contents;
    reader_free(r);
    return contents;
}

struct sheet_contents sheet_read_text(struct slice text, const struct sheet_target *target)
{
    struct text_sheet_reader *r = reader_new(target);

    if (!r)
        return (struct sheet_contents){0};
    read_rows(r, &text, true);
    return finish(r);
}

static void read_block(void *context, struct slice *text, bool is_last)
{
    read_rows(context, text, is_last);
}

struct sheet_contents sheet_read_stream(struct source *source, const struct encoding *encoding,
                                        const struct sheet_target *target)
{
    struct text_sheet_reader *r = reader_new(target);

    if (!r)
        return (struct sheet_contents){0};
    text_blocks_read(source, encoding_page(encoding), &r->table, read_block, r);
    return finish(r);
}
