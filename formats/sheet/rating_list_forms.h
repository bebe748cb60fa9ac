/* The two forms of a rating list. Each hands its rows to a table. Private to this folder. */
#ifndef FORMATS_SHEET_RATING_LIST_FORMS_H
#define FORMATS_SHEET_RATING_LIST_FORMS_H

#include "formats/sheet/table.h"

bool rating_list_is_columns(struct slice head);
void rating_list_read_columns(struct sheet_table *table, struct slice text);

bool rating_list_is_xml(struct slice head);
void rating_list_read_xml(struct sheet_table *table, struct slice text);

#endif
