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

static void mark_text(struct slice line, bool is_filled[MAX_WIDTH])
{
    for (size_t at = 0; line.len;) {
        struct slice character = next_character(&line);

        for (size_t width = text_width(character); width > 0 && at < MAX_WIDTH; width--)
            is_filled[at++] |= !slice_is(character, " ");
    }
}

void aligned_columns_find(struct slice text, struct aligned_columns *out)
{
    bool is_filled[MAX_WIDTH] = {0}, is_heading[MAX_WIDTH] = {0};
    struct slice line;

    for (bool is_header = true;
         text.len && delimited_line(&text, true, &line) && slice_trim(line).len;
         is_header = false) {
        if (is_header)
            mark_text(line, is_heading);
        if (!is_ruler(line))
            mark_text(line, is_filled);
    }
    out->count = 0;
    for (size_t at = 0, gap = 2; at < MAX_WIDTH && out->count < SHEET_MAX_COLUMNS; at++, gap++) {
        size_t start = at;
        bool has_heading = false;

        for (; at < MAX_WIDTH && is_filled[at]; at++)
            has_heading |= is_heading[at];
        if (at == start)
            continue;
        /* One space that no heading follows is that inside the longest name. */
        if (has_heading || gap > 1)
            out->starts[out->count++] = start;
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
