/*
 * Tables as rows of a worksheet, and documents as workbooks. Nothing is added to the output until
 * the document ends.
 *
 * A line is the mark of the row's style, and then printable cells between tabs.
 */
#include <assert.h>
#include <stdlib.h>

#include "formats/io/escape.h"
#include "formats/render/table/backend.h"
#include "formats/render/table/xlsx_writer.h"

static struct xlsx_writer *workbook_of(const struct table *table)
{
    assert(table->layout.document);
    return table->layout.document->workbook;
}

static void write_header_once(struct table *table)
{
    struct xlsx_writer *workbook = workbook_of(table);

    if (table->has_header)
        return;
    for (size_t i = 0; i < table->field_count; i++) {
        bool is_number = table->fields[i].column.type == COLUMN_NUMBER;

        xlsx_text(workbook, field_heading(table, i),
                  is_number ? XLSX_NUMBER_HEADING : XLSX_HEADING);
    }
    xlsx_end_row(workbook);
    xlsx_freeze(workbook);
    table->has_header = true;
}

/* "-2.5" or "+12". */
static bool read_number(struct slice cell, double *out)
{
    char digits[64] = "";

    if (!slice_starts(cell, "+-"))
        slice_skip(&cell, "+");
    if (cell.len >= sizeof(digits) || !escape_is_number(cell))
        return false;
    memcpy(digits, cell.data, cell.len);
    *out = strtod(digits, NULL);
    return true;
}

static void write_line(const struct table *table, struct slice line)
{
    struct xlsx_writer *workbook = workbook_of(table);
    bool has_boxes = style_from_mark(line.data[0]) != TEXT_FAINT;
    struct slice cells = slice_drop(line, 1), cell;

    for (size_t i = 0; i < table->field_count && slice_split(&cells, '\t', &cell); i++) {
        const struct column *column = &table->fields[i].column;
        double number;

        if (column->is_entry && has_boxes)
            xlsx_text(workbook, cell, XLSX_ENTRY);
        else if (column->type == COLUMN_NUMBER && read_number(cell, &number))
            xlsx_number(workbook, number);
        else
            xlsx_text(workbook, cell, XLSX_PLAIN);
    }
    xlsx_end_row(workbook);
}

static void feed(struct table *table, struct slice lines, struct buffer *out)
{
    struct slice line;

    (void)out;
    while (slice_split(&lines, '\n', &line) && line.len) {
        write_header_once(table);
        write_line(table, line);
    }
}

/* An empty row parts the table from what follows. */
static void finish(struct table *table, struct buffer *out)
{
    (void)out;
    write_header_once(table);
    xlsx_end_row(workbook_of(table));
    table->has_header = false;
}

static void begin_workbook(struct document *document)
{
    document->workbook = xlsx_new();
}

static void start_sheet(struct document *document, const char *name)
{
    xlsx_sheet(document->workbook, name);
}

static void write_caption(struct document *document, enum caption_kind kind, struct slice text)
{
    if (kind == CAPTION_HEADING || kind == CAPTION_SUMMARY)
        xlsx_end_row(document->workbook);
    xlsx_text(document->workbook, text, kind == CAPTION_TITLE ? XLSX_TITLE : XLSX_NOTE);
    xlsx_end_row(document->workbook);
}

static bool end_workbook(struct document *document, struct finding *why)
{
    return xlsx_finish(document->workbook, document->out, why);
}

const struct table_backend xlsx_backend = {
    .write_row = backend_write_held_row,
    .feed = feed,
    .finish = finish,
    .begin_document = begin_workbook,
    .start_sheet = start_sheet,
    .write_caption = write_caption,
    .end_document = end_workbook,
};
