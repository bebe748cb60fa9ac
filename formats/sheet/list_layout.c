#include "formats/sheet/list_layout.h"

#include "lib/base/array.h"

static uint64_t key_at(const struct sheet_header *h, size_t column)
{
    return heading_key(header_heading(h, column));
}

static bool is_ignored(const struct sheet_header *h, size_t column)
{
    return h->of[column].choice && header_meaning(h, column) == ROLE_NONE;
}

static size_t name_column(const struct sheet_header *h)
{
    if (header_has(h, ROLE_FULL_NAME))
        return h->columns[ROLE_FULL_NAME];
    return h->columns[header_has(h, ROLE_LAST_NAME) ? ROLE_LAST_NAME : ROLE_NAME];
}

/* The first column after `from` that has names under the heading of `first`, or NO_COLUMN. */
static size_t next_names(const struct sheet_header *h, size_t first, size_t from)
{
    for (size_t column = from + 1; column < h->width; column++) {
        if (h->of[column].choice ? header_meaning(h, column) == header_meaning(h, first)
                                 : key_at(h, column) && key_at(h, column) == key_at(h, first))
            return column;
    }
    return NO_COLUMN;
}

/* A second "Name" may be a parent's. It starts a list after a gap, or if more is repeated. */
static bool starts_a_list(const struct sheet_header *h, size_t left, size_t right)
{
    for (size_t column = left + 1; column < right; column++) {
        if (header_heading(h, column).len == 0)
            return true;
    }
    for (size_t column = 0; column + right - left < h->width && column < right; column++) {
        if (column != left && column + right - left != left &&
            header_meaning(h, column) != ROLE_NONE &&
            header_meaning(h, column) == header_meaning(h, column + right - left))
            return true;
    }
    return false;
}

/* The right list starts with the headings that precede the left one's names, or after a gap. */
static size_t find_start(const struct sheet_header *h, size_t left_start, size_t left, size_t right)
{
    size_t shift = right - left, start = right;

    while (start - shift > left_start && start - 1 > left &&
           key_at(h, start - 1) == key_at(h, start - 1 - shift))
        start--;
    for (size_t after_gap = start; after_gap > left + 1; after_gap--) {
        if (header_heading(h, after_gap - 1).len == 0)
            return key_at(h, after_gap) == key_at(h, after_gap + shift) ? start : after_gap;
    }
    return start;
}

/* The column before this list that has the same heading, or else the same meaning. */
static size_t find_twin(const struct sheet_header *h, const struct list_layout *layout, size_t list,
                        size_t column, const bool is_taken[SHEET_MAX_COLUMNS])
{
    size_t end = layout->starts[list], shift = layout->names[list] - layout->names[0];
    enum column_role meaning = header_meaning(h, column);
    uint64_t key = key_at(h, column);

    if (column >= shift && column - shift < end && key_at(h, column - shift) == key &&
        !is_taken[layout->read_as[column - shift]])
        return layout->read_as[column - shift];
    for (size_t twin = 0; twin < end && key; twin++) {
        if (!is_taken[layout->read_as[twin]] && key_at(h, twin) == key)
            return layout->read_as[twin];
    }
    for (size_t twin = 0; twin < end && meaning != ROLE_NONE; twin++) {
        if (!is_taken[layout->read_as[twin]] && header_meaning(h, twin) == meaning)
            return layout->read_as[twin];
    }
    return column;
}

static void match_columns(struct sheet_header *h, struct list_layout *layout, size_t list)
{
    bool is_taken[SHEET_MAX_COLUMNS] = {0};

    for (size_t column = layout->starts[list]; column < MIN(layout->starts[list + 1], h->width);
         column++) {
        size_t twin = is_ignored(h, column) ? column : find_twin(h, layout, list, column, is_taken);

        layout->read_as[column] = (uint16_t)twin;
        is_taken[twin] = true;
        if (twin == column)
            continue;
        header_account_for(h, column);
        for (enum column_role role = 0; role < ROLE_COUNT; role++) {
            if (h->columns[role] == column)
                h->columns[role] = twin;
        }
    }
}

void list_layout_find(const struct sheet_header *h, struct list_layout *out)
{
    size_t names = name_column(h), count = 1;

    /* The user's last choice has the role, though an earlier one may say the same. */
    for (size_t column = names; names != NO_COLUMN && column-- > 0;) {
        if (h->of[column].choice && header_meaning(h, column) == header_meaning(h, names))
            names = column;
    }
    out->starts[0] = 0;
    out->names[0] = (uint16_t)names;
    for (size_t next = names; (next = next_names(h, names, next)) != NO_COLUMN;) {
        size_t left = out->names[count - 1];

        if (!h->of[next].choice && !starts_a_list(h, left, next))
            continue;
        out->starts[count] = (uint16_t)find_start(h, out->starts[count - 1], left, next);
        out->names[count++] = (uint16_t)next;
    }
    out->starts[count] = SHEET_MAX_COLUMNS;
    out->list_count = count;
}

void list_layout_join(struct list_layout *layout)
{
    layout->list_count = 1;
    layout->starts[1] = SHEET_MAX_COLUMNS;
}

void list_layout_match_columns(struct sheet_header *h, struct list_layout *layout)
{
    for (size_t column = 0; column < SHEET_MAX_COLUMNS; column++)
        layout->read_as[column] = (uint16_t)column;
    for (size_t list = 1; list < layout->list_count; list++)
        match_columns(h, layout, list);
}

void list_layout_take_row(const struct list_layout *layout, size_t list,
                          const struct sheet_row *row, struct sheet_row *out)
{
    sheet_row_clear(out, row->line);
    for (size_t column = layout->starts[list]; column < MIN(layout->starts[list + 1], row->count);
         column++)
        sheet_row_put(out, layout->read_as[column], sheet_row_get(row, column),
                      row->spans[column].is_date);
}
