/* How standings look as a page, on paper and on a phone. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_PAGE_STYLE_H
#define FORMATS_RENDER_STANDINGS_PAGE_STYLE_H

#include "formats/render/standings/columns.h"

/* The column's class in standings.css. */
const char *page_style_class(const struct standings_report *report,
                             const struct standings_column *column);

/* Adds the style sheet, with the paper's direction and the size of type that fit every table. */
void page_style_write(const struct standings_report *report, struct buffer *out);

#endif
