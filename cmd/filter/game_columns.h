/* The columns with which every table of games begins. */
#ifndef CMD_FILTER_GAME_COLUMNS_H
#define CMD_FILTER_GAME_COLUMNS_H

#include "cmd/filter/filter.h"

/* A tool numbers its own columns from GAME_COLUMN_COUNT. */
enum game_column {
    COLUMN_FILE,
    COLUMN_GAME,
    COLUMN_LINE,
    COLUMN_KIND,
    COLUMN_ROUND,
    COLUMN_WHITE,
    COLUMN_BLACK,
    COLUMN_RESULT,
    COLUMN_PLAYED,
    COLUMN_PLIES,
    GAME_COLUMN_COUNT,
};

/* The start of a tool's array of columns. */
// clang-format off
#define GAME_COLUMNS                                                                           \
    {"file"}, {"game", COLUMN_NUMBER}, {"line", COLUMN_NUMBER}, {"kind"}, {"round"}, {"white"}, \
    {"black"}, {"result"}, {"played", COLUMN_NUMBER}, {"plies", COLUMN_NUMBER}
// clang-format on

/* Fills these columns of job->row, and its tags, and adds the row to the output. */
void job_end_row(struct job *job);

#endif
