/* Dates as PGN writes them. */
#ifndef FORMATS_EXPORT_DATE_H
#define FORMATS_EXPORT_DATE_H

#include "lib/base/buffer.h"

/* 0 stands for a part that is not known. */
struct tag_date {
    int year;
    int month;
    int day;
};

/*
 * Reads "2024.12.??", "2024-12-13", "25.11.2000", "1950." and their kin. False for anything that
 * could be misread, such as "03/04/2020", or that says more than a date.
 */
bool tag_date_parse(struct slice text, struct tag_date *out);

/* Adds "2024.12.??". */
void tag_date_write(struct tag_date date, struct buffer *out);

#endif
