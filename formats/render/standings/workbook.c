/* Standings as a workbook, with a worksheet for each table. */
#include <stdlib.h>

#include "formats/render/standings/captions.h"
#include "formats/render/table/xlsx_writer.h"

static void take_caption(void *writer, enum caption_kind kind, struct slice text)
{
    if (kind == CAPTION_HEADING || kind == CAPTION_SUMMARY)
        xlsx_end_row(writer);
    xlsx_text(writer, text, kind == CAPTION_TITLE ? XLSX_TITLE : XLSX_NOTE);
    xlsx_end_row(writer);
}

static void add_table(struct xlsx_writer *writer, const struct standings_columns *chart,
                      struct buffer *cell)
{
    const struct standings_column *end = chart->columns + chart->count;

    for (const struct standings_column *c = chart->columns; c < end; c++)
        xlsx_text(writer, slice_of(c->title),
                  c->type == COLUMN_NUMBER ? XLSX_NUMBER_HEADING : XLSX_HEADING);
    xlsx_end_row(writer);
    xlsx_freeze(writer);
    for (int row = 0; row < chart->table->count; row++) {
        for (const struct standings_column *c = chart->columns; c < end; c++) {
            buffer_clear(cell);
            columns_cell(chart, row, c, cell);
            if (c->type == COLUMN_NUMBER && cell->len)
                xlsx_number(writer, strtod(buffer_string(cell), NULL));
            else
                xlsx_text(writer, buffer_slice(cell), XLSX_PLAIN);
        }
        xlsx_end_row(writer);
    }
    xlsx_end_row(writer);
}

static const char *sheet_name(const struct standings_table *table)
{
    if (*table->category)
        return table->category;
    return *table->section->section ? table->section->section : "Standings";
}

bool write_workbook(const struct standings_report *report, struct buffer *out, struct finding *why)
{
    struct xlsx_writer *writer = xlsx_new();
    struct captions captions = {take_caption, writer};
    struct buffer cell = {0};
    struct finding unused;
    bool written = true;

    for (size_t i = 0; i < report->standings->count && written; i++) {
        struct standings_columns chart;

        written = columns_init(&chart, report, &report->standings->tables[i], why);
        xlsx_sheet(writer, sheet_name(chart.table));
        caption_above(chart.table, &captions);
        if (written) {
            add_table(writer, &chart, &cell);
            caption_below(&chart, &captions);
        }
        columns_free(&chart);
    }
    caption_end(report, &captions);
    out->failed |= cell.failed || captions.line.failed;
    buffer_free(&cell);
    buffer_free(&captions.line);
    return xlsx_finish(writer, out, written ? why : &unused) && written;
}
