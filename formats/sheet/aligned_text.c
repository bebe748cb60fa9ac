#include "formats/sheet/aligned_text.h"

#include "formats/sheet/delimited.h"
#include "lib/base/text.h"

enum {
    MAX_WIDTH = 4096
};

static bool is_ruling(char c)
{
    return c == '-' || c == '=' || c == '_' || c == '+' || c == ' ';
}

static bool is_ruler(struct slice line)
{
    slice_run(&line, is_ruling, true);
    return line.len == 0;
}

/* Removes the first character of *line, and returns it. */
static struct slice next_character(struct slice *line)
{
    const char *start = line->data;

    text_next(line);
    return slice_between(start, line->data);
}

/* Gives each place at which `line` has text the first byte of its character. */
static void mark_text(struct slice line, char places[MAX_WIDTH])
{
    for (size_t at = 0; line.len;) {
        struct slice character = next_character(&line);

        for (size_t width = text_width(character); width > 0 && at < MAX_WIDTH; width--, at++) {
            if (!slice_is(character, " "))
                places[at] = character.data[0];
        }
    }
}

void aligned_columns_find(struct slice text, struct aligned_columns *out)
{
    char filled[MAX_WIDTH] = {0}, headings[MAX_WIDTH] = {0};
    bool last_has_heading = true;
    struct slice line;

    for (bool is_header = true;
         text.len && delimited_line(&text, true, &line) && slice_trim(line).len;
         is_header = false) {
        if (is_header)
            mark_text(line, headings);
        if (!is_ruler(line))
            mark_text(line, filled);
    }
    out->count = 0;
    for (size_t at = 0, gap = 2; at < MAX_WIDTH && out->count < SHEET_MAX_COLUMNS; at++, gap++) {
        size_t start = at;
        char heading = 0;

        for (; at < MAX_WIDTH && filled[at]; at++)
            heading = (char)(heading ? heading : headings[at]);
        if (at == start)
            continue;
        /*
         * One space that no heading follows is that inside the longest name. One between no heading
         * and a number is that between two results, which stand to the right under it.
         */
        if (gap > 1 || (heading && (last_has_heading || !ascii_is_digit(heading)))) {
            out->starts[out->count++] = start;
            last_has_heading = false;
        }
        last_has_heading |= heading != 0;
        gap = 0;
    }
}

void aligned_split(const struct aligned_columns *columns, struct slice line, struct sheet_row *row)
{
    size_t at = 0;

    if (is_ruler(line))
        return;
    for (size_t column = 0; column < columns->count; column++) {
        size_t start = row->text.len;

        while (line.len && (column + 1 == columns->count || at < columns->starts[column + 1])) {
            struct slice character = next_character(&line);

            buffer_add(&row->text, character);
            at += text_width(character);
        }
        sheet_row_set(row, column, start, false);
    }
}
