/* Reads the rows of a list of players into an event. Private to this folder. */
#ifndef FORMATS_SHEET_PLAYER_LIST_H
#define FORMATS_SHEET_PLAYER_LIST_H

#include "formats/sheet/row.h"

struct sheet_table;

/* What is kept while a list is read. All zeros is an empty one. */
struct player_list {
    bool men_are_h; /* the list has H for men, so M is for women */
    struct buffer name;
};

/*
 * Appends the row's player, if it has one, to the target's event. Only the name is sure to be
 * there before player_list_end(), since a column is judged by all its cells.
 */
void player_row_read(struct sheet_table *table, const struct sheet_row *row);

/* Completes the players of the rows so far. Call it before the header changes within a list. */
void player_list_read_details(struct sheet_table *table);

/* Completes the players and checks the list. */
void player_list_end(struct sheet_table *table);

void player_list_free(struct player_list *list);

#endif
