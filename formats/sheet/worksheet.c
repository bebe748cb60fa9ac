/* The rows of a workbook's sheets. Each sheet may hold a table. */
#include <math.h>
#include <stdlib.h>

#include "formats/sheet/table.h"
#include "formats/sheet/workbook.h"
#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/base/text.h"

MESSAGE(MSG_WORKBOOK_LACKS_SHEET, "the workbook is damaged: it lacks the sheet '{name}'");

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
    struct sheet_table table;
    struct sheet_row row;
    size_t rows_before_header;

    size_t column;
    enum worksheet_cell_type type;
    struct buffer value;
    bool in_value, in_phonetics;
};

/* The column of a reference such as "AB12", or `otherwise`. */
static size_t column_of(struct slice reference, size_t otherwise)
{
    size_t column = 0;

    for (size_t i = 0; i < MIN(reference.len, (size_t)3) && ascii_is_letter(reference.data[i]); i++)
        column = column * 26 + (size_t)(ascii_lower(reference.data[i]) - 'a' + 1);
    return column ? column - 1 : otherwise;
}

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
    } else if (strcmp(element, "c") == 0) {
        r->column = column_of(xml_attribute(attributes, "r"), r->column);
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

/* A workbook writes a carriage return as _x000D_. */
static void add_text(struct buffer *out, struct slice text)
{
    const char *escape;

    text = text_clip(text, MAX_CELL_BYTES);
    while ((escape = slice_find(text, "_x000D_"))) {
        buffer_add(out, slice_between(text.data, escape));
        text = slice_between(escape + strlen("_x000D_"), slice_end(text));
    }
    buffer_add(out, text);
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
    struct sheet_table *table = &r->table;

    if (table->stopped || sheet_row_filled(&r->row) == 0)
        return;
    if (table->header.kind != SHEET_UNKNOWN) {
        sheet_table_row(table, &r->row);
        return;
    }
    if (r->rows_before_header++ >= SHEET_MAX_TITLE_LINES)
        return;

    struct sheet_header header = header_read(&table->known_headings, &r->row);
    if (header.kind != SHEET_UNKNOWN)
        sheet_table_start(table, &header, r->row.line);
    else if (sheet_row_filled(&r->row) == 1)
        sheet_table_title(table, sheet_row_get(&r->row, r->row.count - 1));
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

static bool read_sheets(struct worksheet_reader *r, struct finding *why)
{
    const struct xml_visitor visitor = {r, on_open, on_text, on_close};

    for (size_t i = 0; i < r->workbook.sheet_count && !r->table.stopped; i++) {
        const struct worksheet *sheet = &r->workbook.sheets[i];

        if (!sheet->part)
            return finding_set(why, FINDING_UNREADABLE_FILE, MSG_WORKBOOK_LACKS_SHEET, sheet->name);
        sheet_row_clear(&r->row, 0);
        r->rows_before_header = 0;
        r->table.round[0] = '\0';
        sheet_table_title(&r->table, sheet->name);
        if (!xml_visit(sheet->part, &visitor, why))
            return false;
        sheet_table_end(&r->table);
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
    sheet_table_init(&r->table, target);
    if (!workbook_open(&r->workbook, bytes, SHEET_MAX_WORKBOOK_BYTES, &why) ||
        !read_sheets(r, &why))
        sheet_table_report(&r->table, SEVERITY_FATAL, why.code, 0, &why.message);
    else if (r->table.contents.lists + r->table.contents.game_tables == 0)
        sheet_table_report_no_header(&r->table);

    struct sheet_contents contents = r->table.contents;
    workbook_free(&r->workbook);
    sheet_table_free(&r->table);
    buffer_free(&r->row.text);
    buffer_free(&r->value);
    free(r);
    return contents;
}
