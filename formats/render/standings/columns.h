/* Which columns one table of standings has, in any format. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_COLUMNS_H
#define FORMATS_RENDER_STANDINGS_COLUMNS_H

#include "formats/render/standings/report.h"
#include "formats/render/table/table.h"

/* What a column holds. */
enum standings_item {
    ITEM_ROW,
    ITEM_RANK,
    ITEM_NUMBER,
    ITEM_NAME,
    ITEM_TITLE,
    ITEM_RATING,
    ITEM_FEDERATION,
    ITEM_CLUB,
    ITEM_ID,
    ITEM_NATIONAL_RATING,
    ITEM_NATIONAL_ID,
    ITEM_SEX,
    ITEM_BORN,
    ITEM_GAMES,
    ITEM_WINS,
    ITEM_DRAWS,
    ITEM_LOSSES,
    ITEM_FORFEIT_WINS,
    ITEM_FORFEIT_LOSSES,
    ITEM_BYES,
    ITEM_POINTS,
    ITEM_MATCHES,
    ITEM_MATCH_POINTS,
    ITEM_GAME_POINTS,
    ITEM_PLAYERS,
    ITEM_RATED_GAMES,
    ITEM_PERFORMANCE,
    ITEM_K,
    ITEM_CHANGE,
    ITEM_NEW_RATING,
    ITEM_NORM,
    ITEM_WITHDRAWN,
    ITEM_SECTION,
    ITEM_CATEGORY,
    ITEM_SCORING,
    /* There may be many of these, which `index` tells apart. */
    ITEM_TIEBREAK,
    ITEM_SEASON_EVENT,
    ITEM_ROUND,
    ITEM_OPPONENT,
    ITEM_COUNT,
};

enum {
    COLUMN_NAME_SIZE = TIEBREAK_LABEL_SIZE + 16
};

struct standings_column {
    char name[COLUMN_NAME_SIZE];
    enum column_type type;
    enum standings_item item;
    int index;    /* of the tie-break or the placing, or the round or the event */
    int decimals; /* that every number is padded to */
    size_t width; /* of the widest cell, on a terminal */
    bool optional;
};

struct standings_columns {
    const struct standings_report *report;
    const struct standings_table *table;
    struct standings_column *items;
    size_t count, capacity;
    int *rows; /* for a crosstable: by player or team, the row among everybody, from 1 */
    bool failed;
};

/* For people, the columns to show; otherwise all that can be picked. To be freed either way. */
bool columns_init(struct standings_columns *columns, const struct standings_report *report,
                  const struct standings_table *table, struct finding *why);
void columns_free(struct standings_columns *columns);

/* As the table model knows it. Borrows the column's name. */
struct column columns_describe(const struct standings_column *column);

/* Whether the report is for reading, and not for a script. */
bool columns_is_for_people(const struct standings_report *report);

/* For the words in cells: the report's language for people, and English for scripts. */
const struct catalogue *columns_catalogue(const struct standings_report *report);

/* Whether a crosstable has a column for each opponent, and not for each round. */
bool columns_is_grid(const struct standings_table *table);

/* The tie-break's code; a repeated one is DE, DE.2 and so on. */
void columns_tiebreak_name(const struct tiebreak_list *list, int index,
                           char name[COLUMN_NAME_SIZE]);

#endif
