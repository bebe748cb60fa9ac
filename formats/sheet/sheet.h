/*
 * Lists of players, tables of games and crosstables, as people save them: CSV, TSV, XLSX, HTML or
 * JSON rows. The header may stand under a title, and it says which of these a table is.
 */
#ifndef FORMATS_SHEET_SHEET_H
#define FORMATS_SHEET_SHEET_H

#include "formats/io/encoding.h"
#include "formats/io/source.h"
#include "formats/sheet/column_choice.h"
#include "lib/event/reported/game_report.h"
#include "lib/event/reported/match_report.h"

enum {
    SHEET_MAX_WORKBOOK_BYTES = 256 << 20, /* packed, and unpacked */
    SHEET_MAX_TITLE_LINES = 50,
};

struct intern;
struct rating_scan;
struct row_reader;
struct sheet_event;

/* Where the rows go. Everything is borrowed. */
struct sheet_target {
    const char *input; /* the file's name, for findings and each game's origin */
    const struct sink *sink;

    struct event *players; /* a list is appended to it, in its own order; NULL skips lists */

    /* False stops the reading. NULL skips tables of games. */
    bool (*take_game)(void *context, const struct game_report *game);
    void *context;
    const char *section;               /* the heading of the column that names one, or NULL */
    const struct rules_request *rules; /* may be NULL */
    const struct game *game;           /* of rows that name none; may be NULL */
    struct column_choices columns;
    size_t max_players; /* a longer list is refused; 0 for any length */

    /*
     * Takes over the event of a crosstable; false stops the reading. With NULL, a crosstable is
     * read as a list, or as games if they are wanted.
     */
    bool (*take_event)(void *context, const struct sheet_event *read);
    bool wants_crosstable_games;

    /* Takes the rows of a league's sheet; false stops the reading. With NULL they are games. */
    bool (*take_match)(void *context, const struct match_report *match);
    /* Whether a name in a table of games is a team's. NULL if no teams are expected. */
    bool (*is_team)(void *context, struct slice name, bool is_under_home_or_away);
    bool keeps_fields;       /* a list's other columns become its players' fields */
    bool makes_entries;      /* the caller books the byes of a list, and stores its fields */
    bool reads_squads;       /* a list gives each player's team, board and round */
    int match_games;         /* how many a match of two players has; 0 when that is not known */
    event_points win_points; /* what a won game is known to give, or 0 */

    const struct intern *used_fields;    /* their headings, which are then not unread; or NULL */
    const struct row_reader *row_reader; /* takes all rows as they are: see plain_rows.h */

    struct rating_scan *scan; /* takes the rows of a list in place of `players`; or NULL */
};

/* How many tables of each kind there were, skipped or not. */
struct sheet_contents {
    size_t lists, game_tables, crosstables;
};

/* How many headings we know in the first bytes of a text, in any encoding; 0 if it is no table. */
int sheet_sniff(struct slice head, const struct encoding *encoding);

/* Reads text row by row, in bounded memory, or a workbook. All faults go to the target's sink. */
struct sheet_contents sheet_read(struct source *source, const struct encoding *encoding,
                                 const struct sheet_target *target);

/* The same for whole files that are in memory. `text` is UTF-8. */
struct sheet_contents sheet_read_text(struct slice text, const struct sheet_target *target);
struct sheet_contents sheet_read_workbook(struct slice bytes, const struct sheet_target *target);

#endif
