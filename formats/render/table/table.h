/*
 * The one table writer: text for people, TSV, CSV and JSON. Any thread turns rows into lines; one
 * thread feeds those, in order, through the table, which adds the header and aligns text.
 */
#ifndef FORMATS_RENDER_TABLE_TABLE_H
#define FORMATS_RENDER_TABLE_TABLE_H

#include "formats/render/format.h"
#include "formats/render/style.h"
#include "lib/base/finding.h"

enum column_type {
    COLUMN_TEXT,
    COLUMN_NUMBER, /* right-aligned, and bare in JSON unless the cell is no number */
};

struct column {
    const char *name;
    enum column_type type;
    bool optional;     /* only when --fields names it */
    const char *title; /* over a text report; NULL for the name */
};

struct table_layout {
    enum format format; /* one of TABLE_FORMATS */
    bool colour;
    const struct column *columns; /* copied; rows name them by their index here */
    size_t column_count;
    const char *fields; /* "a,b,c"; NULL for every column that is not optional */
    bool has_tags;      /* a field that starts with a capital is a tag */
    bool hides_empty;   /* text leaves out a column with nothing in it, if it has seen all rows */
    bool streams;       /* text is aligned by its first rows, so that memory stays bounded */
};

struct table;

/* NULL for an unknown field or no memory. Borrows the strings. */
struct table *table_new(const struct table_layout *layout, struct finding *why);
void table_free(struct table *table);

/* `lines` are whole lines from row_end(). What can be written by now is added to `out`. */
void table_feed(struct table *table, struct slice lines, struct buffer *out);

/* Adds what was held back; at least the header. If fed anew, only text gets a second header. */
void table_finish(struct table *table, struct buffer *out);

/* One row in the making. Cells are empty until set, and each is set at most once. */
struct row;

/* NULL when out of memory. */
struct row *row_new(const struct table *table);
void row_free(struct row *row);

/* Whether the cell is shown, and so worth working out. */
bool row_wants(const struct row *row, size_t column);

/* A buffer to add the cell's text to, until the next call on this row. */
struct buffer *row_cell(struct row *row, size_t column);

void row_text(struct row *row, size_t column, struct slice text);
void row_string(struct row *row, size_t column, const char *string);
void row_int(struct row *row, size_t column, int64_t value);

/* value / 10^decimals, without trailing zeros. */
void row_decimal(struct row *row, size_t column, int64_t value, int decimals);

/* Fills the fields that are tags. */
void row_tags(struct row *row, struct slice (*tag)(const void *record, const char *name),
              const void *record);

void row_style(struct row *row, enum text_style style);

/* Adds the row's line to `lines`, and empties the row. */
void row_end(struct row *row, struct buffer *lines);

#endif
