/* The wall list of a round: its lines, and what each column says. */
#ifndef FORMATS_PAIRING_WALL_H
#define FORMATS_PAIRING_WALL_H

#include "formats/report/table.h"
#include "lib/event/boards.h"

enum wall_order {
    WALL_BY_BOARD, /* a line a board: White is its first player, and Black its second */
    WALL_BY_NAME,  /* a line a player, whose opponent is the second */
};

/* A list by board lacks the last. */
enum wall_column {
    WALL_ROUND,
    WALL_BOARD,
    WALL_FIRST_NO,
    WALL_FIRST,
    WALL_SECOND_NO,
    WALL_SECOND,
    WALL_RESULT,
    WALL_FIRST_RATING,
    WALL_FIRST_POINTS,
    WALL_SECOND_RATING,
    WALL_SECOND_POINTS,
    WALL_COLOUR,
    WALL_COLUMN_COUNT,
};

struct wall_layout {
    const struct column *columns; /* by enum wall_column */
    size_t column_count;
    const char *fields_for_people; /* as --fields names them */
};

struct wall_layout wall_layout(enum wall_order order);

struct wall_line {
    int board;                                 /* 0 for a player who is absent */
    const struct event_player *first, *second; /* `second` is NULL without a game */
};

/* Set the first four, and call wall_fill(). */
struct wall {
    const struct event *event;
    int round; /* which is paired */
    enum wall_order order;
    bool for_people; /* lists those who are absent too, and names the byes */

    struct wall_line *lines;
    size_t line_count;
    size_t games, byes, absent, results_out;
};

/* False when out of memory. The wall is to be freed in either case. */
bool wall_fill(struct wall *wall);
void wall_free(struct wall *wall);

void wall_add_cell(const struct wall *wall, const struct wall_line *line, enum wall_column column,
                   struct buffer *out);

/* Feeds every line to a table that has the columns of wall_layout(). */
void wall_feed(const struct wall *wall, struct table *table, struct buffer *out);

/* "Round 2 of 5" */
void wall_add_round(const struct wall *wall, struct buffer *out);
/* "12 games, 1 bye, 2 players absent; 3 results to come" */
void wall_add_summary(const struct wall *wall, struct buffer *out);

/* The whole list as a report for a terminal. It finishes the table. */
void wall_write_text(const struct wall *wall, struct table *table, bool colour, struct buffer *out);

#endif
