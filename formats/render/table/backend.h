/*
 * The interface of a back end, which writes tables and documents in one format, and the parts of a
 * table that it may read. Private to this folder.
 */
#ifndef FORMATS_RENDER_TABLE_BACKEND_H
#define FORMATS_RENDER_TABLE_BACKEND_H

#include "formats/render/table/document.h"

/* Only `write_row` is required. */
struct table_backend {
    /* Adds what stands before a field's cell in every line. It is asked once: see field_prefix().
     */
    void (*write_prefix)(const struct table *table, size_t field, struct buffer *out);
    /* Adds a row as a line. Many threads call it at once, so it leaves table->state alone. */
    void (*write_row)(const struct row *row, struct buffer *lines);

    /* Where lines go out as they are: adds what comes before the first. */
    void (*write_header)(const struct table *table, struct buffer *out);

    /* Where they do not: table_feed() and table_finish(), and the keeping of table->state. */
    void (*feed)(struct table *table, struct slice lines, struct buffer *out);
    void (*finish)(struct table *table, struct buffer *out);
    void *(*new_state)(const struct table *table); /* NULL when out of memory */
    void (*free_state)(void *state);

    /* For the functions of document.h. */
    void (*begin_document)(struct document *document);
    void (*start_sheet)(struct document *document, const char *name);
    void (*write_caption)(struct document *document, enum caption_kind kind, struct slice text);
    bool (*end_document)(struct document *document, struct finding *why);
};

extern const struct table_backend text_backend, tsv_backend, csv_backend, json_backend,
    html_backend, xlsx_backend;

/* The format must have one. */
const struct table_backend *backend_for(enum format format);

/* Where some text lies in a buffer that may move. */
struct text_range {
    size_t start;
    size_t end;
};

/* A column that is shown. */
struct table_field {
    size_t slot; /* of its cell in a row: the column's index, or a later one for a tag */
    struct text_range prefix, heading; /* in the table's `texts` */
    struct column column;
};

struct table {
    const struct table_backend *backend;
    struct table_layout layout; /* without its columns and fields */
    size_t slot_count;
    size_t field_count;
    struct table_field *fields;
    bool *wanted;      /* by slot */
    char *field_names; /* the list of fields, cut into strings */
    struct buffer texts;

    /* Only for the thread that feeds the table. */
    bool has_header;
    struct buffer line;
    void *state;
};

struct row {
    const struct table *table;
    struct buffer text;      /* of all cells, in the order in which they were set */
    struct text_range *open; /* the cell that ends wherever `text` does */
    enum text_style style;
    const char **classes;      /* by slot; NULL until a cell has had one */
    struct text_range cells[]; /* by slot */
};

static inline struct slice range_text(const struct buffer *buffer, struct text_range range)
{
    if (range.start == range.end)
        return (struct slice){0};
    return (struct slice){buffer->data + range.start, range.end - range.start};
}

static inline struct slice field_prefix(const struct table *table, size_t field)
{
    return range_text(&table->texts, table->fields[field].prefix);
}

/* In the table's language. */
static inline struct slice field_heading(const struct table *table, size_t field)
{
    return range_text(&table->texts, table->fields[field].heading);
}

static inline struct slice field_cell(const struct row *row, size_t field)
{
    return range_text(&row->text, row->cells[row->table->fields[field].slot]);
}

/* A row's style as one printable byte, for a line that is read again when it is fed. */
static inline char style_to_mark(enum text_style style)
{
    return (char)('0' + style);
}

static inline enum text_style style_from_mark(char mark)
{
    return (enum text_style)(mark - '0');
}

/* A `write_row` for lines that are read again: the style's mark, then the cells between tabs. */
void backend_write_held_row(const struct row *row, struct buffer *lines);

#endif
