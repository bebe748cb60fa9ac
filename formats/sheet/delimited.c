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

size_t delimited_next(struct slice *text, struct delimited_dialect dialect, bool is_last,
                      struct sheet_row *row)
{
    const char *p = text->data, *end = slice_end(*text);
    size_t lines = 1;

    for (size_t column = 0;; column++, p++) {
        const char *open = skip_blanks(p, end, dialect.separator), *after = NULL;
        size_t start = row->text.len;

        if (dialect.quotes && open < end && *open == '"') {
            const char *close = closing_quote(open + 1, end);

            if (close == end && !is_last)
                return 0;
            after = close == end ? NULL : skip_blanks(close + 1, end, dialect.separator);
            if (after && (after == end || *after == dialect.separator || ascii_is_line_end(*after)))
                lines += add_unquoted(&row->text, open + 1, close);
            else
                after = NULL;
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
            break;
    }
    if (!pass_line_end(&p, end, is_last))
        return 0;
    *text = slice_between(p, end);
    return lines;
}
