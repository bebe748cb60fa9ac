/* An XLSX workbook's list of sheets, shared strings and date styles. Private to this folder. */
#ifndef FORMATS_SHEET_WORKBOOK_H
#define FORMATS_SHEET_WORKBOOK_H

#include "formats/sheet/package.h"

struct worksheet {
    struct slice name, relation;
    const struct buffer *part; /* NULL if the workbook lacks it */
    bool is_hidden;
};

/* All zeros is empty. */
struct workbook {
    struct xlsx_package package;
    struct xlsx_part main, styles, shared_strings;
    struct worksheet *sheets; /* in the order of their tabs */
    size_t sheet_count, sheet_capacity;
    bool from_1904; /* its days count from then, not from 1900 */

    struct buffer strings; /* the shared ones, end to end */
    size_t *string_ends;
    size_t string_count, string_capacity;
    struct buffer date_styles; /* a byte for each style: whether it shows a date or a time */
    struct intern date_formats, texts;

    /* While a part is read. */
    bool in_cell_styles, in_text, in_phonetics, failed;
};

/* The workbook is to be freed either way. */
bool workbook_open(struct workbook *workbook, struct slice bytes, size_t limit,
                   struct finding *why);
void workbook_free(struct workbook *workbook);

/* Both take a cell's index, as text. One that is out of range is empty, and no date. */
struct slice workbook_string(const struct workbook *workbook, struct slice index);
bool workbook_style_is_date(const struct workbook *workbook, struct slice index);

#endif
