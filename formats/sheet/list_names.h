/* What stands in a list's column of names and is no name. Private to this folder. */
#ifndef FORMATS_SHEET_LIST_NAMES_H
#define FORMATS_SHEET_LIST_NAMES_H

#include "formats/sheet/row.h"

/* A rule, a total, a place that is kept free, or what is left of a formula. */
bool list_name_is_nobody(struct slice name, const struct sheet_row *row);

/* A heading within the list, such as "Under 1600" or "Waiting list". */
bool list_name_is_subtitle(struct slice name);

/* Whether a name comes with a title, a number or a remark: "GM Aa", "1. Aa", "Aa (1700)". */
bool list_name_has_more(struct slice name);

/* Whether a cell says that a player will not play: "withdrawn", "cancelled", "waiting list". */
bool list_text_says_absent(struct slice text);

/* "Total" and the like, which start a row of sums. */
bool list_name_is_total(struct slice name);

#endif
