#include "formats/standings/text.h"

#include <stdlib.h>

static void take_caption(void *context, enum caption_kind kind, struct slice words)
{
    static const enum tint tints[CAPTION_SUMMARY + 1] = {
        [CAPTION_TITLE] = TINT_STRONG,
        [CAPTION_LEGEND] = TINT_FAINT,
        [CAPTION_HEADING] = TINT_STRONG,
    };
    struct text_report *text = context;
    bool goes_on = kind == CAPTION_SUBTITLE || kind == CAPTION_ITEM ||
                   (kind == text->last && kind != CAPTION_TITLE);

    if (text->out->len && !goes_on)
        buffer_add_char(text->out, '\n');
    if (kind == CAPTION_ITEM)
        buffer_add_string(text->out, "  ");
    style_add(text->out, text->colour, tints[kind], words);
    buffer_add_string(text->out, kind == CAPTION_HEADING ? ":\n" : "\n");
    text->last = kind;
}

struct captions text_captions(struct text_report *text)
{
    return (struct captions){take_caption, text};
}

static void add_rows(const struct chart *chart, struct table *table, struct buffer *out)
{
    struct row *row = row_new(table);
    struct buffer lines = {0};

    for (int at = 0; row && at < chart->table->count; at++) {
        for (size_t i = 0; i < chart->count; i++)
            chart_cell(chart, at, &chart->columns[i], row_cell(row, i));
        row_end(row, &lines);
    }
    table_feed(table, buffer_slice(&lines), out);
    table_finish(table, out);
    out->failed |= !row || lines.failed;
    buffer_free(&lines);
    row_free(row);
}

/* A crosstable's cells end with the result, so they are aligned as numbers are. */
static void add_table(const struct chart *chart, struct buffer *out)
{
    struct column *columns = calloc(chart->count + 1, sizeof(*columns));
    struct table_layout layout = {FORMAT_TEXT, chart->report->colour, columns, chart->count};
    struct finding why;

    for (size_t i = 0; columns && i < chart->count; i++) {
        const struct chart_column *c = &chart->columns[i];

        columns[i] = (struct column){c->name, c->item >= ITEM_ROUND ? COLUMN_NUMBER : c->type,
                                     .title = c->title};
    }

    struct table *table = columns ? table_new(&layout, &why) : NULL;
    buffer_add_char(out, '\n');
    if (table)
        add_rows(chart, table, out);
    out->failed |= !table;
    table_free(table);
    free(columns);
}

bool write_text(const struct standings_report *report, struct buffer *out, struct finding *why)
{
    struct text_report text = {out, report->colour};
    struct captions captions = text_captions(&text);
    bool written = true;

    for (size_t i = 0; i < report->standings->count && written; i++) {
        struct chart chart;

        written = chart_init(&chart, report, &report->standings->tables[i], why);
        caption_above(chart.table, &captions);
        if (written && chart.table->count && chart.count) {
            add_table(&chart, out);
            caption_below(&chart, &captions);
        }
        chart_free(&chart);
    }
    caption_end(report, &captions);
    out->failed |= captions.line.failed;
    buffer_free(&captions.line);
    return written;
}
