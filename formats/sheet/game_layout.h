/* Which columns of a table of games belong to which side, and to which of several tables. */
#ifndef FORMATS_SHEET_GAME_LAYOUT_H
#define FORMATS_SHEET_GAME_LAYOUT_H

#include "formats/sheet/header.h"

#define SUM_WORDS "total|totals|sum|gesamt|summe|endstand|totaal|totale|итого|всего"

enum {
    MAX_TABLES_ABREAST = 16,
    MAX_RESULT_SPILL = 2, /* a dash, and Black's score */
};

enum game_layout_fault {
    GAME_LAYOUT_SOUND,
    GAME_LAYOUT_NO_RESULT,
    GAME_LAYOUT_NO_COLOURS,    /* a player and an opponent */
    GAME_LAYOUT_UNLIKE_TABLES, /* side by side, with different headings */
};

/* What the headings say about who had White. */
enum colour_evidence {
    COLOURS_HEADED,   /* "White" and "Black" */
    COLOURS_BY_PLACE, /* "Name" twice */
    COLOURS_UNKNOWN,  /* "Home" and "Away" */
};

struct game_layout {
    enum game_layout_fault fault;

    /*
     * Tables side by side have the same `width` headings. The header's roles are in the first.
     * Columns that are in none of them, such as one for the round, hold for all.
     */
    size_t starts[MAX_TABLES_ABREAST];
    size_t table_count, width;

    enum colour_evidence colours;
    bool names_home; /* "Home" and "Away", which may be teams */
    bool is_league;  /* they surely are; any players then have the roles of home and away player */
    size_t result_spill;   /* how many unheaded columns follow the result, and may hold its rest */
    bool has_match_scores; /* as the heading of the result says */
    bool has_result_after_black; /* Black, the result and White stand in that order */

    size_t game_columns; /* how many, from ROLE_FIRST_GAME on, have a result each of one match */

    size_t title_columns[COLOUR_COUNT]; /* unheaded, just before the names; or NO_COLUMN */
    bool has_side_numbers;              /* "No." twice, which need not be the event's numbers */
    bool is_pairing_page;               /* as a pairing program prints one round */
    bool is_swiss_manager;              /* its text export */
};

/* Makes a header that has two players in a row, but no colours, one of games. For header_read(). */
void game_layout_recognise(struct sheet_header *header);

/*
 * Gives the columns that stand once for each side their roles. A bare "ID" may be a national one,
 * so it is read only if `takes_any_id` is set.
 */
struct game_layout game_layout_arrange(struct sheet_header *header, bool takes_any_id,
                                       bool expects_matches);

#endif
