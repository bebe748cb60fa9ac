/*
 * A crosstable as a sheet has it: a row for each player, with a cell for each round of a Swiss, or
 * for each opponent of a round robin. Its rows are collected, and then read as one event.
 */
#ifndef FORMATS_SHEET_CROSSTABLE_CROSSTABLE_SHEET_H
#define FORMATS_SHEET_CROSSTABLE_CROSSTABLE_SHEET_H

#include "formats/sheet/crosstable/columns.h"
#include "lib/base/finding.h"
#include "lib/event/event.h"

struct crosstable_line {
    size_t line;
    struct slice number, row, rank, points; /* the cells of those roles */
    const struct slice *results;
};

/* All is borrowed. */
struct crosstable_sheet {
    const struct crosstable_columns *columns;
    const struct slice *headings;
    const struct crosstable_line *rows;
    size_t row_count;
    const char *input;
    const struct sink *sink;
};

enum crosstable_layout {
    LAYOUT_LIST,     /* its cells name no opponents, so it is only a list of players */
    LAYOUT_UNKNOWN,  /* they look like results, but cannot be read as games */
    LAYOUT_ABSENCES, /* only those who missed a round */
    LAYOUT_ROUNDS,
    LAYOUT_GRID,
};

enum crosstable_layout crosstable_sheet_layout(const struct crosstable_sheet *sheet);

struct sheet_event {
    struct event *event;
    const char *input;      /* the file's name, which the event owns */
    size_t missing_players; /* opponents without a row, who are in the event as stand-ins */
    bool lacks_colours;     /* games that were played have GAME_NO_COLOUR */
    bool lacks_rounds;      /* the games of a grid stand in the rounds of the Berger tables */
    bool lacks_numbers;     /* the players are numbered by rating, title and name */
    bool has_ranks;         /* every player's `rank` is the table's */
};

/*
 * Gives `out->event`, which has a player for each row and in their order, its numbers and rounds.
 * False after fatal findings, one for each fault.
 */
bool crosstable_sheet_read(const struct crosstable_sheet *sheet, enum crosstable_layout layout,
                           struct sheet_event *out);

#endif
