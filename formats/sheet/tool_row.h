/* The columns that our own tools write, read so that a row counts as its record does. */
#ifndef FORMATS_SHEET_TOOL_ROW_H
#define FORMATS_SHEET_TOOL_ROW_H

#include "formats/sheet/table.h"

/* Adds what they say to a report that has its result, its plies and the table's scoring. */
void tool_row_read(const struct sheet_table *table, const struct sheet_row *row,
                   struct game_report *game);

/* Whether the row has a key, and only the points that its kind and rules give anyway. */
bool tool_row_has_usual_points(const struct sheet_table *table, const struct sheet_row *row,
                               const struct game_report *game);

#endif
