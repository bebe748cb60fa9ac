/*
 * Takes rows whose cells are known already, such as those of a workbook or a page. It finds the
 * header under the titles, and hands what follows to the reader of that kind of table. Private to
 * this folder.
 */
#ifndef FORMATS_SHEET_ROW_FEED_H
#define FORMATS_SHEET_ROW_FEED_H

#include "formats/sheet/crosstable_rows.h"

struct row_feed {
    struct sheet_table table;
    int fewest_headings; /* that we must know for a row to be a header; 1 at first */
    size_t rows_before_header;
    struct buffer event_name;

    struct sheet_row above; /* the row before, if it may be the upper part of a header */
    struct crosstable_header found;
    struct crosstable_rows *crosstable; /* in place of the table's header; or NULL */
    bool has_repeated_header;           /* in the row before */
    struct buffer last_title;           /* within the crosstable, where another may follow */
};

void row_feed_init(struct row_feed *feed, const struct sheet_target *target);

/* Text outside the rows, such as a worksheet's name, which may tell the round. */
void row_feed_title(struct row_feed *feed, struct slice text);

/* Text that may be the event's name. The first is taken that is no usual title of a table. */
void row_feed_name_event(struct row_feed *feed, struct slice text);

/* How many headings we know in a row; 0 if it is no header. */
int row_feed_known_headings(const struct row_feed *feed, const struct sheet_row *row);

void row_feed_row(struct row_feed *feed, const struct sheet_row *row);

/* After it, a header is looked for again. False if there was none since the last call. */
bool row_feed_end_table(struct row_feed *feed);

bool row_feed_found_table(const struct row_feed *feed);

/* Says so if no table was found, and frees what the feed holds. */
struct sheet_contents row_feed_finish(struct row_feed *feed);

#endif
