/* The wall list of a round: its lines, and what each column says. */
#ifndef FORMATS_RENDER_PAIRING_PAIRING_LIST_H
#define FORMATS_RENDER_PAIRING_PAIRING_LIST_H

#include "formats/render/table/table.h"
#include "lib/event/boards.h"

enum pairing_list_order {
    LIST_BY_BOARD, /* a line a board: White is its first player, and Black its second */
    LIST_BY_NAME,  /* a line a player, whose opponent is the second */
};

/* A list by board lacks the last. */
enum pairing_list_column {
    LIST_ROUND,
    LIST_BOARD,
    LIST_FIRST_NO,
    LIST_FIRST,
    LIST_SECOND_NO,
    LIST_SECOND,
    LIST_RESULT,
    LIST_FIRST_RATING,
    LIST_FIRST_POINTS,
    LIST_SECOND_RATING,
    LIST_SECOND_POINTS,
    LIST_COLOUR,
    LIST_COLUMN_COUNT,
};

struct pairing_list_layout {
    const struct column *columns; /* by enum pairing_list_column */
    size_t column_count;
    const char *fields_for_people; /* as --fields names them */
};

struct pairing_list_layout pairing_list_layout(enum pairing_list_order order);

struct pairing_list_line {
    int board;                           /* 0 for a player who is absent */
    const struct player *first, *second; /* `second` is NULL without a game */
};

/* Set the first four, and call pairing_list_fill(). */
struct pairing_list {
    const struct event *event;
    int round; /* which is paired */
    enum pairing_list_order order;
    bool for_people; /* lists those who are absent too, and names the byes */

    struct pairing_list_line *lines;
    size_t line_count;
    size_t games, byes, absent, results_out;
};

/* False when out of memory. The wall is to be freed in either case. */
bool pairing_list_fill(struct pairing_list *list);
void pairing_list_free(struct pairing_list *list);

void pairing_list_add_cell(const struct pairing_list *list, const struct pairing_list_line *line,
                           enum pairing_list_column column, struct buffer *out);

/* Feeds every line to a table that has the columns of pairing_list_layout(). */
void pairing_list_feed(const struct pairing_list *list, struct table *table, struct buffer *out);

/* "Round 2 of 5" */
void pairing_list_add_round(const struct pairing_list *list, struct buffer *out);
/* "12 games, 1 bye, 2 players absent; 3 results to come" */
void pairing_list_add_summary(const struct pairing_list *list, struct buffer *out);

/* The whole list as a report for a terminal. It finishes the table. */
void pairing_list_write_text(const struct pairing_list *list, struct table *table, bool colour,
                             struct buffer *out);

#endif
