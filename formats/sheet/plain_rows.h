/*
 * The rows of a sheet that holds neither players nor games, for a reader with headings of its own.
 * The sheet may be CSV, TSV, XLSX, HTML or JSON rows.
 */
#ifndef FORMATS_SHEET_PLAIN_ROWS_H
#define FORMATS_SHEET_PLAIN_ROWS_H

#include "formats/io/encoding.h"
#include "formats/io/source.h"
#include "formats/sheet/row.h"

enum {
    PLAIN_ROWS_MAX_TEXT_BYTES = 4 << 20
};

struct row_reader {
    /* How many of the row's headings it knows; 0 if the row is no header. */
    int (*count_headings)(const struct sheet_row *row);
    /* Gets each row that is not empty. `separator` is 0 unless the sheet is delimited text. */
    void (*take_row)(void *context, const struct sheet_row *row, char separator);
    /* After a file, a worksheet or a page's table. False if that had no header. */
    bool (*end_table)(void *context);
    void *context;
};

/* Faults of the file go to `sink`. `encoding` may be NULL. */
void plain_rows_read(struct source *source, const struct encoding *encoding,
                     const struct row_reader *reader, const struct sink *sink);

#endif
