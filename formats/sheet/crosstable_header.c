#include "formats/sheet/crosstable_header.h"

#include "formats/sheet/crosstable/cell.h"
#include "lib/base/array.h"

enum {
    MAX_NAME_BYTES = 200,
    MAX_NAME_COLUMN = 8,
};

/* "No." only counts the rows if the starting numbers have another column. */
static enum crosstable_role role_of(const struct sheet_header *header, size_t column)
{
    switch (header_meaning(header, column)) {
    case ROLE_STARTING_NUMBER:
        return CROSSTABLE_NUMBER;
    case ROLE_NUMBER:
        return header_has(header, ROLE_STARTING_NUMBER) ? CROSSTABLE_ROW : CROSSTABLE_NUMBER;
    case ROLE_RANK:
        return CROSSTABLE_RANK;
    case ROLE_POINTS:
    case ROLE_RESULT:
        return CROSSTABLE_POINTS;
    case ROLE_FIRST_TIEBREAK:
        return CROSSTABLE_FIRST_TIEBREAK;
    default:
        return CROSSTABLE_OTHER;
    }
}

static bool is_word_separator(char c)
{
    return c == ' ' || c == ',';
}

/* A narrow column is often headed by only the first name or the last. */
static bool is_word_of(struct slice heading, struct slice name)
{
    while (heading.len && name.len && name.len <= MAX_NAME_BYTES) {
        if (slice_equal(slice_run(&name, is_word_separator, false), heading))
            return true;
        slice_run(&name, is_word_separator, true);
    }
    return false;
}

/* The row of the one player whom a heading means, from 1; or 0. */
static size_t opponent_of(struct slice heading, const struct slice *names, size_t count)
{
    size_t found = 0, matches = 0;

    for (size_t row = 0; row < count && heading.len; row++) {
        if (slice_equal(heading, names[row]))
            return row + 1;
        if (!ascii_is_digit(heading.data[0]) && is_word_of(heading, names[row])) {
            found = row + 1;
            matches++;
        }
    }
    return matches == 1 ? found : 0;
}

/* Headings such as initials name nobody. The columns from the diagonal on then follow the rows. */
static void number_unnamed_opponents(struct crosstable_heading *headings, size_t width,
                                     size_t diagonal, size_t name_count)
{
    if (diagonal + name_count > width)
        return;
    for (size_t column = 0; column < width; column++) {
        bool is_in_grid = column >= diagonal && column < diagonal + name_count;

        if (headings[column].opponent ? headings[column].opponent + diagonal != column + 1
                                      : is_in_grid && headings[column].is_settled)
            return;
    }
    for (size_t i = 0; i < name_count; i++)
        headings[diagonal + i].opponent = i + 1;
}

bool crosstable_header_columns(const struct crosstable_header *found, const struct slice *names,
                               size_t name_count, struct crosstable_columns *out)
{
    const struct sheet_header *header = &found->header;
    struct crosstable_heading headings[SHEET_MAX_COLUMNS];

    for (size_t column = 0; column < found->row.count; column++) {
        enum column_role meaning = header_meaning(header, column);
        struct slice text = sheet_row_get(&found->row, column);

        headings[column] = (struct crosstable_heading){
            .text = text,
            .is_chosen = header->of[column].choice != 0,
            .is_settled = header->of[column].choice || meaning == ROLE_RESULT ||
                          (meaning != ROLE_NONE && role_is_for(meaning, SHEET_PLAYERS)),
            .role = role_of(header, column),
            .opponent = opponent_of(text, names, MIN(name_count, (size_t)CROSSTABLE_MAX_WIDTH)),
        };
    }
    if (names)
        number_unnamed_opponents(headings, found->row.count, found->diagonal, name_count);
    return crosstable_columns_find(headings, found->row.count, out);
}

static bool has_result_columns(const struct known_headings *known, struct crosstable_header *found)
{
    struct crosstable_columns columns;

    found->header = header_read(known, &found->row);
    return found->header.kind == SHEET_PLAYERS &&
           crosstable_header_columns(found, NULL, 0, &columns);
}

/*
 * "Rounds" may stand over 1, 2, 3. The lower row has no name of its own, unless the upper one says
 * "Round" over each number.
 */
static bool join_rows(const struct known_headings *known, const struct sheet_row *above,
                      const struct sheet_row *row, struct crosstable_header *out)
{
    size_t first = 0;

    while (first < row->count && !slice_is(sheet_row_get(row, first), "1"))
        first++;
    if (first == 0 || first == row->count)
        return false;

    struct slice title = sheet_row_get(above, first);
    bool repeats_title = title.len && slice_equal(title, sheet_row_get(above, first + 1));
    sheet_row_clear(&out->row, above->line);
    for (size_t column = 0; column < MAX(above->count, row->count); column++) {
        struct slice upper = sheet_row_get(above, column), lower = sheet_row_get(row, column);

        if (column < first && upper.len && lower.len && !slice_equal(upper, lower) &&
            !repeats_title)
            return false;

        bool takes_lower = !upper.len || (column >= first && slice_equal(upper, title));
        sheet_row_put(&out->row, column, takes_lower ? lower : upper, false);
    }
    return has_result_columns(known, out);
}

static bool is_result_under_name(const struct sheet_row *above, const struct sheet_row *row,
                                 size_t column)
{
    struct slice heading = sheet_row_get(above, column);

    return heading.len && crosstable_cell_likeness(heading) == LIKE_NO_RESULT &&
           crosstable_cell_likeness(sheet_row_get(row, column)) != LIKE_NO_RESULT;
}

/* An X, or asterisks, before a result. */
static bool starts_diagonal(const struct sheet_row *above, const struct sheet_row *row,
                            size_t column)
{
    struct slice text = sheet_row_get(row, column);

    return (slice_starts(text, "*") || slice_is_caseless(slice_take(text, 1), "x")) &&
           sheet_row_get(above, column).len && is_result_under_name(above, row, column + 1) &&
           crosstable_cell_likeness(sheet_row_get(row, column + 1)) != LIKE_GAME;
}

/* The column in which the player who is named in `name_column` meets themselves, or 0. */
static size_t find_diagonal(const struct sheet_row *above, const struct sheet_row *row,
                            size_t name_column)
{
    struct slice name = sheet_row_get(row, name_column);

    if (name.len == 0 || ascii_is_digit(name.data[0]) ||
        slice_equal(name, sheet_row_get(above, name_column)))
        return 0;
    for (size_t column = name_column + 1; column < above->count; column++) {
        if (!crosstable_cell_is_filler(sheet_row_get(row, column)))
            continue;
        if (starts_diagonal(above, row, column) ||
            (opponent_of(sheet_row_get(above, column), &name, 1) &&
             (is_result_under_name(above, row, column + 1) ||
              is_result_under_name(above, row, column - 1))))
            return column;
    }
    return 0;
}

static bool names_both_colours(struct slice corner)
{
    return heading_is_one_of(corner, "weiß schwarz|белые чёрные|blancs noirs|blancas negras") ||
           (slice_has_caseless(corner, "white") && slice_has_caseless(corner, "black"));
}

/* The corner of such a grid is often empty. */
static bool names_opponents(const struct known_headings *known, const struct sheet_row *above,
                            const struct sheet_row *row, struct crosstable_header *out)
{
    size_t column = 0;

    while (column < MAX_NAME_COLUMN && !(out->diagonal = find_diagonal(above, row, column)))
        column++;
    if (column == MAX_NAME_COLUMN)
        return false;
    sheet_row_copy(&out->row, above);
    out->is_by_colour = names_both_colours(sheet_row_get(above, column));
    if (sheet_row_get(above, column).len == 0 || out->is_by_colour)
        sheet_row_put(&out->row, column, SLICE("Name"), false);
    out->header = header_read(known, &out->row);
    return out->header.kind == SHEET_PLAYERS;
}

bool crosstable_header_find(const struct known_headings *known, const struct sheet_row *above,
                            const struct sheet_row *row, struct crosstable_header *out)
{
    out->uses_row_above = out->names_opponents = out->is_by_colour = false;
    sheet_row_copy(&out->row, row);
    if (has_result_columns(known, out))
        return true;
    out->uses_row_above = true;
    if (sheet_row_filled(above) < 2)
        return false;
    if (join_rows(known, above, row, out))
        return true;
    out->names_opponents = true;
    return names_opponents(known, above, row, out);
}
