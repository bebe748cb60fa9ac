/* The columns of a sheet of prizes. Private to this folder. */
#ifndef FORMATS_SHEET_PRIZE_HEADER_H
#define FORMATS_SHEET_PRIZE_HEADER_H

#include "formats/sheet/row.h"

enum prize_column {
    PRIZE_CATEGORY,
    PRIZE_PLACE,
    PRIZE_AMOUNT,
    PRIZE_TROPHY,
    PRIZE_SECTION,
    PRIZE_GROUP,
    PRIZE_CURRENCY,
    PRIZE_COLUMN_COUNT,
};

struct prize_header {
    size_t columns[PRIZE_COLUMN_COUNT]; /* SHEET_MAX_COLUMNS for one that is not there */
    int known;                          /* 0 if the row is no header */
    size_t repeated;                    /* a second column of one kind, or SHEET_MAX_COLUMNS */
    struct slice currency;              /* as in "Amount (€)"; may borrow from the row */
};

struct prize_header prize_header_read(const struct sheet_row *row);

/* PRIZE_COLUMN_COUNT for a column that is not read. */
enum prize_column prize_header_meaning(const struct prize_header *header, size_t column);

#endif
