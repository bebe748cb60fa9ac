/* The columns that a crosstable has beside those of a list of players. */
#ifndef FORMATS_SHEET_CROSSTABLE_COLUMNS_H
#define FORMATS_SHEET_CROSSTABLE_COLUMNS_H

#include "lib/base/slice.h"

enum {
    CROSSTABLE_MAX_WIDTH = 256,
    CROSSTABLE_NO_COLUMN = CROSSTABLE_MAX_WIDTH,
};

enum crosstable_role {
    CROSSTABLE_OTHER,
    CROSSTABLE_NUMBER, /* the starting number */
    CROSSTABLE_ROW,    /* a count of the rows, by which the cells may name opponents */
    CROSSTABLE_RANK,
    CROSSTABLE_POINTS,
    CROSSTABLE_FIRST_TIEBREAK, /* chess-results' TB1, the points if they have no other column */
    CROSSTABLE_TIEBREAK,       /* one that is headed by its code, and stands after the points */
    CROSSTABLE_RESULT,         /* of a round, or against one opponent */
    CROSSTABLE_ROLES,
};

struct crosstable_heading {
    struct slice text;
    bool is_chosen;            /* the user has said what it heads */
    bool is_settled;           /* by the user, or because a list may have it too */
    enum crosstable_role role; /* if it is settled */
    size_t opponent;           /* the row, from 1, of the player whom it names; or 0 */
};

struct crosstable_columns {
    enum crosstable_role roles[CROSSTABLE_MAX_WIDTH];
    size_t first[CROSSTABLE_ROLES]; /* the first column of each role, or CROSSTABLE_NO_COLUMN */
    /* A result may be spread over the columns that follow, if they have no other heading. */
    struct {
        size_t first, count;
    } results[CROSSTABLE_MAX_WIDTH];
    size_t result_count;
    size_t lacking_round; /* the first that has no column, though a later one has; or 0 */
    bool are_rounds;      /* their headings say so; bare numbers may be rounds or opponents */
};

/* False if the headings have no rounds and no opponents. */
bool crosstable_columns_find(const struct crosstable_heading *headings, size_t count,
                             struct crosstable_columns *out);

#endif
