/* What may stand beside the date in a cell. Private to this folder. */
#ifndef FORMATS_SHEET_DATE_CELL_H
#define FORMATS_SHEET_DATE_CELL_H

#include "lib/base/slice.h"

/* Some programs add a time of day, as in "2010-05-06 00:00:00" or "2010-05-06T00:00". */
struct slice date_cell_without_time(struct slice text);

/* ">2010" and "1990 (?)" are no dates, though they hold one. */
bool date_cell_has_odd_sign(struct slice text);

#endif
