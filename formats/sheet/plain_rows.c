#include "formats/sheet/plain_rows.h"

#include <stdlib.h>

#include "formats/sheet/delimited.h"
#include "formats/sheet/html.h"

MESSAGE(MSG_PLAIN_ROWS_BAD_JSON, "the line is not one whole JSON object");

/* The one under which the first header has most headings. */
static char find_separator(struct slice text, const struct row_reader *reader,
                           struct sheet_row *row)
{
    char best = ',';
    int most = 0;

    for (size_t i = 0; i < SHEET_MAX_TITLE_LINES && text.len && most == 0; i++) {
        struct slice from = text, line;

        delimited_line(&text, true, &line);
        for (const char *separator = "\t;,|"; *separator && line.len; separator++) {
            struct slice rest = from;

            sheet_row_clear(row, 0);
            delimited_next(&rest, (struct delimited_dialect){*separator, true}, true, row);

            int known = reader->count_headings(row);
            if (known > most) {
                best = *separator;
                most = known;
            }
        }
    }
    return best;
}

static void read_delimited(struct slice text, const struct row_reader *reader,
                           struct sheet_row *row)
{
    const struct delimited_dialect dialect = {find_separator(text, reader, row), true};

    for (size_t line = 1; text.len;) {
        sheet_row_clear(row, line);
        line += delimited_next(&text, dialect, true, row);
        if (sheet_row_filled(row) && !sheet_row_is_ruler(row))
            reader->take_row(reader->context, row, dialect.separator);
    }
}

static void read_json(struct slice text, const struct row_reader *reader, struct sheet_row rows[2],
                      const struct sink *sink)
{
    struct slice line;

    for (size_t number = 1; text.len && delimited_line(&text, true, &line); number++) {
        sheet_row_clear(&rows[0], number);
        sheet_row_clear(&rows[1], number);
        if (slice_trim(line).len == 0)
            continue;
        if (!json_row_parse(slice_trim(line), &rows[0], &rows[1])) {
            sink_report(sink, SEVERITY_FATAL, FINDING_BAD_SHEET, (struct place){.line = number},
                        MSG_PLAIN_ROWS_BAD_JSON);
            return;
        }
        reader->take_row(reader->context, &rows[0], 0);
        reader->take_row(reader->context, &rows[1], 0);
    }
}

static void read_text(struct slice bytes, const struct encoding *encoding,
                      const struct row_reader *reader, const struct sink *sink)
{
    struct sheet_row *rows = calloc(2, sizeof(*rows));
    struct buffer text = {0};

    encoding_recode(bytes, encoding_page(encoding), &text);
    if (rows && slice_starts(slice_trim(buffer_slice(&text)), "{"))
        read_json(buffer_slice(&text), reader, rows, sink);
    else if (rows)
        read_delimited(buffer_slice(&text), reader, rows);
    reader->end_table(reader->context);
    if (!rows || text.failed || rows[0].text.failed || rows[1].text.failed)
        sink_out_of_memory(sink);
    for (size_t i = 0; rows && i < 2; i++)
        buffer_free(&rows[i].text);
    free(rows);
    buffer_free(&text);
}

void plain_rows_read(struct source *source, const struct encoding *encoding,
                     const struct row_reader *reader, const struct sink *sink)
{
    const struct sheet_target target = {source_name(source), sink, .row_reader = reader};
    bool is_workbook = source_is_workbook(source), is_page = html_source_is_page(source);
    struct buffer bytes = {0};

    if (!source_read_all(source, is_workbook ? SHEET_MAX_WORKBOOK_BYTES : PLAIN_ROWS_MAX_TEXT_BYTES,
                         &bytes))
        sink_take(sink, source_failure(source));
    else if (is_workbook)
        sheet_read_workbook(buffer_slice(&bytes), &target);
    else if (is_page)
        html_read(buffer_slice(&bytes), encoding, &target);
    else
        read_text(buffer_slice(&bytes), encoding, reader, sink);
    buffer_free(&bytes);
}
