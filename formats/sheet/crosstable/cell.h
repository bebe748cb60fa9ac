/* One cell of a crosstable, as it is written. What it means depends on the rest of the table. */
#ifndef FORMATS_SHEET_CROSSTABLE_CELL_H
#define FORMATS_SHEET_CROSSTABLE_CELL_H

#include "lib/base/slice.h"

enum {
    CROSSTABLE_MAX_PLAYERS = 9999,
    CROSSTABLE_MAX_CYCLES = 8,
};

enum result_mark {
    MARK_BLANK,
    MARK_JUNK,
    MARK_PENDING,
    MARK_POINTS,
    MARK_PLUS, /* these two are forfeits beside points, and else a win and a loss */
    MARK_MINUS,
    MARK_WIN,
    MARK_DRAW,
    MARK_LOSS,
    MARK_FORFEIT_WIN,
    MARK_FORFEIT_LOSS,
};

struct written_result {
    enum result_mark mark;
    int points;      /* in hundredths, with MARK_POINTS */
    int opponent;    /* 0 for none */
    uint32_t colour; /* its letter, in lower case; 0 for none */
};

/* How a table's round cells begin. */
enum cell_style {
    STYLE_NUMBER_FIRST, /* 12w1, 12b=, 12+, 12:W; and -1 is a bye */
    STYLE_SIGN_FIRST,   /* +W12, =12, +12B; and -1 is a loss against number 1 */
    STYLE_COLOUR_FIRST, /* W12 1, B12 */
    STYLE_RESULT_FIRST, /* W12, D12, L12, X12, F12 */
    STYLE_POINTS_FIRST, /* 2/12w, 1 (12) */
    STYLE_COUNT,
};

/* The style that a cell proves, or STYLE_COUNT. "W12" is a win or White, and proves no more. */
enum cell_style crosstable_cell_style(struct slice text);

struct written_result crosstable_round_cell(struct slice text, enum cell_style style);

/* A cell of a round robin's grid, which has a result for each cycle. Returns how many. */
int crosstable_grid_cell(struct slice text, struct written_result out[CROSSTABLE_MAX_CYCLES]);

/* What a cell looks like, when its table's style is not known. */
enum cell_likeness {
    LIKE_NO_RESULT,
    LIKE_WIN,
    LIKE_DRAW,
    LIKE_LOSS,
    LIKE_GAME, /* short, with a number and something else */
    LIKENESS_COUNT,
};

enum cell_likeness crosstable_cell_likeness(struct slice text);

/* Whether it is what fills a grid's diagonal: *, X, a dash or the like. */
bool crosstable_cell_is_filler(struct slice text);

/* Whether it is one of the marks in chess-results' table of absences. */
bool crosstable_cell_is_absence(struct slice text);

#endif
