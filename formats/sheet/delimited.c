#include "formats/sheet/delimited.h"

#include "formats/io/escape.h"

/* Steps over the line end at *p. False if more of it, or the line itself, may be yet to come. */
static bool pass_line_end(const char **p, const char *end, bool is_last)
{
    if (*p == end)
        return is_last;
    if (*(*p)++ == '\n')
        return true;
    if (*p == end)
        return is_last;
    *p += **p == '\n';
    return true;
}

bool delimited_line(struct slice *text, bool is_last, struct slice *line)
{
    const char *p = text->data, *end = slice_end(*text);

    while (p < end && !ascii_is_line_end(*p))
        p++;
    *line = slice_between(text->data, p);
    if (!pass_line_end(&p, end, is_last))
        return false;
    *text = slice_between(p, end);
    return true;
}

static const char *skip_blanks(const char *p, const char *end, char separator)
{
    while (p < end && (*p == ' ' || *p == '\t') && *p != separator)
        p++;
    return p;
}

/* The first quote from `p` on that is not doubled, or `end`. */
static const char *closing_quote(const char *p, const char *end)
{
    for (; p < end; p++) {
        if (*p != '"')
            continue;
        if (p + 1 == end || p[1] != '"')
            return p;
        p++;
    }
    return end;
}

/* Returns how many line ends the cell holds. */
static size_t add_unquoted(struct buffer *out, const char *p, const char *close)
{
    size_t lines = 0;

    for (; p < close; p++) {
        lines += *p == '\n' || (*p == '\r' && p[1] != '\n');
        buffer_add_char(out, *p);
        p += *p == '"';
    }
    return lines;
}

/* Undoes the apostrophe that keeps a spreadsheet from taking text for a formula. */
static void end_cell(struct sheet_row *row, size_t column, size_t start)
{
    if (row->text.len > start && row->text.data[start] == '\'') {
        struct slice cell = slice_drop(buffer_slice(&row->text), start);

        start += cell.len - unescape_csv_formula(cell).len;
    }
    sheet_row_set(row, column, start, false);
}

/* How far a quoted cell may reach. */
enum quote_reach {
    QUOTES_SPAN_LINES,
    QUOTES_END_WITH_LINE, /* and a quote that stands alone in its cell is that cell's text */
};

static bool ends_cell(const char *p, const char *end, char separator)
{
    p = skip_blanks(p, end, separator);
    return p == end || *p == separator || ascii_is_line_end(*p);
}

/* Reads cells up to a line end, and returns where that is. NULL if a quote may yet be closed. */
static const char *read_cells(struct slice text, struct delimited_dialect dialect,
                              enum quote_reach reach, bool is_last, struct sheet_row *row,
                              size_t *lines)
{
    const char *p = text.data, *end = slice_end(text);

    for (size_t column = 0;; column++, p++) {
        const char *open = skip_blanks(p, end, dialect.separator), *after = NULL;
        size_t start = row->text.len;

        if (dialect.quotes && open < end && *open == '"' &&
            (reach == QUOTES_SPAN_LINES || !ends_cell(open + 1, end, dialect.separator))) {
            const char *close = closing_quote(open + 1, end);

            if (close == end && !is_last)
                return NULL;
            if (close < end && ends_cell(close + 1, end, dialect.separator)) {
                after = skip_blanks(close + 1, end, dialect.separator);
                *lines += add_unquoted(&row->text, open + 1, close);
            }
        }
        if (!after) {
            for (after = p;
                 after < end && *after != dialect.separator && !ascii_is_line_end(*after);)
                after++;
            buffer_add(&row->text, slice_between(p, after));
        }
        end_cell(row, column, start);
        p = after;
        if (p == end || *p != dialect.separator)
            return p;
    }
}

static void read_line(struct slice line, struct delimited_dialect dialect, struct sheet_row *row)
{
    size_t lines = 0;

    sheet_row_clear(row, row->line);
    read_cells(line, dialect, QUOTES_END_WITH_LINE, true, row, &lines);
}

static bool has_lone_quote(const struct sheet_row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        if (slice_is(sheet_row_get(row, column), "\""))
            return true;
    }
    return false;
}

/*
 * Whether the quotes in `text`, which read as one row of `cells` cells, are ditto marks or slips:
 * its first and last line then are rows by themselves. Overwrites `row`.
 */
static bool has_stray_quotes(struct slice text, struct delimited_dialect dialect, size_t cells,
                             struct sheet_row *row)
{
    struct slice line;

    delimited_line(&text, true, &line);
    read_line(line, dialect, row);

    bool is_full = row->count >= dialect.width, has_ditto = has_lone_quote(row);
    if (text.len == 0)
        return has_ditto && row->count > cells && row->count <= dialect.width;
    while (text.len)
        delimited_line(&text, true, &line);
    read_line(line, dialect, row);
    return (has_ditto && has_lone_quote(row)) ||
           (is_full && row->count >= dialect.width && dialect.width > 1);
}

size_t delimited_next(struct slice *text, struct delimited_dialect dialect, bool is_last,
                      struct sheet_row *row)
{
    size_t lines = 1;
    const char *p = read_cells(*text, dialect, QUOTES_SPAN_LINES, is_last, row, &lines);

    if (!p)
        return 0;

    struct slice whole = slice_between(text->data, p), line;
    if (dialect.width && (lines > 1 || row->count < dialect.width) && slice_find(whole, "\"")) {
        if (has_stray_quotes(whole, dialect, row->count, row)) {
            delimited_line(&whole, true, &line);
            read_line(line, dialect, row);
            p = slice_end(line);
            lines = 1;
        } else {
            lines = 1;
            sheet_row_clear(row, row->line);
            read_cells(*text, dialect, QUOTES_SPAN_LINES, is_last, row, &lines);
        }
    }
    if (!pass_line_end(&p, slice_end(*text), is_last))
        return 0;
    *text = slice_between(p, slice_end(*text));
    return lines;
}
