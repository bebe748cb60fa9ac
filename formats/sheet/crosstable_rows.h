/*
 * Keeps the rows under a header that has rounds or opponents, and reads them when the table ends:
 * its players as a list's, and its results as an event. Private to this folder.
 */
#ifndef FORMATS_SHEET_CROSSTABLE_ROWS_H
#define FORMATS_SHEET_CROSSTABLE_ROWS_H

#include "formats/sheet/crosstable_header.h"
#include "formats/sheet/table.h"

struct crosstable_rows;

/* Borrows `table`, to which it reports. NULL when out of memory. */
struct crosstable_rows *crosstable_rows_new(struct sheet_table *table,
                                            const struct crosstable_header *found);
void crosstable_rows_free(struct crosstable_rows *c);

void crosstable_rows_add(struct crosstable_rows *c, const struct sheet_row *row);

/* Whether `row` is the header again, as on a new page; and whether it counts from the start. */
bool crosstable_rows_has_header(const struct crosstable_rows *c, const struct sheet_row *row);
bool crosstable_rows_starts_anew(const struct crosstable_rows *c, const struct sheet_row *row);

/* Whether `row` has a number where the table's rows have theirs, so that it is no other header. */
bool crosstable_rows_is_numbered(const struct crosstable_rows *c, const struct sheet_row *row);

size_t crosstable_rows_name_column(const struct crosstable_rows *c);

/* Hands the table to the target, as an event with that name or as a list, and keeps the header. */
void crosstable_rows_read(struct crosstable_rows *c, struct slice event_name);

#endif
