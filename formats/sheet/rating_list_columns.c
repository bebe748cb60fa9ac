/* A rating list in text. Each value starts under its heading, and a space stands before it. */
#include "formats/sheet/delimited.h"
#include "formats/sheet/rating_list_forms.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(
    MSG_RATING_LIST_MISALIGNED,
    "the values do not stand under their headings; copy the line from the rating list as it is");

enum {
    MAX_WIDTH = 256,
    /* A long value, or accents that were counted in bytes, move the rest of a line this far. */
    MAX_SHIFT = 3,
    ID_COLUMN = 0,
    NAME_COLUMN = 1,
};

struct fixed_columns {
    int starts[MAX_WIDTH]; /* in characters */
    size_t count;
};

/* Where each character of a line starts. `at[len]` is its end. */
struct line_characters {
    const char *at[MAX_WIDTH + 1];
    int len;
};

static bool is_header(struct slice line)
{
    struct slice id = slice_take(line, strlen("ID Number")), rest = slice_drop(line, id.len);

    return slice_is_caseless(id, "ID Number") && slice_starts(rest, " ") &&
           slice_starts(slice_trim(rest), "Name  ") && line.len < MAX_WIDTH &&
           !slice_find(line, "\t");
}

bool rating_list_is_columns(struct slice head)
{
    struct slice line;

    for (int i = 0; i < SHEET_MAX_TITLE_LINES && head.len; i++) {
        delimited_line(&head, true, &line);
        if (is_header(line))
            return true;
    }
    return false;
}

/* Older lists run two pairs of headings together. */
static size_t heading_length(struct slice rest)
{
    if (slice_starts(rest, "TitlFed"))
        return strlen("Titl");
    if (slice_starts(rest, "GamesBorn"))
        return strlen("Games");
    return slice_run(&rest, ascii_is_space, false).len;
}

static void read_header(struct slice line, struct fixed_columns *columns, struct sheet_row *row)
{
    struct slice rest = line;

    for (columns->count = 0; rest.len; columns->count++) {
        size_t len = columns->count ? heading_length(rest) : strlen("ID Number");

        columns->starts[columns->count] = (int)(rest.data - line.data);
        sheet_row_put(row, columns->count, slice_take(rest, len), false);
        rest = slice_drop(rest, len);
        slice_run(&rest, ascii_is_space, true);
    }
}

/* False if the line is too long. An accent that has been taken apart stays with its letter. */
static bool find_characters(struct slice line, struct line_characters *out)
{
    for (out->len = 0; line.len && out->len < MAX_WIDTH;) {
        const char *start = line.data;

        if (text_next(&line) < 0x80 || out->len == 0 || text_width(slice_between(start, line.data)))
            out->at[out->len++] = start;
    }
    out->at[out->len] = line.data;
    return slice_trim(line).len == 0;
}

static bool is_blank_at(const struct line_characters *line, int position)
{
    return position < 0 || position >= line->len || *line->at[position] == ' ';
}

/* Whether no value reaches over the start of a column, from `column` on. */
static bool fits(const struct fixed_columns *columns, const struct line_characters *line,
                 size_t column, int shift)
{
    for (; column < columns->count; column++) {
        if (!is_blank_at(line, columns->starts[column] + shift - 1))
            return false;
    }
    return true;
}

/*
 * Adds to *shift how far the line has moved at `column`. A value that overflows may touch the next,
 * so that only the later columns tell.
 */
static bool follow_shift(const struct fixed_columns *columns, const struct line_characters *line,
                         size_t column, int *shift)
{
    if (is_blank_at(line, columns->starts[column] + *shift - 1))
        return true;
    for (size_t first = column; first <= column + 1; first++) {
        for (int step = 0; step <= 2 * MAX_SHIFT; step++) {
            int tried = step % 2 ? (step + 1) / 2 : -step / 2;

            if (fits(columns, line, first, tried)) {
                *shift = tried;
                return true;
            }
        }
    }
    return false;
}

static bool split(const struct fixed_columns *columns, struct slice text, struct sheet_row *row)
{
    struct line_characters line;
    int shift = 0, start = 0;

    if (!find_characters(text, &line))
        return false;
    for (size_t column = 0; column < columns->count; column++) {
        int end = line.len;

        if (column + 1 < columns->count) {
            if (!follow_shift(columns, &line, column + 1, &shift))
                return false;
            end = MAX(start, MIN(end, columns->starts[column + 1] + shift));
        }
        sheet_row_put(row, column, slice_between(line.at[start], line.at[end]), false);
        start = end;
    }

    /* Values that have moved by whole columns end up in the name, or leave it for the id. */
    struct slice name = sheet_row_get(row, NAME_COLUMN), id_text = sheet_row_get(row, ID_COLUMN);
    return !slice_find(name, "    ") && !slice_find(text, "\t") &&
           (id_text.len == 0 || slice_to_int(id_text, 0, INT32_MAX, &(int64_t){0}));
}

void rating_list_read_columns(struct sheet_table *t, struct slice text)
{
    struct fixed_columns columns = {0};
    struct sheet_row row = {0};
    struct slice line;

    for (size_t number = 1; text.len && !t->stopped; number++) {
        delimited_line(&text, true, &line);
        sheet_row_clear(&row, number);
        if (is_header(line)) {
            read_header(line, &columns, &row);

            struct sheet_header header = header_read(&t->known_headings, &row);
            sheet_table_start(t, &header, number);
        } else if (columns.count == 0 || slice_trim(line).len == 0) {
            continue;
        } else if (split(&columns, line, &row)) {
            sheet_table_row(t, &row);
        } else {
            /* The run fails, but the reading goes on, to find the other faults. */
            sink_report(t->target->sink, SEVERITY_FATAL, FINDING_BAD_SHEET,
                        origin_place((struct origin){t->target->input, number}),
                        MSG_RATING_LIST_MISALIGNED);
        }
    }
    if (row.text.failed)
        sheet_table_out_of_memory(t, 0);
    buffer_free(&row.text);
}
