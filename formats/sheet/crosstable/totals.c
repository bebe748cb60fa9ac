/* Holds the results to the column of totals, which also tells what a win and a draw are worth. */
#include "formats/sheet/crosstable/point_scales.h"
#include "formats/sheet/crosstable/reader.h"
#include "lib/base/array.h"

MESSAGE(MSG_CROSSTABLE_TOTAL_DIFFERS,
        "{name} has '{text}' under '{heading}', but the results give {points}, which is taken");
MESSAGE(MSG_CROSSTABLE_OTHER_SCALE,
        "by the table's figures, a win, a draw and a loss are worth {win}, {draw} and {loss}");

/* A whole number may stand before ½. */
static bool read_total(struct slice text, int64_t *total)
{
    if (text.len <= strlen("½") || !slice_ends(text, "½"))
        return points_parse(text, total);
    if (!points_parse(slice_trim(slice_take(text, text.len - strlen("½"))), total))
        return false;
    *total += POINTS_ONE / 2;
    return true;
}

bool crosstable_totals_fall(const struct crosstable_reader *r)
{
    int64_t above = INT64_MAX, total;

    for (int row = 0; row < r->rows; row++) {
        if (!read_total(r->sheet->rows[row].points, &total))
            continue;
        if (total > above)
            return false;
        above = total;
    }
    return above != INT64_MAX;
}

/* Totals may leave out a round that is still being played, and byes booked for later ones. */
static int first_open_column(const struct crosstable_reader *r)
{
    int open = 0;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        if (cell->written.opponent)
            open = MAX(open, cell->column + 1);
    }
    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        if (cell->kind == ENTRY_PENDING && cell->column == open - 1)
            return open - 1;
    }
    return open;
}

/* Leaves the sum of all of a row's results in *sum. A row with a fault is not judged. */
static bool total_fits(const struct crosstable_reader *r, int row, struct point_scale scale,
                       int open_column, int64_t *sum)
{
    const struct point_system points = point_system_make(scale.win, scale.draw, scale.loss);
    struct slice text = r->sheet->rows[row].points;
    int64_t total = 0;
    bool is_number = read_total(text, &total), fits = text.len == 0;

    *sum = 0;
    for (int i = 0; i < r->columns * r->cycles; i++) {
        const struct result_cell *cell = crosstable_reader_cell(r, row, 0, 0) + i;

        fits |= cell->is_faulty || (is_number && cell->column >= open_column && *sum == total);
        *sum += entry_points(&points, (struct event_entry){.kind = cell->kind});
    }
    return fits || (is_number && *sum == total);
}

static int count_misfits(const struct crosstable_reader *r, struct point_scale scale,
                         int open_column)
{
    int misfits = 0;
    int64_t sum;

    for (int row = 0; row < r->rows; row++)
        misfits += !total_fits(r, row, scale, open_column, &sum);
    return misfits;
}

/* Cells of 1, ½ and 0 may be mere symbols. Another scale must fit nearly all totals. */
static void choose_event_scale(struct crosstable_reader *r, int open_column)
{
    int fewest = count_misfits(r, r->scale, open_column);

    for (size_t i = 0; i < ARRAY_LEN(point_scales) && fewest; i++) {
        int misfits = count_misfits(r, point_scales[i], open_column);

        if (misfits + 1 < fewest ? 4 * misfits <= r->rows : misfits == 0 && r->rows <= 3) {
            fewest = misfits;
            r->scale = point_scales[i];
        }
    }
}

void crosstable_check_totals(struct crosstable_reader *r)
{
    int open_column = r->is_grid ? r->columns : first_open_column(r);
    int64_t sum;

    choose_event_scale(r, open_column);
    if (r->scale.win != POINTS_ONE && !r->faults)
        crosstable_reader_report(r, SEVERITY_NOTE, FINDING_EVENT_NOTE, NO_ROW,
                                 MSG_CROSSTABLE_OTHER_SCALE, event_points_text(r->scale.win).text,
                                 event_points_text(r->scale.draw).text,
                                 event_points_text(r->scale.loss).text);
    for (int row = 0; row < r->rows; row++) {
        if (!total_fits(r, row, r->scale, open_column, &sum))
            crosstable_reader_report(
                r, SEVERITY_WARNING, FINDING_POINTS_MISMATCH, row, MSG_CROSSTABLE_TOTAL_DIFFERS,
                crosstable_reader_name(r, row), r->sheet->rows[row].points,
                r->sheet->headings[r->sheet->columns->first[CROSSTABLE_POINTS]],
                event_points_text(sum).text);
    }
}
