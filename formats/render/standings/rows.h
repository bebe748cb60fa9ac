/* Standings for scripts: the rows of all tables under one header. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_ROWS_H
#define FORMATS_RENDER_STANDINGS_ROWS_H

#include "formats/render/standings/report.h"

/* The report's format is TSV, CSV or JSON. */
bool standings_rows_write(const struct standings_report *report, struct buffer *out,
                          struct finding *why);

/* Whether each of the report's fields is a column of some table, and no crosstable is too wide. */
bool standings_rows_check(const struct standings_report *report, struct finding *why);

#endif
