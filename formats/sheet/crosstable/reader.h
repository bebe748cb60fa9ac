/* The steps by which a crosstable becomes an event. Private to this folder. */
#ifndef FORMATS_SHEET_CROSSTABLE_READER_H
#define FORMATS_SHEET_CROSSTABLE_READER_H

#include "formats/sheet/crosstable/cell.h"
#include "formats/sheet/crosstable/crosstable_sheet.h"

enum {
    NO_ROW = -1
};

/* One player's half of a game, or a round without one. */
struct result_cell {
    struct written_result written;
    enum entry_kind kind;
    enum seat seat;
    int row, column, cycle; /* where it stands; the column counts among those of results */
    bool is_faulty;         /* and has been reported */
};

/* In hundredths. */
struct point_scale {
    int win, draw, loss;
};

struct crosstable_reader {
    const struct crosstable_sheet *sheet;
    struct event *event; /* until it is built, its players stand in the order of the rows */
    bool is_grid;
    int rows, columns, cycles;
    struct result_cell *cells; /* by row, column and cycle */
    size_t cell_count;
    size_t faults;

    /* A key is the number by which the cells name a row. */
    int keys[CROSSTABLE_MAX_PLAYERS];
    int row_of_key[CROSSTABLE_MAX_PLAYERS + 1];
    int numbers[CROSSTABLE_MAX_PLAYERS]; /* by row; all 0 if the table has no starting numbers */

    struct point_scale scale; /* of the cells, and then of the event */
};

static inline struct result_cell *crosstable_reader_cell(const struct crosstable_reader *r, int row,
                                                         int column, int cycle)
{
    return &r->cells[(row * r->columns + column) * r->cycles + cycle];
}

static inline const char *crosstable_reader_name(const struct crosstable_reader *r, int row)
{
    return r->event->players[row].name;
}

/* The cell that should hold the other half of a game; NULL if the opponent has no row. */
struct result_cell *crosstable_reader_mate(const struct crosstable_reader *r,
                                           const struct result_cell *cell);

/* crosstable_reader_report(r, severity, FINDING_CODE, row or NO_ROW, MSG_CODE, arguments…) */
#define crosstable_reader_report(r, severity, code, row, ...) \
    crosstable_reader_report_view(r, severity, code, row, MESSAGE_OF(__VA_ARGS__))

void crosstable_reader_report_view(struct crosstable_reader *r, enum severity severity,
                                   enum finding_code code, int row, struct message_view message);

/* The number of "12", "12." or "12.0"; 0 for anything else. */
int crosstable_number(struct slice text);

/* The style of most cells; STYLE_COUNT if they name no opponents. */
enum cell_style crosstable_sheet_style(const struct crosstable_sheet *sheet);

/* Whether the table has totals, and none is higher than the one above it. */
bool crosstable_totals_fall(const struct crosstable_reader *r);

/* The steps, in their order. */
void crosstable_find_keys(struct crosstable_reader *r);
void crosstable_settle_results(struct crosstable_reader *r);
void crosstable_check_totals(struct crosstable_reader *r);
bool crosstable_build_event(struct crosstable_reader *r, struct sheet_event *out);

#endif
