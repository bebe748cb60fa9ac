/* The rows of a workbook's sheets. Each sheet may hold a table. */
#include <math.h>
#include <stdlib.h>

#include "formats/sheet/merged_cells.h"
#include "formats/sheet/row_feed.h"
#include "formats/sheet/workbook.h"
#include "formats/sheet/worksheet_survey.h"
#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/base/text.h"

MESSAGE(MSG_WORKBOOK_LACKS_SHEET, "the workbook is damaged: it lacks the sheet '{name}'");
MESSAGE(MSG_WORKSHEET_HIDDEN, "the sheet '{name}' is hidden, and is not read");
MESSAGE(MSG_WORKSHEET_NO_HEADER, "the sheet '{name}' has no header that is known, and is not read");
PLURAL_MESSAGE(MSG_WORKSHEET_HIDDEN_ROWS, "this row of the sheet '{name}' is hidden, and is read",
               "{count} rows of the sheet '{name}', from this one on, are hidden, and are read");
MESSAGE(MSG_WORKSHEET_HIDDEN_COLUMNS,
        "the sheet '{name}' has hidden columns with values, which count like the others");

enum {
    SECONDS_PER_DAY = 24 * 60 * 60,
    LAST_DAY = 2958465,
    MAX_CELL_BYTES = SHEET_MAX_ROW_BYTES / SHEET_MAX_COLUMNS,
};

enum worksheet_cell_type {
    CELL_NUMBER,
    CELL_SERIAL_DATE,
    CELL_ISO_DATE,
    CELL_SHARED,
    CELL_TEXT,
};

struct worksheet_reader {
    struct workbook workbook;
    struct row_feed feed;
    struct sheet_row row;

    struct worksheet_survey survey;
    struct merged_cells merged;
    size_t next_merge; /* of the survey's */
    size_t hidden_rows, first_hidden_row;
    bool row_is_hidden, has_hidden_values;

    size_t column;
    enum worksheet_cell_type type;
    struct buffer value;
    bool in_value, in_phonetics;
};

static enum worksheet_cell_type type_of(const struct worksheet_reader *r, const char **attributes)
{
    struct slice type = xml_attribute(attributes, "t");

    if (type.len == 0 || slice_is(type, "n"))
        return workbook_style_is_date(&r->workbook, xml_attribute(attributes, "s"))
                   ? CELL_SERIAL_DATE
                   : CELL_NUMBER;
    if (slice_is(type, "d"))
        return CELL_ISO_DATE;
    return slice_is(type, "s") ? CELL_SHARED : CELL_TEXT;
}

static void on_open(void *context, const char *element, const char **attributes)
{
    struct worksheet_reader *r = context;
    int64_t number;

    if (strcmp(element, "row") == 0) {
        bool numbered = slice_to_int(xml_attribute(attributes, "r"), 1, INT32_MAX, &number);

        sheet_row_clear(&r->row, numbered ? (size_t)number : r->row.line + 1);
        r->column = 0;
        r->row_is_hidden = xml_flag(attributes, "hidden");
    } else if (strcmp(element, "c") == 0) {
        r->column = worksheet_column_of(xml_attribute(attributes, "r"), r->column);
        r->type = type_of(r, attributes);
        buffer_clear(&r->value);
    }
    r->in_phonetics |= strcmp(element, "rPh") == 0;
    r->in_value = !r->in_phonetics && (strcmp(element, "v") == 0 || strcmp(element, "t") == 0);
}

static void on_text(void *context, struct slice text)
{
    struct worksheet_reader *r = context;

    if (r->in_value)
        buffer_add(&r->value, text);
}

/* Less than one day is a time. */
static void add_date(struct buffer *out, double serial, bool from_1904)
{
    struct date date = date_of_serial(serial, from_1904);
    int minutes = (int)(llround(serial * SECONDS_PER_DAY) % SECONDS_PER_DAY / 60);

    if (serial < 1)
        buffer_printf(out, "%02d:%02d", minutes / 60, minutes % 60);
    else
        buffer_printf(out, "%04d-%02d-%02d", date.year, date.month, date.day);
}

/* Removes an escape such as _x000D_ from the front of *text, and returns its character; or 0. */
static uint32_t take_escape(struct slice *text)
{
    char digits[5] = {0};

    if (text->len < 7 || !slice_starts(*text, "_x") || text->data[6] != '_')
        return 0;
    memcpy(digits, text->data + 2, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4)
        return 0;

    uint32_t character = (uint32_t)strtoul(digits, NULL, 16);
    if (character == 0 || (character >= 0xd800 && character <= 0xdfff))
        return 0;
    *text = slice_drop(*text, 7);
    return character;
}

static void add_text(struct buffer *out, struct slice text)
{
    for (text = text_clip(text, MAX_CELL_BYTES); text.len;) {
        uint32_t escaped = take_escape(&text);

        if (escaped == 0) {
            buffer_add_char(out, text.data[0]);
            text = slice_drop(text, 1);
        } else if (escaped != '\r') {
            text_add_character(out, escaped);
        }
    }
}

static void end_cell(struct worksheet_reader *r)
{
    struct buffer *out = &r->row.text;
    const char *value = buffer_string(&r->value);
    size_t start = out->len, column = r->column++;
    char *end;
    double number = strtod(value, &end);
    bool is_number = r->type <= CELL_SERIAL_DATE && end != value && *end == '\0';
    bool is_serial = is_number && r->type == CELL_SERIAL_DATE && number >= 0 && number <= LAST_DAY;

    if (column >= SHEET_MAX_COLUMNS || !*value || start > SHEET_MAX_ROW_BYTES)
        return;
    r->has_hidden_values |= r->survey.hidden_columns[column];
    if (is_serial)
        add_date(out, number, r->workbook.from_1904);
    else if (is_number)
        buffer_printf(out, "%.15g", number);
    else if (r->type == CELL_SHARED)
        add_text(out, workbook_string(&r->workbook, slice_of(value)));
    else
        add_text(out, slice_take(slice_of(value), r->type == CELL_ISO_DATE ? 10 : SIZE_MAX));
    sheet_row_set(&r->row, column, start, is_serial || r->type == CELL_ISO_DATE);
}

static void end_row(struct worksheet_reader *r)
{
    for (; r->next_merge < r->survey.merge_count; r->next_merge++) {
        const struct merged_range *range = &r->survey.merges[r->next_merge];

        if (range->first_row > r->row.line)
            break;
        if (range->first_row == r->row.line)
            merged_cells_add(&r->merged, &r->row, range->column, range->last_row);
    }
    merged_cells_fill(&r->merged, &r->row, r->row.line);
    if (r->row_is_hidden && sheet_row_filled(&r->row) && r->hidden_rows++ == 0)
        r->first_hidden_row = r->row.line;
    row_feed_row(&r->feed, &r->row);
}

static void on_close(void *context, const char *element)
{
    struct worksheet_reader *r = context;

    r->in_value = false;
    r->in_phonetics &= strcmp(element, "rPh") != 0;
    if (strcmp(element, "c") == 0)
        end_cell(r);
    else if (strcmp(element, "row") == 0)
        end_row(r);
}

static void note_what_is_hidden(struct worksheet_reader *r, struct slice name)
{
    if (r->hidden_rows)
        sheet_table_report(&r->feed.table, SEVERITY_NOTE, FINDING_BAD_SHEET, r->first_hidden_row,
                           MSG_WORKSHEET_HIDDEN_ROWS, r->hidden_rows, name);
    if (r->has_hidden_values)
        sheet_table_report(&r->feed.table, SEVERITY_NOTE, FINDING_BAD_SHEET, 0,
                           MSG_WORKSHEET_HIDDEN_COLUMNS, name);
}

static bool read_sheet(struct worksheet_reader *r, const struct worksheet *sheet,
                       struct finding *why)
{
    const struct xml_visitor visitor = {r, on_open, on_text, on_close};
    struct sheet_table *table = &r->feed.table;

    if (!sheet->part)
        return sheet->is_hidden ||
               finding_set(why, FINDING_UNREADABLE_FILE, MSG_WORKBOOK_LACKS_SHEET, sheet->name);
    if (sheet->is_hidden) {
        if (worksheet_has_values(sheet->part))
            sheet_table_report(table, SEVERITY_NOTE, FINDING_SKIPPED_ROW, 0, MSG_WORKSHEET_HIDDEN,
                               sheet->name);
        return true;
    }
    sheet_row_clear(&r->row, 0);
    merged_cells_clear(&r->merged);
    r->next_merge = r->hidden_rows = 0;
    r->has_hidden_values = false;
    row_feed_title(&r->feed, sheet->name);
    if (!worksheet_survey(&r->survey, sheet->part, why) || !xml_visit(sheet->part, &visitor, why))
        return false;
    if (row_feed_end_table(&r->feed))
        note_what_is_hidden(r, sheet->name);
    else if (r->workbook.sheet_count > 1 && worksheet_has_values(sheet->part))
        sheet_table_report(table, SEVERITY_NOTE, FINDING_SKIPPED_ROW, 0, MSG_WORKSHEET_NO_HEADER,
                           sheet->name);
    return true;
}

static bool read_sheets(struct worksheet_reader *r, struct finding *why)
{
    for (size_t i = 0; i < r->workbook.sheet_count && !r->feed.table.stopped; i++) {
        if (!read_sheet(r, &r->workbook.sheets[i], why))
            return false;
    }
    if (r->value.failed || r->row.text.failed)
        return finding_out_of_memory(why);
    return true;
}

struct sheet_contents sheet_read_workbook(struct slice bytes, const struct sheet_target *target)
{
    struct worksheet_reader *r = calloc(1, sizeof(*r));
    struct finding why;

    if (!r) {
        sink_out_of_memory(target->sink);
        return (struct sheet_contents){0};
    }
    row_feed_init(&r->feed, target);
    if (!workbook_open(&r->workbook, bytes, SHEET_MAX_WORKBOOK_BYTES, &why) ||
        !read_sheets(r, &why))
        sheet_table_report(&r->feed.table, SEVERITY_FATAL, why.code, 0, &why.message);

    struct sheet_contents contents = row_feed_finish(&r->feed);
    workbook_free(&r->workbook);
    merged_cells_free(&r->merged);
    free(r->survey.merges);
    buffer_free(&r->row.text);
    buffer_free(&r->value);
    free(r);
    return contents;
}
