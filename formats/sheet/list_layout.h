/* Lists of players that stand side by side under one header row. Private to this folder. */
#ifndef FORMATS_SHEET_LIST_LAYOUT_H
#define FORMATS_SHEET_LIST_LAYOUT_H

#include "formats/sheet/header.h"

struct list_layout {
    size_t list_count;
    /* Where each list starts, and where the last one ends; and the column of its names. */
    uint16_t starts[SHEET_MAX_COLUMNS + 1], names[SHEET_MAX_COLUMNS];
    uint16_t read_as[SHEET_MAX_COLUMNS]; /* the column of an earlier list with the same values */
};

void list_layout_find(const struct sheet_header *header, struct list_layout *out);

/* Makes all columns one list. */
void list_layout_join(struct list_layout *layout);

/* Fills in `read_as`, and accounts for the columns that are read as others. */
void list_layout_match_columns(struct sheet_header *header, struct list_layout *layout);

/* Makes `out` the cells of one list, moved to the columns from which they are read. */
void list_layout_take_row(const struct list_layout *layout, size_t list,
                          const struct sheet_row *row, struct sheet_row *out);

#endif
