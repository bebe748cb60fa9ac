/* The places and the amounts in a sheet of prizes. Private to this folder. */
#ifndef FORMATS_SHEET_PRIZE_CELLS_H
#define FORMATS_SHEET_PRIZE_CELLS_H

#include "lib/prizes/money.h"

/* Reads "1", "1st", "1.", "First", "2nd place", "1-е место", or a range such as "4-6". */
bool prize_places_parse(struct slice text, int *first, int *last);

struct amount_cell {
    struct written_money money; /* all zeros for none */
    struct slice trophy;        /* borrowed */
};

/* Money, a trophy, both with a plus between them, or nothing. False if it is not clear. */
bool amount_cell_parse(struct slice text, struct amount_cell *out);

/* Whether a cell says that there is nothing: it is empty, a dash or "no". */
bool prize_cell_is_blank(struct slice text);

#endif
