/*
 * Reads the rows of a list of players into an event. A column is judged by all its cells, so the
 * rows are kept until the list ends. Private to this folder.
 */
#ifndef FORMATS_SHEET_PLAYER_LIST_H
#define FORMATS_SHEET_PLAYER_LIST_H

#include "formats/sheet/list_layout.h"

struct sheet_header;
struct sheet_table;

struct list_cell {
    size_t start;
    uint32_t len;
    bool is_date;
};

struct list_row {
    size_t line;
    size_t player; /* in the target's event */
    size_t first_cell, cell_count;
};

/* The rows under the present header whose players have only a name yet. All zeros is empty. */
struct player_list {
    struct list_row *rows;
    struct list_cell *cells;
    size_t row_count, row_capacity, cell_count, cell_capacity;
    struct buffer text; /* of the cells */

    bool has_unread_name_parts; /* beside a column of whole names, another says something else */
    bool has_other_name;        /* beside those of both parts, "Name" says something else */
    struct buffer scratch;
};

/* The rows of lists that stand side by side, until they end. All zeros is empty. */
struct lists_abreast {
    struct list_layout layout; /* it has no list before the first row */
    struct player_list rows;
    struct sheet_row whole, own; /* scratch */
};

/* Takes a row under the header of a list, or of several. */
void list_rows_add(struct sheet_table *table, const struct sheet_row *row);

/* Reads the rows that were held back. */
void list_rows_end(struct sheet_table *table);

void lists_abreast_free(struct lists_abreast *abreast);

/*
 * Appends the row's player, if it has one, to the target's event. Only the name is there before
 * player_list_end().
 */
void player_row_read(struct sheet_table *table, const struct sheet_row *row);

/* The name in a row, put together from its columns. Valid until the next call. */
struct slice player_row_name(struct sheet_table *table, const struct sheet_row *row);

/* Completes the players of the rows so far. Call it before the header changes within a list. */
void player_list_read_details(struct sheet_table *table);

/* Completes the players and checks the list. */
void player_list_end(struct sheet_table *table);

void player_list_free(struct player_list *list);

/* Keeps the first `width` cells of a row. False when out of memory. */
bool player_list_keep_row(struct player_list *list, const struct sheet_row *row, size_t width,
                          size_t player);

void player_list_restore_row(const struct player_list *kept, size_t index, struct sheet_row *out);

/* A kept cell. It is empty beyond the row's end, and for NO_COLUMN. */
struct slice player_list_cell(const struct player_list *list, size_t row, size_t column);
bool player_list_cell_is_date(const struct player_list *list, size_t row, size_t column);

/* Adds the words of `text` with one space between them. */
void player_list_add_words(struct buffer *out, struct slice text);

/* Decides by the kept rows which columns are read, and for what. Says what is doubtful. */
void list_columns_settle(struct sheet_table *table);

/* A column that is headed just "FIDE" has ratings or ids, as the `rows` show, or is not read. */
void list_columns_settle_bare_fide(struct sheet_header *header, const struct player_list *rows);

/* Whether the header is that of chess-results or Swiss-Manager. */
bool list_is_exported(const struct sheet_header *header);

/* Each fills in its part of the kept rows' players, and reports the cells that it cannot read. */
void list_details_read(struct sheet_table *table);
void list_birth_dates_read(struct sheet_table *table);

/* Call it when the players are complete. */
void list_doubts_report(struct sheet_table *table);

/* Once all else is read: gives the players the other columns, but for private ones. */
void list_fields_keep(struct sheet_table *table);

/* For a list of squads: before list_details_read(), and after it. */
void list_squads_settle(struct sheet_table *table);
void list_squads_read(struct sheet_table *table);

#endif
