/*
 * The table model of every tool: columns, and rows of cells. A back end (backend.h) writes it as
 * text for people, TSV, CSV, JSON, HTML or XLSX.
 *
 * Any thread may fill a row and turn it into a line. One thread feeds the lines, in order, through
 * the table, which adds the header and whatever else the format needs. A table with titles and
 * notes around it, or on a page or in a workbook, is part of a document (document.h).
 */
#ifndef FORMATS_RENDER_TABLE_TABLE_H
#define FORMATS_RENDER_TABLE_TABLE_H

#include "formats/render/format.h"
#include "formats/render/style.h"
#include "lib/base/finding.h"

/* The type of a column's cells. A cell that is no number is written as text in any column. */
enum column_type {
    COLUMN_TEXT,
    COLUMN_NUMBER, /* bare in JSON, and a number in a worksheet */
};

/* In text and on a page. */
enum column_alignment {
    ALIGN_BY_TYPE, /* text to the left, numbers to the right */
    ALIGN_RIGHT,
    ALIGN_CENTRE, /* in text, as by type */
};

struct column {
    const char *name; /* for scripts and --fields; never translated */
    enum column_type type;
    bool optional; /* shown only when the fields name it */
    /* Readers fill it in: a page keeps it when it is empty, and a worksheet draws boxes. */
    bool is_entry;
    const struct message_code *heading; /* for people; NULL for the name */
    int heading_number;                 /* the heading's argument, if it has one */
    enum column_alignment alignment;
    const char *class_name; /* on a page, besides the class of its alignment; may be NULL */
};

/* Adds what stands over the column for people. */
void column_write_heading(const struct column *column, const struct catalogue *catalogue,
                          struct buffer *out);

struct document;

struct table_layout {
    enum format format; /* one of TABLE_FORMATS, HTML or XLSX */
    bool colour;
    const struct column *columns; /* copied; rows name them by their index here */
    size_t column_count;
    const char *fields; /* "a,b,c"; NULL for every column that is not optional */
    bool has_tags;      /* a field that starts with a capital is a tag */
    bool hides_empty;   /* text and pages leave out an empty column, if they have seen all rows */
    bool streams;       /* text is aligned by its first rows, so that memory stays bounded */
    bool is_wide;       /* a page lets the keyboard scroll it, and ties cells to their headings */
    const struct catalogue *catalogue; /* for headings and row_message(); NULL for English */
    struct document *document;         /* of the same format; only XLSX must have one */
};

struct table;

/* NULL for an unknown field or no memory. Borrows the strings, the catalogue and the document. */
struct table *table_new(const struct table_layout *layout, struct finding *why);
void table_free(struct table *table);

/* `lines` are whole lines from row_end(). What can be written by now is added to `out`. */
void table_feed(struct table *table, struct slice lines, struct buffer *out);

/*
 * Adds what was held back; at least the header. Feeding on starts another table with the same
 * columns, but TSV and CSV get no second header.
 */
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

/* row_message(row, column, CODE, arguments…) puts words in a cell, in the table's language. */
#define row_message(row, column, ...) row_message_view(row, column, MESSAGE_OF(__VA_ARGS__))

void row_message_view(struct row *row, size_t column, struct message_view message);

/* Fills the fields that are tags. */
void row_tags(struct row *row, struct slice (*tag)(const void *record, const char *name),
              const void *record);

/* A colour in text, and a class on a page. In a worksheet, a faint row has no boxes to fill in. */
void row_style(struct row *row, enum text_style style);

/* On a page, gives one cell a class besides those of its column. Borrows the name. */
void row_cell_class(struct row *row, size_t column, const char *class_name);

/* Adds the row's line to `lines`, and empties the row. Only table_feed() can read a line. */
void row_end(struct row *row, struct buffer *lines);

/* row_end() and table_feed() in one, for the thread that feeds the table. */
void table_add_row(struct table *table, struct row *row, struct buffer *out);

#endif
