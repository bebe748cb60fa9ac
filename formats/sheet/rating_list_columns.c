/* A rating list in text. Each value starts under its heading, and a space stands before it. */
#include "formats/sheet/delimited.h"
#include "formats/sheet/rating_list_forms.h"
#include "formats/sheet/rating_scan_rows.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

MESSAGE(
    MSG_RATING_LIST_MISALIGNED,
    "the values do not stand under their headings; copy the line from the rating list as it is");
MESSAGE(MSG_RATING_LIST_CUT_OFF,
        "the last line is short and has no end, so the list seems to be cut off");
MESSAGE(MSG_RATING_LIST_LONG_LINE, "a line of the rating list is longer than 1 MiB");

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

struct column_list_reader {
    struct sheet_table *table;
    struct fixed_columns columns;
    struct sheet_row row;
    size_t line;
};

/* Finds the id and the name without splitting the line. False unless they stand in their places. */
static bool peek_person(const struct fixed_columns *columns, struct slice line, struct person *out)
{
    if (columns->count <= NAME_COLUMN + 1)
        return false;

    size_t name_start = (size_t)columns->starts[NAME_COLUMN];
    size_t name_end = (size_t)columns->starts[NAME_COLUMN + 1];
    if (line.len < name_end || line.data[name_start - 1] != ' ' ||
        memcmp(line.data + name_end - MAX_SHIFT, "   ", MAX_SHIFT) != 0)
        return false;

    struct slice rest = slice_take(line, name_start), id;
    struct slice name = slice_between(line.data + name_start, line.data + name_end);
    while (slice_ends(name, "        "))
        name.len -= strlen("        ");
    if (!slice_word(&rest, &id) || !ascii_is_digit(id.data[0]) || slice_trim(rest).len)
        return false;
    *out = (struct person){name, id_trim(id)};
    return true;
}

/* The value of `len` bytes under a heading, if it stands in its place with blanks around it. */
static struct slice peek_value(const struct fixed_columns *columns, struct slice line,
                               size_t column, size_t len)
{
    size_t start =
        column > 0 && column < columns->count ? (size_t)columns->starts[column] : line.len;

    if (start + len >= line.len || line.data[start - 1] != ' ' || line.data[start + len] != ' ')
        return (struct slice){0};
    return (struct slice){line.data + start, len};
}

/* Nearly every line of a long list is passed over here. */
static bool is_unwanted(const struct column_list_reader *r, struct slice line)
{
    const size_t *roles = r->table->header.columns;
    struct rating_scan *scan = r->table->target->scan;
    struct person person;
    int64_t year = 0;

    if (!scan || !peek_person(&r->columns, line, &person))
        return false;
    person_set_federation(
        &person, peek_value(&r->columns, line, roles[ROLE_FEDERATION], FEDERATION_CODE_BYTES));
    slice_to_int(peek_value(&r->columns, line, roles[ROLE_BORN], strlen("1998")),
                 EARLIEST_LISTED_YEAR, LATEST_LISTED_YEAR, &year);
    person.born.year = (int)year;
    return !rating_scan_wants(scan, &person);
}

/* The first word, and what follows it up to a wide gap or a number. */
static struct person guess_person(struct slice line)
{
    struct slice id = {0};

    slice_word(&line, &id);
    line = slice_trim(line);

    struct slice name = slice_run(&line, ascii_is_digit, false);
    const char *gap = slice_find(name, "  ");
    return (struct person){gap ? slice_between(name.data, gap) : name, id_trim(id)};
}

static void read_line(struct column_list_reader *r, struct slice line, bool has_line_end)
{
    struct sheet_table *t = r->table;
    const struct fixed_columns *columns = &r->columns;
    struct rating_scan *scan = t->target->scan;

    if (is_unwanted(r, line))
        return;
    sheet_row_clear(&r->row, r->line);
    if (is_header(line)) {
        read_header(line, &r->columns, &r->row);

        struct sheet_header header = header_read(&t->known_headings, &r->row);
        sheet_table_start(t, &header, r->line);
    } else if (columns->count == 0 || slice_trim(line).len == 0) {
        return;
    } else if (scan && !has_line_end && line.len < (size_t)columns->starts[columns->count - 2]) {
        rating_scan_damaged_line(t, r->line, guess_person(line), MSG_RATING_LIST_CUT_OFF);
    } else if (split(columns, line, &r->row)) {
        sheet_table_row(t, &r->row);
    } else if (scan) {
        rating_scan_damaged_line(t, r->line, guess_person(line), MSG_RATING_LIST_MISALIGNED);
    } else {
        /* The run fails, but the reading goes on, to find the other faults. */
        sink_report(t->target->sink, SEVERITY_FATAL, FINDING_BAD_SHEET,
                    origin_place((struct origin){t->target->input, r->line}),
                    MSG_RATING_LIST_MISALIGNED);
    }
}

/* As delimited_line(), but quicker where lines end in LF or CRLF. */
static bool next_line(struct slice *text, bool is_last, struct slice *line)
{
    const char *end = memchr(text->data, '\n', MIN(text->len, (size_t)MAX_WIDTH));
    const char *first_return = end ? memchr(text->data, '\r', (size_t)(end - text->data)) : NULL;

    if (!end || (first_return && first_return + 1 != end))
        return delimited_line(text, is_last, line);
    *line = slice_between(text->data, first_return ? first_return : end);
    *text = slice_between(end + 1, slice_end(*text));
    return true;
}

static void read_block(void *context, struct slice *text, bool is_last)
{
    struct column_list_reader *r = context;
    struct slice line;

    while (text->len && !r->table->stopped && next_line(text, is_last, &line)) {
        r->line++;
        read_line(r, line, slice_end(line) != text->data);
    }
    if (text->len > SHEET_MAX_ROW_BYTES && !r->table->stopped)
        sheet_table_report(r->table, SEVERITY_FATAL, FINDING_LIMIT, r->line + 1,
                           MSG_RATING_LIST_LONG_LINE);
}

void rating_list_read_columns(struct sheet_table *t, const struct rating_list_text *text)
{
    struct column_list_reader r = {t};

    rating_list_text_read(text, t, read_block, &r);
    if (r.row.text.failed)
        sheet_table_out_of_memory(t, 0);
    buffer_free(&r.row.text);
}
