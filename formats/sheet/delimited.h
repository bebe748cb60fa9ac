/* Rows of text: cells between separators, as in CSV and TSV, or one JSON object a line. */
#ifndef FORMATS_SHEET_DELIMITED_H
#define FORMATS_SHEET_DELIMITED_H

#include "formats/sheet/row.h"

struct delimited_dialect {
    char separator;
    bool quotes;  /* a cell may stand in double quotes, and then hold anything */
    size_t width; /* of the header, by which stray quotes are told; 0 if it is not known */
};

/*
 * Moves the first row of *text, which is not empty, into `row`, and returns how many lines it took.
 * Returns 0, and takes nothing, if the row may go on beyond *text and `is_last` is false.
 * A quote that is not closed where a cell ends is an ordinary character, and so are two that would
 * join whole rows or stand alone in their cells, as ditto marks do. `row` is to be empty.
 */
size_t delimited_next(struct slice *text, struct delimited_dialect dialect, bool is_last,
                      struct sheet_row *row);

/* Moves one line, without its LF, CRLF or CR, from *text to *line. False as above. */
bool delimited_line(struct slice *text, bool is_last, struct slice *line);

/* Reads an object into a row of keys and a row of values. Nested values and null are empty. */
bool json_row_parse(struct slice line, struct sheet_row *keys, struct sheet_row *values);

#endif
