/*
 * Finds out how the cells name an opponent: by starting number, by row or by rank. The reading
 * under which most games have both their halves is taken.
 */
#include "formats/sheet/crosstable/reader.h"
#include "lib/base/array.h"

MESSAGE(MSG_CROSSTABLE_BAD_NUMBER, "{name}: '{text}' is no starting number");
MESSAGE(MSG_CROSSTABLE_BAD_ROW,
        "{name}: '{text}' is no number of a row, so that column is not used");
MESSAGE(MSG_CROSSTABLE_NUMBER_TWICE, "{name} and {other} both have the starting number {number}");

enum key_source {
    KEYS_BY_NUMBER,
    KEYS_BY_ROW_COLUMN,
    KEYS_BY_POSITION,
    KEYS_BY_RANK,
};

static void clear_keys(struct crosstable_reader *r)
{
    for (size_t key = 0; key < ARRAY_LEN(r->row_of_key); key++)
        r->row_of_key[key] = NO_ROW;
}

static void read_numbers(struct crosstable_reader *r)
{
    bool has_numbers = false;

    clear_keys(r);
    for (int row = 0; row < r->rows; row++)
        has_numbers |= r->sheet->rows[row].number.len > 0;
    for (int row = 0; row < r->rows && has_numbers; row++) {
        struct slice text = r->sheet->rows[row].number;
        int number = r->numbers[row] = crosstable_number(text);

        if (number == 0)
            crosstable_reader_report(r, SEVERITY_FATAL, FINDING_BAD_SHEET, row,
                                     MSG_CROSSTABLE_BAD_NUMBER, crosstable_reader_name(r, row),
                                     text);
        else if (r->row_of_key[number] != NO_ROW)
            crosstable_reader_report(r, SEVERITY_FATAL, FINDING_BAD_SHEET, row,
                                     MSG_CROSSTABLE_NUMBER_TWICE, crosstable_reader_name(r, row),
                                     crosstable_reader_name(r, r->row_of_key[number]), number);
        else
            r->row_of_key[number] = row;
    }
}

static void check_row_column(struct crosstable_reader *r)
{
    for (int row = 0; row < r->rows; row++) {
        struct slice text = r->sheet->rows[row].row;

        if (text.len && !crosstable_number(text))
            crosstable_reader_report(r, SEVERITY_WARNING, FINDING_BAD_SHEET, row,
                                     MSG_CROSSTABLE_BAD_ROW, crosstable_reader_name(r, row), text);
    }
}

/* False unless each row gets a key of its own. */
static bool set_keys(struct crosstable_reader *r, enum key_source source)
{
    clear_keys(r);
    for (int row = 0; row < r->rows; row++) {
        const struct crosstable_line *line = &r->sheet->rows[row];
        int key = source == KEYS_BY_POSITION ? row + 1
                  : source == KEYS_BY_NUMBER
                      ? r->numbers[row]
                      : crosstable_number(source == KEYS_BY_RANK ? line->rank : line->row);

        if (key == 0 || r->row_of_key[key] != NO_ROW || (r->is_grid && key > r->columns))
            return false;
        r->keys[row] = key;
        r->row_of_key[key] = row;
    }
    return true;
}

/* In a grid, the evidence is what stands where a player meets themselves. */
static long count_evidence(const struct crosstable_reader *r)
{
    long evidence = 0;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        const struct result_cell *mate = crosstable_reader_mate(r, cell);
        enum result_mark mark = cell->written.mark;

        if (!r->is_grid)
            evidence += mate && mate != cell && mate->written.opponent == r->keys[cell->row];
        else if (mate == cell && mark != MARK_BLANK)
            evidence += mark == MARK_JUNK || mark == MARK_PENDING ? 1 : -1;
    }
    return evidence;
}

void crosstable_find_keys(struct crosstable_reader *r)
{
    const size_t *first = r->sheet->columns->first;
    bool opens_with_rank = first[CROSSTABLE_RANK] < first[CROSSTABLE_NUMBER];
    const enum key_source sources[] = {
        KEYS_BY_ROW_COLUMN,
        opens_with_rank ? KEYS_BY_POSITION : KEYS_BY_NUMBER,
        opens_with_rank ? KEYS_BY_NUMBER : KEYS_BY_POSITION,
        KEYS_BY_RANK,
    };
    enum key_source best = KEYS_BY_POSITION;
    long most = INT32_MIN;

    read_numbers(r);
    check_row_column(r);
    for (size_t i = 0; i < ARRAY_LEN(sources); i++) {
        long evidence = set_keys(r, sources[i]) ? count_evidence(r) : INT32_MIN;

        if (evidence > most) {
            most = evidence;
            best = sources[i];
        }
    }
    set_keys(r, best);
    /* A table that is not in the order of ranks is in that of starting numbers. */
    if (r->numbers[0] == 0 && !opens_with_rank && best != KEYS_BY_RANK &&
        !crosstable_totals_fall(r))
        memcpy(r->numbers, r->keys, sizeof(r->numbers));
}
