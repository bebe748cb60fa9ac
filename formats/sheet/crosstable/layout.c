/* Tells by a table's cells whether it is a crosstable, and of which kind. */
#include "formats/sheet/crosstable/reader.h"

int crosstable_number(struct slice text)
{
    int64_t number;

    if (!slice_to_int(slice_run(&text, ascii_is_digit, true), 1, CROSSTABLE_MAX_PLAYERS, &number))
        return 0;
    return text.len == 0 || slice_is(text, ".") || slice_is(text, ".0") || slice_is(text, ",0")
               ? (int)number
               : 0;
}

enum cell_style crosstable_sheet_style(const struct crosstable_sheet *sheet)
{
    size_t votes[STYLE_COUNT + 1] = {0};
    enum cell_style best = 0;

    for (size_t row = 0; row < sheet->row_count; row++) {
        for (size_t column = 0; column < sheet->columns->result_count; column++)
            votes[crosstable_cell_style(sheet->rows[row].results[column])]++;
    }
    /* Where results come first, a W is a win, and there is an L for each. */
    if (2 * votes[STYLE_RESULT_FIRST] >= votes[STYLE_COLOUR_FIRST]) {
        votes[STYLE_RESULT_FIRST] += votes[STYLE_COLOUR_FIRST];
        votes[STYLE_COLOUR_FIRST] = 0;
    }
    for (enum cell_style style = 0; style < STYLE_COUNT; style++)
        best = votes[style] > votes[best] ? style : best;
    return votes[best] ? best : STYLE_COUNT;
}

static bool holds_result(struct slice text)
{
    struct written_result results[CROSSTABLE_MAX_CYCLES];

    crosstable_grid_cell(text, results);
    return results[0].mark >= MARK_POINTS && results[0].mark != MARK_MINUS;
}

/* Nobody has a result against themselves, be the columns in the order of rows or of numbers. */
static bool is_grid(const struct crosstable_sheet *sheet)
{
    size_t columns = sheet->columns->result_count;
    size_t results = 0, others = 0, on_row = 0, on_number = 0;

    if (sheet->columns->are_rounds || sheet->columns->lacking_round || columns < sheet->row_count)
        return false;
    for (size_t row = 0; row < sheet->row_count; row++) {
        const struct crosstable_line *line = &sheet->rows[row];
        size_t number = (size_t)crosstable_number(line->number);

        for (size_t column = 0; column < columns; column++) {
            results += holds_result(line->results[column]);
            others += crosstable_cell_style(line->results[column]) != STYLE_COUNT &&
                      !holds_result(line->results[column]);
        }
        on_row += holds_result(line->results[row]);
        on_number += number == 0 || number > columns || holds_result(line->results[number - 1]);
    }
    return results > others &&
           (4 * on_row <= sheet->row_count || 4 * on_number <= sheet->row_count);
}

static bool lists_absences(const struct crosstable_sheet *sheet)
{
    if (!sheet->columns->are_rounds || sheet->row_count == 0 ||
        sheet->columns->first[CROSSTABLE_POINTS] != CROSSTABLE_NO_COLUMN)
        return false;
    for (size_t row = 0; row < sheet->row_count; row++) {
        size_t marks = 0;

        for (size_t column = 0; column < sheet->columns->result_count; column++) {
            struct slice text = sheet->rows[row].results[column];

            if (text.len && !crosstable_cell_is_absence(text))
                return false;
            marks += text.len > 0;
        }
        if (marks == 0)
            return false;
    }
    return true;
}

/* Ones and zeros alone may say who is present, and halves and zeros who asks for a bye. */
static bool seems_to_hold_results(const struct crosstable_sheet *sheet)
{
    size_t cells[LIKENESS_COUNT] = {0}, rows = 0;

    for (size_t row = 0; row < sheet->row_count; row++) {
        size_t others = cells[LIKE_NO_RESULT];

        for (size_t column = 0; column < sheet->columns->result_count; column++)
            cells[crosstable_cell_likeness(sheet->rows[row].results[column])]++;
        rows += cells[LIKE_NO_RESULT] - others < sheet->columns->result_count;
    }
    return 2 * rows > sheet->row_count &&
           (2 * cells[LIKE_GAME] >= rows || (cells[LIKE_WIN] && cells[LIKE_DRAW]));
}

enum crosstable_layout crosstable_sheet_layout(const struct crosstable_sheet *sheet)
{
    if (is_grid(sheet))
        return LAYOUT_GRID;
    if (lists_absences(sheet))
        return LAYOUT_ABSENCES;
    if (crosstable_sheet_style(sheet) != STYLE_COUNT)
        return LAYOUT_ROUNDS;
    return seems_to_hold_results(sheet) ? LAYOUT_UNKNOWN : LAYOUT_LIST;
}
