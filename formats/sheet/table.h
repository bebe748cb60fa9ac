/*
 * Turns the rows of a table into players or games, by its header. The readers of text and of
 * workbooks hand their rows to it. Private to this folder.
 */
#ifndef FORMATS_SHEET_TABLE_H
#define FORMATS_SHEET_TABLE_H

#include "formats/sheet/game_table.h"
#include "formats/sheet/header.h"
#include "formats/sheet/player_list.h"
#include "formats/sheet/sheet.h"
#include "lib/base/intern.h"

struct sheet_table {
    const struct sheet_target *target;
    struct known_headings known_headings;
    struct sheet_header header; /* SHEET_UNKNOWN until a table starts */
    struct sheet_contents contents;
    bool stopped;                /* something was fatal, and has been reported */
    bool skipped;                /* the target does not want this table */
    char separator;              /* 0 for a workbook or JSON */
    bool in_fence, fence_closed; /* of Markdown, in which the header stood */
    size_t last_line;            /* of the last row that was not empty */

    struct game_table games;
    struct scoring scoring; /* of the last row of games */

    size_t first_player; /* of this list, in the target's event */
    struct player_list list;
    struct lists_abreast abreast;
    struct intern named_columns; /* the unread ones that have been reported */
};

void sheet_table_init(struct sheet_table *table, const struct sheet_target *target);
void sheet_table_free(struct sheet_table *table);

/* A row above the header. */
void sheet_table_title_row(struct sheet_table *table, const struct sheet_row *row);

/* Text outside the rows, such as a worksheet's name. */
void sheet_table_title(struct sheet_table *table, struct slice text);

/* Starts a table. */
void sheet_table_start(struct sheet_table *table, const struct sheet_header *header, size_t line);

/* A row below the header: data, a gap, a subtitle or another header. */
void sheet_table_row(struct sheet_table *table, const struct sheet_row *row);

/* Ends a table, if one was started. */
void sheet_table_end(struct sheet_table *table);

/*
 * sheet_table_report(table, severity, FINDING_CODE, line, MSG_CODE, arguments…) reports a fault in
 * a line, or in the whole file if `line` is 0. A fatal one stops the reading.
 */
#define sheet_table_report(table, severity, code, line, ...) \
    sheet_table_report_view(table, severity, code, line, MESSAGE_OF(__VA_ARGS__))

void sheet_table_report_view(struct sheet_table *table, enum severity severity,
                             enum finding_code code, size_t line, struct message_view message);

/* Both stop the reading. */
void sheet_table_report_incomplete(struct sheet_table *table, size_t line);
void sheet_table_out_of_memory(struct sheet_table *table, size_t line);

/* Says that a file has no header that we know. */
void sheet_table_report_no_header(struct sheet_table *table);

/* Names the columns that held values and were not read. Call it before a header is dropped. */
void unread_columns_report(struct sheet_table *table);

/* Reads a whole number as spreadsheets show it: 2100, 2100.0, 2,100 or 2 100. */
bool cell_to_int(struct slice text, int max, int *out);

#endif
