/* Calendar dates, and the one reader of the ways in which records, files and people write them. */
#ifndef LIB_BASE_DATE_H
#define LIB_BASE_DATE_H

#include "lib/base/buffer.h"

/* 0 stands for a part that is not known. All zeros is no date. */
struct date {
    int year, month, day;
};

/* Whether 03/04/2020 is in April or in March. Join what several dates show with `|`. */
enum date_order {
    DATE_ORDER_UNKNOWN,
    DATE_ORDER_DAY_FIRST,
    DATE_ORDER_MONTH_FIRST,
    DATE_ORDER_MIXED,
};

/*
 * Reads a date with at least a year, as people write one: 2005/07/28, 28. 07. 2005, May 29, 2020,
 * 1987/00/00, 2020.??.05 or 1978. What the text leaves open is not known: 03/04/2020 gives only
 * the year, and 198? is refused. Between dots the day comes first. Like all the readers here, it
 * leaves *out alone when it returns false.
 */
bool date_parse(struct slice text, struct date *out);

/* The same for one of several dates, with the order that date_order_shown() finds in them all. */
bool date_parse_in_order(struct slice text, enum date_order order, struct date *out);

/* The order that a date such as 17/01/1995 must have. Unknown for any that shows none. */
enum date_order date_order_shown(struct slice text);

/* Whether day and month could change places, even if the text is known to be among `order`. */
bool date_is_ambiguous(struct slice text, enum date_order order);

/* As date_parse(), but it needs a day of the calendar, and so refuses 03/04/2020. */
bool date_parse_day(struct slice text, struct date *out);

/* False for the 31st of February. An unknown part fits any day. */
bool date_is_in_calendar(struct date date);

/* From 1 to 12 for a month's name, or its first three letters or more, in many languages; or 0. */
int date_month_named(struct slice word);

/*
 * Reads a date in digits that can be respelled with nothing lost or guessed: 2024.12.??,
 * 2024-12-13, 25.11.2000, 1950 or ????.??.??. It refuses 03/04/2020, 03-04-2020 and 198?.
 */
bool date_parse_exact(struct slice text, struct date *out);

enum date_form {
    DATE_FORM_INVALID,   /* no day of the calendar, or written in words or with the month first */
    DATE_FORM_RESPELLED, /* in digits, but not as PGN asks: 2024-12-13, 25.11.2000, 1950 or ? */
    DATE_FORM_STANDARD,  /* YYYY.MM.DD, with question marks for unknown digits */
};

/* How the value of a Date tag is written. */
enum date_form date_form_of(struct slice text);

/* Removes a whole day from the front of a time stamp: 2026-03-14, 2026.3.14 or 20260314. */
bool date_take_iso(struct slice *text, struct date *out);

/* The day that a spreadsheet stores as a count of days from 1900, or else from 1904. */
struct date date_of_serial(double serial, bool from_1904);

/* For a day of the calendar whose parts are all known. Negative before 1970. */
int64_t date_days_since_1970(struct date date);

/* Negative if `a` is earlier, positive if it is later. An unknown part is before any known one. */
int date_compare(struct date a, struct date b);

/* Adds the standard form of PGN, such as 2024.12.??. */
void date_write_tag(struct date date, struct buffer *out);

/* Adds the form of a report file, such as 2024/12/00. */
void date_write_report(struct date date, struct buffer *out);

#endif
