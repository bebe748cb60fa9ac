/* The tables of an HTML page. */
#ifndef FORMATS_SHEET_HTML_H
#define FORMATS_SHEET_HTML_H

#include "formats/sheet/sheet.h"

enum {
    SHEET_MAX_PAGE_BYTES = 16 << 20
};

/*
 * Whether a source is a page with a table and no records, for a page may also be PGN with a frame
 * around it. The source stays unread.
 */
bool html_source_is_page(struct source *source);

/* `bytes` are UTF-8, else in `encoding`, which may be NULL, else in the page's own charset. */
struct sheet_contents html_read(struct slice bytes, const struct encoding *encoding,
                                const struct sheet_target *target);

#endif
