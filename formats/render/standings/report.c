/* Standings for people: one document, whether it is text, a page or a workbook. */
#include "formats/render/standings/report.h"

#include <stdlib.h>

#include "formats/render/standings/captions.h"
#include "formats/render/standings/cells.h"
#include "formats/render/standings/footer.h"
#include "formats/render/standings/page_style.h"
#include "formats/render/standings/rows.h"

static struct table *new_table(struct document *document, const struct standings_columns *columns)
{
    struct column *described = calloc(columns->count + 1, sizeof(*described));
    struct table_layout layout = document_table_layout(document, described, columns->count);

    if (!described)
        return NULL;
    for (size_t i = 0; i < columns->count; i++) {
        const struct standings_column *column = &columns->items[i];

        described[i] = columns_describe(column);
        described[i].class_name = page_style_class(columns->report, column);
        if (column->item == ITEM_OPPONENT && document->format == FORMAT_HTML)
            described[i].alignment = ALIGN_CENTRE; /* between the rules of the grid */
    }
    layout.is_wide = true;

    struct table *table = table_new(&layout, NULL);
    free(described);
    return table;
}

static void fill_row(const struct standings_columns *columns, int position, struct row *row)
{
    const struct standings_table *table = columns->table;

    for (size_t i = 0; i < columns->count; i++) {
        const struct standings_column *column = &columns->items[i];

        cells_write(columns, position, column, row_cell(row, i));
        if (column->item == ITEM_OPPONENT &&
            table->ranking->placings[column->index].who == table->placings[position].who)
            row_cell_class(row, i, "own");
    }
}

static void add_table(struct document *document, const struct standings_columns *columns)
{
    struct table *table = new_table(document, columns);
    struct row *row = table ? row_new(table) : NULL;

    for (int position = 0; row && position < columns->table->count; position++) {
        fill_row(columns, position, row);
        table_add_row(table, row, document->out);
    }
    if (row)
        table_finish(table, document->out);
    document->out->failed |= !row;
    row_free(row);
    table_free(table);
}

/* A worksheet has its headings even without a row. Text has no way to show a row without cells. */
static bool is_shown(const struct standings_columns *columns, enum format format)
{
    return format == FORMAT_XLSX ||
           (columns->table->count && (columns->count || format != FORMAT_TEXT));
}

static bool add_standings(struct document *document, const struct standings_report *report,
                          const struct standings_table *table, struct finding *why)
{
    struct standings_columns columns;
    bool has_columns = columns_init(&columns, report, table, why);

    captions_start_sheet(document, table);
    captions_above(document, table);
    if (has_columns && is_shown(&columns, report->format)) {
        add_table(document, &columns);
        captions_below(document, &columns);
    }
    columns_free(&columns);
    return has_columns;
}

static bool add_footer(struct document *document, const struct standings_report *report,
                       struct finding *why)
{
    struct standings_summary summary;
    bool has_summary =
        standings_summary_init(&summary, report->standings, report->reported, report->last_round);

    if (has_summary)
        footer_write(document, report->standings, &summary);
    standings_summary_free(&summary);
    return has_summary || finding_out_of_memory(why);
}

static bool write_document(const struct standings_report *report, struct buffer *out,
                           struct finding *why)
{
    const struct standings *all = report->standings;
    struct document document = {report->format, report->catalogue, report->colour, out};
    struct buffer title = {0}, css = {0};
    bool written = true;

    if (report->format == FORMAT_HTML) {
        captions_write_event(all->tables->section, report->catalogue, &title);
        page_style_write(report, &css);
        document.title = buffer_slice(&title);
        document.css = buffer_string(&css);
    }
    document_begin(&document);
    for (size_t i = 0; i < all->count && written; i++)
        written = add_standings(&document, report, &all->tables[i], why);
    written = written && add_footer(&document, report, why);
    written &= document_end(&document, written ? why : NULL);
    out->failed |= title.failed || css.failed;
    buffer_free(&title);
    buffer_free(&css);
    return written;
}

bool standings_write(const struct standings_report *report, struct buffer *out, struct finding *why)
{
    if (!columns_is_for_people(report))
        return standings_rows_write(report, out, why);
    return standings_rows_check(report, why) && write_document(report, out, why);
}
