/* What must be known of a worksheet before its rows are read. Private to this folder. */
#ifndef FORMATS_SHEET_WORKSHEET_SURVEY_H
#define FORMATS_SHEET_WORKSHEET_SURVEY_H

#include "formats/sheet/package.h"
#include "formats/sheet/row.h"

/* Cells of several rows that are merged. Their value stands in the first row and column. */
struct merged_range {
    size_t column, first_row, last_row;
};

/* All zeros at first, and may be used again. The owner frees `merges`. */
struct worksheet_survey {
    struct merged_range *merges; /* by their first rows */
    size_t merge_count, merge_capacity;
    bool hidden_columns[SHEET_MAX_COLUMNS];
    bool failed;
};

bool worksheet_survey(struct worksheet_survey *survey, const struct buffer *part,
                      struct finding *why);

bool worksheet_has_values(const struct buffer *part);

/* The column of a reference such as "AB12", from 0, or `otherwise`. */
size_t worksheet_column_of(struct slice reference, size_t otherwise);

#endif
