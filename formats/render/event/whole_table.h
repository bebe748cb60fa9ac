/* A table of a document whose rows are all at hand. */
#ifndef FORMATS_RENDER_EVENT_WHOLE_TABLE_H
#define FORMATS_RENDER_EVENT_WHOLE_TABLE_H

#include "formats/render/table/document.h"

struct whole_table {
    const struct column *columns;
    size_t column_count;
    const char *fields; /* NULL for all, less those that are empty where people read them */
    size_t row_count;
    void (*fill)(struct row *row, size_t index, const void *context);
    const void *context;
};

bool whole_table_write(struct document *document, const struct whole_table *whole,
                       struct finding *why);

#endif
