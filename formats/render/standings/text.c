#include "formats/render/standings/text.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

static void take_caption(void *context, enum caption_kind kind, struct slice words)
{
    static const enum text_style styles[CAPTION_SUMMARY + 1] = {
        [CAPTION_TITLE] = TEXT_STRONG,
        [CAPTION_LEGEND] = TEXT_FAINT,
        [CAPTION_HEADING] = TEXT_STRONG,
    };
    struct text_report *text = context;
    bool goes_on = kind == CAPTION_SUBTITLE || kind == CAPTION_ITEM ||
                   (kind == text->last && kind != CAPTION_TITLE);

    if (text->out->len && !goes_on)
        buffer_add_char(text->out, '\n');
    if (kind == CAPTION_ITEM)
        buffer_add_string(text->out, "  ");
    style_add(text->out, text->colour, styles[kind], words);
    buffer_add_string(text->out, kind == CAPTION_HEADING ? ":\n" : "\n");
    text->last = kind;
}

struct captions text_captions(struct text_report *text)
{
    return (struct captions){take_caption, text};
}

/* A crosstable's cells end with the result, so they and their titles are set to the right. */
static void add_aligned(struct buffer *out, const struct standings_column *column,
                        struct slice text)
{
    size_t width = MAX(column->width, strlen(column->title));

    if (column->item >= ITEM_ROUND && text.len)
        buffer_add_repeated(out, ' ', width - MIN(width, text_width(text)));
    buffer_add(out, text);
}

static void add_rows(const struct standings_columns *chart, struct table *table, struct buffer *out)
{
    struct row *row = row_new(table);
    struct buffer lines = {0}, cell = {0};

    for (int at = 0; row && at < chart->table->count; at++) {
        for (size_t i = 0; i < chart->count; i++) {
            buffer_clear(&cell);
            columns_cell(chart, at, &chart->columns[i], &cell);
            add_aligned(row_cell(row, i), &chart->columns[i], buffer_slice(&cell));
        }
        row_end(row, &lines);
    }
    table_feed(table, buffer_slice(&lines), out);
    table_finish(table, out);
    out->failed |= !row || lines.failed || cell.failed;
    buffer_free(&lines);
    buffer_free(&cell);
    row_free(row);
}

static void add_table(const struct standings_columns *chart, struct buffer *out)
{
    struct column *columns = calloc(chart->count, sizeof(*columns));
    struct buffer *titles = calloc(chart->count, sizeof(*titles));
    struct table_layout layout = {FORMAT_TEXT, chart->report->colour, columns, chart->count};
    struct finding why;

    for (size_t i = 0; columns && titles && i < chart->count; i++) {
        const struct standings_column *c = &chart->columns[i];

        add_aligned(&titles[i], c, slice_of(c->title));
        columns[i] = (struct column){c->name, c->type, .title = buffer_string(&titles[i])};
    }

    struct table *table = columns && titles ? table_new(&layout, &why) : NULL;
    buffer_add_char(out, '\n');
    if (table)
        add_rows(chart, table, out);
    out->failed |= !table;
    table_free(table);
    for (size_t i = 0; titles && i < chart->count; i++)
        buffer_free(&titles[i]);
    free(titles);
    free(columns);
}

bool write_text(const struct standings_report *report, struct buffer *out, struct finding *why)
{
    struct text_report text = {out, report->colour};
    struct captions captions = text_captions(&text);
    bool written = true;

    for (size_t i = 0; i < report->standings->count && written; i++) {
        struct standings_columns chart;

        written = columns_init(&chart, report, &report->standings->tables[i], why);
        caption_above(chart.table, &captions);
        if (written && chart.table->count && chart.count) {
            add_table(&chart, out);
            caption_below(&chart, &captions);
        }
        columns_free(&chart);
    }
    caption_end(report, &captions);
    out->failed |= captions.line.failed;
    buffer_free(&captions.line);
    return written;
}
