/* The rows of one table element, with its spans laid out. Private to this folder. */
#ifndef FORMATS_SHEET_PAGE_TABLE_H
#define FORMATS_SHEET_PAGE_TABLE_H

#include "formats/io/loader/libxml2.h"
#include "formats/sheet/merged_cells.h"

/* All zeros before page_table_start(). */
struct page_table {
    const xmlNode *element, *row_element;
    size_t rows; /* how many have been given */
    struct merged_cells merged;
    struct sheet_row row;
};

void page_table_start(struct page_table *table, const xmlNode *element);
void page_table_free(struct page_table *table);

/* The next row, valid until the next call; NULL after the last. A nested table is a cell's text. */
const struct sheet_row *page_table_next(struct page_table *table);

bool html_is(const xmlNode *node, const char *name);

/* What follows `node` in the page, within `root`. Its children are passed over unless `enters`. */
const xmlNode *html_next(const xmlNode *node, const xmlNode *root, bool enters);

/* Adds an element's text as a browser shows it, on one line. A very long text is cut. */
void html_add_text(struct buffer *out, const xmlNode *element);

#endif
