#include "formats/sheet/crosstable/reader.h"

#include <stdlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_CROSSTABLE_LACKS_ROUND,
        "the crosstable has later rounds, but no column for round {round}");
MESSAGE(MSG_CROSSTABLE_TOO_LONG, "the crosstable has {players} players, and the limit is {limit}");

void crosstable_reader_report_view(struct crosstable_reader *r, enum severity severity,
                                   enum finding_code code, int row, struct message_view message)
{
    struct place place = {.line = row == NO_ROW ? 0 : r->sheet->rows[row].line,
                          .file = r->sheet->input};

    r->faults += severity == SEVERITY_FATAL;
    sink_report_view(r->sheet->sink, severity, code, place, message);
}

struct result_cell *crosstable_reader_mate(const struct crosstable_reader *r,
                                           const struct result_cell *cell)
{
    int row = r->row_of_key[cell->written.opponent];
    int column = r->is_grid ? r->keys[cell->row] - 1 : cell->column;

    return row == NO_ROW || column >= r->columns
               ? NULL
               : crosstable_reader_cell(r, row, column, cell->cycle);
}

static void read_cells(struct crosstable_reader *r)
{
    enum cell_style style = r->is_grid ? STYLE_COUNT : crosstable_sheet_style(r->sheet);

    for (int row = 0; row < r->rows; row++) {
        for (int column = 0; column < r->columns; column++) {
            struct slice text = r->sheet->rows[row].results[column];
            struct written_result written[CROSSTABLE_MAX_CYCLES] = {0};

            if (r->is_grid)
                crosstable_grid_cell(text, written);
            else
                written[0] = crosstable_round_cell(text, style);
            for (int cycle = 0; cycle < r->cycles; cycle++) {
                if (r->is_grid)
                    written[cycle].opponent = column + 1;
                *crosstable_reader_cell(r, row, column, cycle) = (struct result_cell){
                    .written = written[cycle], .row = row, .column = column, .cycle = cycle};
            }
        }
    }
}

/* If all cells are like 1-0, they hold one game, and not three with a forfeit in the middle. */
static int count_cycles(const struct crosstable_sheet *sheet)
{
    struct written_result written[CROSSTABLE_MAX_CYCLES];
    bool are_scores = true;
    int most = 1;

    for (size_t row = 0; row < sheet->row_count; row++) {
        for (size_t column = 0; column < sheet->columns->result_count; column++) {
            int count = crosstable_grid_cell(sheet->rows[row].results[column], written);

            most = MAX(most, count);
            are_scores &= count <= 1 || (count == 3 && written[1].mark == MARK_MINUS) ||
                          written[0].mark == MARK_PENDING;
        }
    }
    return are_scores ? 1 : most;
}

bool crosstable_sheet_read(const struct crosstable_sheet *sheet, enum crosstable_layout layout,
                           struct sheet_event *out)
{
    if (sheet->row_count > CROSSTABLE_MAX_PLAYERS) {
        sink_report(sheet->sink, SEVERITY_FATAL, FINDING_LIMIT,
                    (struct place){.file = sheet->input}, MSG_CROSSTABLE_TOO_LONG, sheet->row_count,
                    CROSSTABLE_MAX_PLAYERS);
        return false;
    }

    if (sheet->columns->lacking_round) {
        sink_report(sheet->sink, SEVERITY_FATAL, FINDING_BAD_SHEET,
                    (struct place){.file = sheet->input}, MSG_CROSSTABLE_LACKS_ROUND,
                    sheet->columns->lacking_round);
        return false;
    }

    struct crosstable_reader *r = calloc(1, sizeof(*r));
    if (!r)
        return sink_out_of_memory(sheet->sink);
    r->sheet = sheet;
    r->event = out->event;
    r->is_grid = layout == LAYOUT_GRID;
    r->rows = (int)sheet->row_count;
    r->columns = (int)sheet->columns->result_count;
    r->cycles = r->is_grid ? count_cycles(sheet) : 1;
    r->cell_count = sheet->row_count * (size_t)(r->columns * r->cycles);
    r->cells = calloc(r->cell_count + 1, sizeof(*r->cells));
    if (r->cells) {
        read_cells(r);
        crosstable_find_keys(r);
        crosstable_settle_results(r);
        crosstable_check_totals(r);
    }
    if (!r->cells || (!r->faults && !crosstable_build_event(r, out)))
        r->faults += !sink_out_of_memory(sheet->sink);

    bool is_read = r->faults == 0;
    free(r->cells);
    free(r);
    return is_read;
}
