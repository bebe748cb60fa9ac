/* How the readers of sheets hand their rows to a scan (rating_scan.h). Private to this folder. */
#ifndef FORMATS_SHEET_RATING_SCAN_ROWS_H
#define FORMATS_SHEET_RATING_SCAN_ROWS_H

#include "formats/sheet/table.h"
#include "lib/players/rating_entry.h"

enum {
    EARLIEST_LISTED_YEAR = 1850, /* of birth */
    LATEST_LISTED_YEAR = 2200,
};

/* Each is for a table whose target has a scan. */
void rating_scan_start_table(struct sheet_table *table);
void rating_scan_row(struct sheet_table *table, const struct sheet_row *row);

/* Rows are held back until their cells tell what a column "FIDE" has. This reads them. */
void rating_scan_read_held_rows(struct sheet_table *table);

/* Warns of a line that cannot be read, and sees to it that nobody is mistaken for `person`. */
void rating_scan_damaged_line(struct sheet_table *table, size_t line, struct person person,
                              const struct message_code *cause);

/* False if a row with what is known of `person` need not be read. */
bool rating_scan_wants(struct rating_scan *scan, const struct person *person);

#endif
