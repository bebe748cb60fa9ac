/* What a user says that the columns of sheets hold, such as "Grade=rating" or "C=ignore". */
#ifndef FORMATS_SHEET_COLUMN_CHOICE_H
#define FORMATS_SHEET_COLUMN_CHOICE_H

#include "lib/base/finding.h"

struct column_choice {
    struct slice column; /* its heading, or else its number or its letter; borrowed */
    size_t position;     /* from 1, if `column` could be a number or a letter; else 0 */
    int role;            /* an enum column_role; ROLE_NONE leaves the column out */
    bool is_matched;     /* set by the reader of a sheet that has the column */
};

struct column_choices {
    struct column_choice *items;
    size_t count;
};

/* Reads COLUMN=FIELD. */
bool column_choice_parse(struct slice text, struct column_choice *out, struct finding *why);

/* The field that a list's heading usually means, such as "club" for "Verein"; or NULL. */
const char *column_choice_field_of(struct slice heading);

/* False if one that names a field has matched no column of the sheets that were read. */
bool column_choices_check_matched(struct column_choices choices, struct finding *why);

#endif
