/*
 * Reads a table of games: game_table.c tells games from headings, game_row.c reads one game, and
 * game_players.c, game_result.c, game_match.c and game_bye.c its parts. Private to this folder.
 */
#ifndef FORMATS_SHEET_GAME_TABLE_H
#define FORMATS_SHEET_GAME_TABLE_H

#include "formats/sheet/game_layout.h"
#include "formats/sheet/round_heading.h"
#include "lib/event/reported/match_result.h"

struct sheet_table;

enum {
    GAME_CELL_MAX_NUMBER = 999999
};

MESSAGE(MSG_SHEET_EXPECTED_NUMBER, "a whole number");

/* All zeros to start with. */
struct game_table {
    struct game_layout layout;
    struct round_heading headings[MAX_TABLES_ABREAST]; /* in force in each of the tables */
    size_t current;                                    /* which of them is being read */

    struct sheet_row title;    /* above the header, until the table starts */
    struct sheet_row above;    /* the last row of games, for ditto marks */
    struct sheet_row repeated; /* a row with its ditto marks replaced */
    struct sheet_row shifted;  /* a row with a later table's cells in the place of the first's */
    bool has_noted_ditto, has_noted_mark, has_noted_numbers, has_noted_colours;
    bool has_noted_scale, has_noted_missing_round, has_had_round, has_read_file_name;
    int round_of_file;
    size_t one_point_line, two_point_line; /* of the first result such as 1-0, and such as 2-0 */
    size_t lone_score_line; /* of the first such as 1.5-0.5, under a heading that names no match */
    bool has_noted_score;
    bool has_swapped_sides; /* the row in hand has Black first */
    size_t bad_cells[SHEET_MAX_COLUMNS];

    /* Text of the report in hand. */
    struct buffer names[COLOUR_COUNT], round, day, scratch;

    struct buffer teams[COLOUR_COUNT]; /* of a league's last row */
    int last_round;                    /* the same */

    /* The last row's kind and rules, which gave the table's scoring. */
    struct buffer scoring_key;
};

void game_table_free(struct game_table *games);

/* A row above the header, which may tell the round. */
void game_table_note_title(struct game_table *games, const struct sheet_row *row);

/* For a new worksheet, or a new table of a page. */
void game_table_forget_titles(struct game_table *games);

/* For a new header. One that cannot be read stops the reading. */
void game_table_start(struct sheet_table *table, size_t line);

/* Before the header is dropped. */
void game_table_end(struct sheet_table *table);

/* False, with nothing done, for a row that could be anything but a game with both its players. */
bool game_table_read_plain_row(struct sheet_table *table, const struct sheet_row *row);

/* False, with nothing done, unless the row is a round's heading or a remark. */
bool game_table_read_subtitle(struct sheet_table *table, const struct sheet_row *row);

/* Any other row. */
void game_table_read_row(struct sheet_table *table, const struct sheet_row *row);

/*
 * Passes a row on as a game. Unless `accept_faults` is set, a row that lacks a player or has an
 * unknown result is left alone, and false is returned: it may be a header or a subtitle.
 */
bool game_row_read(struct sheet_table *table, const struct sheet_row *row, bool accept_faults);

/* Whether the row is about teams. */
bool match_row_is_meant(const struct sheet_table *table, const struct sheet_row *row);

/* As game_row_read(), for such a row. */
bool match_row_read(struct sheet_table *table, const struct sheet_row *row, bool accept_faults);

/* The round of a typed row, from the row itself or the heading above it. */
void game_row_read_round(struct sheet_table *table, const struct sheet_row *row,
                         struct game_report *game);

/* The board within a team match, if the row tells one; else the row's board, or 0. */
int game_row_board(struct sheet_table *table, const struct sheet_row *row);

/* The result as one text, though it may stand in several cells. It lasts until the next call. */
struct slice game_result_text(struct sheet_table *table, const struct sheet_row *row);

/* Whether a spreadsheet has stored the result as a date. */
bool game_result_is_date(const struct sheet_table *table, const struct sheet_row *row);

/* Reads a whole number. Empty, a dash or a question mark gives 0. */
bool game_cell_to_number(struct slice text, int *out);

/* Warns that a cell is not read. `expected` is a message such as "a rating". */
void game_cell_warn(struct sheet_table *table, const struct sheet_row *row, enum column_role role,
                    const struct message_code *expected);

/* Says how many cells game_cell_warn() has not listed. */
void game_cell_sum_up(struct sheet_table *table);

/* Reads the name and the number. False if the number is not understood. Reports nothing. */
bool game_player_identify(const struct sheet_table *table, const struct sheet_row *row,
                          enum colour colour, struct reported_player *out);

/*
 * Reads the rest about both players. `has_number` is what game_player_identify() gave for each.
 * False, after an error, if it cannot be told who one of them is.
 */
bool game_players_read(struct sheet_table *table, const struct sheet_row *row,
                       const bool has_number[COLOUR_COUNT], struct game_report *game);

/* Where the headings name no colours, the first player has stood in White's place until this. */
void game_players_take_colours(struct sheet_table *table, const struct sheet_row *row,
                               bool is_team_board, struct game_report *game);

/* Whether just one side is a player. */
bool game_is_bye(const struct game_report *game);

/* The side of a bye that is a player. */
enum colour game_bye_player(const struct game_report *game);

/* Reads the words that say what a bye is worth. Returns whether the result is now understood. */
bool game_bye_read(struct sheet_table *table, const struct sheet_row *row, bool has_result,
                   struct game_report *game);

/*
 * Sets the table's scoring to the row's, and reads the result under it. False, with no result in
 * *out, if that is not understood. Reports nothing.
 */
bool game_result_read(struct sheet_table *table, const struct sheet_row *row, struct outcome *out);

/* The same for one cell, once game_result_read() has set the scoring. */
bool game_result_read_cell(const struct sheet_table *table, const struct sheet_row *row,
                           size_t column, struct outcome *out);

/* Whether the result is one side's score, such as "1". */
bool game_result_is_lone_score(const struct sheet_table *table, const struct sheet_row *row);

/* Whether a spreadsheet seems to have changed a result: "01.Feb", "1/2/2025" or "45689". */
bool game_result_looks_like_date(struct slice text);

/* The name, or else the number, for a message. */
struct argument game_player_argument(const struct reported_player *player);

enum match_cell_fault {
    MATCH_CELL_SOUND,
    MATCH_CELL_UNEXPECTED,   /* the event has one game a round */
    MATCH_CELL_OTHER_LENGTH, /* than its matches have */
    MATCH_CELL_UNCLEAR,
    MATCH_CELL_OTHER_TOTAL, /* than its games give */
    MATCH_CELL_BAD_GAME,    /* in the column of one game */
};

/* The result of a match, in one of three forms. */
struct match_cell {
    struct result_list list;
    struct half_points score;
    int score_games;
    struct slice bad_game;
    struct outcome forfeit;
    enum match_cell_fault fault;
};

/*
 * Whether the result is that of a match. `is_one_game` and `outcome` are what game_result_read()
 * has made of it. Reports nothing.
 */
bool game_match_read(struct sheet_table *table, const struct sheet_row *row, bool is_one_game,
                     struct outcome outcome, struct match_cell *out);

/* Passes on a game for each of the match, or says what is wrong. False stops the reading. */
bool game_match_take(struct sheet_table *table, const struct sheet_row *row,
                     const struct match_cell *cell, struct game_report *game);

/* Makes a bye the kind that gives the match's score. False, after an error, if none does. */
bool game_match_read_bye(struct sheet_table *table, const struct sheet_row *row,
                         const struct match_cell *cell, struct game_report *game);

/* Says why game_result_read() has failed. */
void game_result_refuse(struct sheet_table *table, const struct sheet_row *row,
                        const struct game_report *game);

/* Says how the results were read, if all of them give two points. */
void game_result_sum_up(struct sheet_table *table);

/* Applies a column of forfeits and Swiss-Manager's conventions to the result of `game`. */
void game_result_complete(struct sheet_table *table, const struct sheet_row *row,
                          struct game_report *game);

#endif
