/* Finds the header of a crosstable, which may take two rows to tell. Private to this folder. */
#ifndef FORMATS_SHEET_CROSSTABLE_HEADER_H
#define FORMATS_SHEET_CROSSTABLE_HEADER_H

#include "formats/sheet/crosstable/columns.h"
#include "formats/sheet/header.h"

/* All zeros at first. The owner frees the row's text. */
struct crosstable_header {
    struct sheet_header header;
    struct sheet_row row;
    bool uses_row_above;
    bool names_opponents; /* then it is the row above, and the other is the first player's */
    size_t diagonal;      /* with that, the column in which the first player meets themselves */
    bool is_by_colour;    /* with that, the corner names White and Black */
};

/*
 * Whether `row` has rounds or opponents as its headings, alone or under those of `above`; or
 * whether it starts a grid whose columns `above` heads with the players' names. `above` may be
 * empty.
 */
bool crosstable_header_find(const struct known_headings *known, const struct sheet_row *above,
                            const struct sheet_row *row, struct crosstable_header *out);

/* `names` are those of a table's rows, if its header names the opponents. */
bool crosstable_header_columns(const struct crosstable_header *found, const struct slice *names,
                               size_t name_count, struct crosstable_columns *out);

#endif
