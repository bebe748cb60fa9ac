#include "formats/render/standings/columns.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/render/standings/cells.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/standings/combined_section.h"

MESSAGE(MSG_STANDINGS_ROW_HEADING, "#");
MESSAGE(MSG_STANDINGS_RANK_HEADING, "Rank");
MESSAGE(MSG_STANDINGS_NUMBER_HEADING, "No");
MESSAGE(MSG_STANDINGS_NAME_HEADING, "Name");
MESSAGE(MSG_STANDINGS_TITLE_HEADING, "Title");
MESSAGE(MSG_STANDINGS_RATING_HEADING, "Rating");
MESSAGE(MSG_STANDINGS_FEDERATION_HEADING, "Fed");
MESSAGE(MSG_STANDINGS_CLUB_HEADING, "Club");
MESSAGE(MSG_STANDINGS_ID_HEADING, "Id");
MESSAGE(MSG_STANDINGS_NATIONAL_RATING_HEADING, "National");
MESSAGE(MSG_STANDINGS_NATIONAL_ID_HEADING, "National id");
MESSAGE(MSG_STANDINGS_SEX_HEADING, "Sex");
MESSAGE(MSG_STANDINGS_BORN_HEADING, "Born");
MESSAGE(MSG_STANDINGS_GAMES_HEADING, "Games");
MESSAGE(MSG_STANDINGS_WINS_HEADING, "Won");
MESSAGE(MSG_STANDINGS_DRAWS_HEADING, "Drawn");
MESSAGE(MSG_STANDINGS_LOSSES_HEADING, "Lost");
MESSAGE(MSG_STANDINGS_FORFEIT_WINS_HEADING, "FW");
MESSAGE(MSG_STANDINGS_FORFEIT_LOSSES_HEADING, "FL");
MESSAGE(MSG_STANDINGS_BYES_HEADING, "Byes");
MESSAGE(MSG_STANDINGS_POINTS_HEADING, "Points");
MESSAGE(MSG_STANDINGS_MATCHES_HEADING, "Matches");
MESSAGE(MSG_STANDINGS_MATCH_POINTS_HEADING, "MP");
MESSAGE(MSG_STANDINGS_GAME_POINTS_HEADING, "GP");
MESSAGE(MSG_STANDINGS_PLAYERS_HEADING, "Players");
MESSAGE(MSG_STANDINGS_RATED_GAMES_HEADING, "Rated");
MESSAGE(MSG_STANDINGS_PERFORMANCE_HEADING, "Perf");
MESSAGE(MSG_STANDINGS_K_HEADING, "K");
MESSAGE(MSG_STANDINGS_CHANGE_HEADING, "Change");
MESSAGE(MSG_STANDINGS_NEW_RATING_HEADING, "New");
MESSAGE(MSG_STANDINGS_NORM_HEADING, "Norm");
MESSAGE(MSG_STANDINGS_WITHDRAWN_HEADING, "Out from");
MESSAGE(MSG_STANDINGS_SECTION_HEADING, "Section");
MESSAGE(MSG_STANDINGS_CATEGORY_HEADING, "Category");
MESSAGE(MSG_STANDINGS_SCORING_HEADING, "Scoring");
MESSAGE(MSG_STANDINGS_EVENT_HEADING, "E{event}");
MESSAGE(MSG_STANDINGS_ROUND_HEADING, "R{round}");

MESSAGE(MSG_CROSSTABLE_TOO_WIDE,
        "a crosstable has at most {limit} rounds, or as many players if the games have no rounds; "
        "--by Event makes a table for each event");

enum {
    WIDEST_GRID = 30 /* a larger round robin is shown by round */
};

static const struct column item_columns[ITEM_COUNT] = {
    [ITEM_ROW] = {"row", COLUMN_NUMBER, .heading = MSG_STANDINGS_ROW_HEADING},
    [ITEM_RANK] = {"rank", COLUMN_NUMBER, .heading = MSG_STANDINGS_RANK_HEADING},
    [ITEM_NUMBER] = {"no", COLUMN_NUMBER, .heading = MSG_STANDINGS_NUMBER_HEADING},
    [ITEM_NAME] = {"name", COLUMN_TEXT, .heading = MSG_STANDINGS_NAME_HEADING},
    [ITEM_TITLE] = {"title", COLUMN_TEXT, .heading = MSG_STANDINGS_TITLE_HEADING},
    [ITEM_RATING] = {"rating", COLUMN_NUMBER, .heading = MSG_STANDINGS_RATING_HEADING},
    [ITEM_FEDERATION] = {"federation", COLUMN_TEXT, .heading = MSG_STANDINGS_FEDERATION_HEADING},
    [ITEM_CLUB] = {"club", COLUMN_TEXT, .heading = MSG_STANDINGS_CLUB_HEADING},
    [ITEM_ID] = {"id", COLUMN_TEXT, .heading = MSG_STANDINGS_ID_HEADING},
    [ITEM_NATIONAL_RATING] = {"national_rating", COLUMN_NUMBER,
                              .heading = MSG_STANDINGS_NATIONAL_RATING_HEADING},
    [ITEM_NATIONAL_ID] = {"national_id", COLUMN_TEXT, .heading = MSG_STANDINGS_NATIONAL_ID_HEADING},
    [ITEM_SEX] = {"sex", COLUMN_TEXT, .heading = MSG_STANDINGS_SEX_HEADING},
    [ITEM_BORN] = {"born", COLUMN_TEXT, .heading = MSG_STANDINGS_BORN_HEADING},
    [ITEM_GAMES] = {"games", COLUMN_NUMBER, .heading = MSG_STANDINGS_GAMES_HEADING},
    [ITEM_WINS] = {"wins", COLUMN_NUMBER, .heading = MSG_STANDINGS_WINS_HEADING},
    [ITEM_DRAWS] = {"draws", COLUMN_NUMBER, .heading = MSG_STANDINGS_DRAWS_HEADING},
    [ITEM_LOSSES] = {"losses", COLUMN_NUMBER, .heading = MSG_STANDINGS_LOSSES_HEADING},
    [ITEM_FORFEIT_WINS] = {"forfeit_wins", COLUMN_NUMBER,
                           .heading = MSG_STANDINGS_FORFEIT_WINS_HEADING},
    [ITEM_FORFEIT_LOSSES] = {"forfeit_losses", COLUMN_NUMBER,
                             .heading = MSG_STANDINGS_FORFEIT_LOSSES_HEADING},
    [ITEM_BYES] = {"byes", COLUMN_NUMBER, .heading = MSG_STANDINGS_BYES_HEADING},
    [ITEM_POINTS] = {"points", COLUMN_NUMBER, .heading = MSG_STANDINGS_POINTS_HEADING},
    [ITEM_MATCHES] = {"matches", COLUMN_NUMBER, .heading = MSG_STANDINGS_MATCHES_HEADING},
    [ITEM_MATCH_POINTS] = {"match_points", COLUMN_NUMBER,
                           .heading = MSG_STANDINGS_MATCH_POINTS_HEADING},
    [ITEM_GAME_POINTS] = {"game_points", COLUMN_NUMBER,
                          .heading = MSG_STANDINGS_GAME_POINTS_HEADING},
    [ITEM_PLAYERS] = {"players", COLUMN_NUMBER, .heading = MSG_STANDINGS_PLAYERS_HEADING},
    [ITEM_RATED_GAMES] = {"rated_games", COLUMN_NUMBER,
                          .heading = MSG_STANDINGS_RATED_GAMES_HEADING},
    [ITEM_PERFORMANCE] = {"performance", COLUMN_NUMBER,
                          .heading = MSG_STANDINGS_PERFORMANCE_HEADING},
    [ITEM_K] = {"k", COLUMN_NUMBER, .heading = MSG_STANDINGS_K_HEADING},
    [ITEM_CHANGE] = {"change", COLUMN_NUMBER, .heading = MSG_STANDINGS_CHANGE_HEADING},
    [ITEM_NEW_RATING] = {"new_rating", COLUMN_NUMBER, .heading = MSG_STANDINGS_NEW_RATING_HEADING},
    [ITEM_NORM] = {"norm", COLUMN_TEXT, .heading = MSG_STANDINGS_NORM_HEADING},
    [ITEM_WITHDRAWN] = {"withdrawn", COLUMN_NUMBER, .heading = MSG_STANDINGS_WITHDRAWN_HEADING},
    [ITEM_SECTION] = {"section", COLUMN_TEXT, .heading = MSG_STANDINGS_SECTION_HEADING},
    [ITEM_CATEGORY] = {"category", COLUMN_TEXT, .heading = MSG_STANDINGS_CATEGORY_HEADING},
    [ITEM_SCORING] = {"scoring", COLUMN_TEXT, .heading = MSG_STANDINGS_SCORING_HEADING},
    [ITEM_TIEBREAK] = {"", COLUMN_NUMBER},
    [ITEM_SEASON_EVENT] = {"", COLUMN_NUMBER, .heading = MSG_STANDINGS_EVENT_HEADING},
    /* A crosstable's cells end with the result, so they are set to the right. */
    [ITEM_ROUND] = {"", COLUMN_TEXT, .heading = MSG_STANDINGS_ROUND_HEADING,
                    .alignment = ALIGN_RIGHT},
    [ITEM_OPPONENT] = {"", COLUMN_TEXT, .alignment = ALIGN_RIGHT},
};

static bool fields_name(const char *fields, enum standings_item first, enum standings_item last)
{
    struct slice rest = slice_of(fields), name;

    while (slice_split(&rest, ',', &name)) {
        for (enum standings_item item = first; item <= last; item++) {
            if (slice_is(slice_trim(name), item_columns[item].name))
                return true;
        }
    }
    return false;
}

bool standings_fields_want_ratings(const char *fields)
{
    return fields_name(fields, ITEM_RATED_GAMES, ITEM_NEW_RATING);
}

bool standings_fields_want_norms(const char *fields)
{
    return fields_name(fields, ITEM_NORM, ITEM_NORM);
}

struct column columns_describe(const struct standings_column *column)
{
    struct column described = item_columns[column->item];

    described.name = column->name;
    described.heading_number = column->index;
    return described;
}

bool columns_is_for_people(const struct standings_report *report)
{
    return report->format == FORMAT_TEXT || report->format == FORMAT_HTML ||
           report->format == FORMAT_XLSX;
}

const struct catalogue *columns_catalogue(const struct standings_report *report)
{
    return columns_is_for_people(report) ? report->catalogue : &catalogue_english;
}

bool columns_is_grid(const struct standings_table *table)
{
    const struct crosstable *crosstable = table->ranking->crosstable;

    return crosstable->rounds == 0 ||
           (crosstable->round_robin && table->ranking->count <= WIDEST_GRID);
}

void columns_tiebreak_name(const struct tiebreak_list *list, int index, char name[COLUMN_NAME_SIZE])
{
    const char *label = list->items[index].label;
    int uses = 1;

    for (int i = 0; i < index; i++)
        uses += strcmp(list->items[i].label, label) == 0;
    snprintf(name, COLUMN_NAME_SIZE, uses > 1 ? "%s.%d" : "%s", label, uses);
}

static void add_named(struct standings_columns *c, enum standings_item item, int index,
                      const char *name, bool shown)
{
    if (!ARRAY_RESERVE(c->items, c->capacity, c->count + 1)) {
        c->failed = true;
        return;
    }

    struct standings_column *column = &c->items[c->count++];
    *column = (struct standings_column){
        .type = item_columns[item].type, .item = item, .index = index, .optional = !shown};
    snprintf(column->name, sizeof(column->name), "%s", name);
}

static void add_items(struct standings_columns *c, enum standings_item first,
                      enum standings_item last, bool shown)
{
    for (enum standings_item item = first; item <= last; item++)
        add_named(c, item, 0, item_columns[item].name, shown);
}

static void add(struct standings_columns *c, enum standings_item item, bool shown)
{
    add_items(c, item, item, shown);
}

static int crosstable_width(const struct standings_table *table)
{
    return columns_is_grid(table) ? table->ranking->count : table->ranking->crosstable->rounds;
}

static void add_crosstable(struct standings_columns *c)
{
    const struct ranking *ranking = c->table->ranking;
    bool grid = columns_is_grid(c->table);
    char name[COLUMN_NAME_SIZE];

    c->rows = calloc((size_t)ranking->crosstable->count + 1, sizeof(*c->rows));
    c->failed |= !c->rows;
    for (int i = 0; c->rows && i < ranking->count; i++)
        c->rows[ranking->placings[i].who] = i + 1;
    for (int i = 0; i < crosstable_width(c->table); i++) {
        snprintf(name, sizeof(name), grid ? "%d" : "R%d", i + 1);
        add_named(c, grid ? ITEM_OPPONENT : ITEM_ROUND, grid ? i : i + 1, name, true);
    }
}

static void add_season_events(struct standings_columns *c)
{
    const struct season *season = c->table->section->season;
    char name[COLUMN_NAME_SIZE];

    for (int event = 1; season && event <= season->event_count; event++) {
        snprintf(name, sizeof(name), "E%d", event);
        add_named(c, ITEM_SEASON_EVENT, event, name, true);
    }
}

/* The points have their own column, and so have both of a team's scores when people read it. */
static void add_tiebreaks(struct standings_columns *c)
{
    const struct ranking *ranking = c->table->ranking;
    const struct tiebreak_list *list = &ranking->rules.tiebreaks;
    bool people = columns_is_for_people(c->report);
    char name[COLUMN_NAME_SIZE];

    for (int i = 0; i < list->count; i++) {
        const struct tiebreak *t = &list->items[i];
        bool is_score = t->kind == TIEBREAK_POINTS || t->kind == TIEBREAK_SECONDARY_POINTS;

        columns_tiebreak_name(list, i, name);
        add_named(c, ITEM_TIEBREAK, i, name,
                  !is_score || (!people && strcmp(t->label, "PTS") != 0));
    }
}

/* The columns that tell one table from another, where all stand under one header. */
static void add_table_names(struct standings_columns *c)
{
    const struct standings *all = c->report->standings;
    bool rows = !columns_is_for_people(c->report);

    add(c, ITEM_SECTION, rows && *c->table->section->label);
    add(c, ITEM_CATEGORY, rows && *c->table->category);
    add(c, ITEM_SCORING,
        rows && !scoring_same_points(&c->table->section->scoring, &all->tables->section->scoring));
}

static void add_team_scores(struct standings_columns *c)
{
    bool by_games = c->table->ranking->crosstable->score == SCORE_GAME;
    bool teams = c->table->kind == STANDING_TEAMS;

    add(c, by_games ? ITEM_GAME_POINTS : ITEM_MATCH_POINTS, teams);
    add(c, by_games ? ITEM_MATCH_POINTS : ITEM_GAME_POINTS,
        teams ||
            (c->table->kind == STANDING_PLAYERS && c->table->section->matches.points.scores_whole));
}

static void add_columns_for_people(struct standings_columns *c)
{
    enum standings_kind kind = c->table->kind;
    bool cross = c->report->crosstable;
    bool points_first = c->report->format == FORMAT_HTML; /* a phone shows them unscrolled */

    add(c, ITEM_ROW, cross);
    add_items(c, ITEM_RANK, ITEM_NUMBER, true);
    add(c, ITEM_TITLE, true);
    add(c, ITEM_NAME, true);
    add(c, ITEM_RATING, true);
    add(c, ITEM_NATIONAL_RATING, !cross);
    add(c, ITEM_FEDERATION, true);
    add(c, ITEM_CLUB, !cross);
    add(c, ITEM_ID, false);
    add_items(c, ITEM_NATIONAL_ID, ITEM_BORN, false);
    add(c, ITEM_PLAYERS, kind == STANDING_CLUBS);
    add(c, ITEM_MATCHES, !cross && kind == STANDING_TEAMS);
    add(c, ITEM_GAMES, !cross && kind != STANDING_TEAMS);
    add_items(c, ITEM_WINS, ITEM_BYES, !cross);
    add_season_events(c);
    if (cross && !points_first)
        add_crosstable(c);
    add(c, ITEM_POINTS, kind != STANDING_TEAMS);
    add_team_scores(c);
    if (cross && points_first)
        add_crosstable(c);
    add_tiebreaks(c);
}

static void add_columns_for_scripts(struct standings_columns *c)
{
    add_items(c, ITEM_RANK, ITEM_NAME, true);
    add_items(c, ITEM_GAMES, ITEM_LOSSES, true);
    add(c, ITEM_POINTS, true);
    add_tiebreaks(c);
    add(c, ITEM_MATCHES, c->table->kind == STANDING_TEAMS);
    add_team_scores(c);
    add(c, ITEM_PLAYERS, c->table->kind == STANDING_CLUBS);
    add_season_events(c);
    add(c, ITEM_ROW, c->report->crosstable);
    if (c->report->crosstable)
        add_crosstable(c);
    add(c, ITEM_TITLE, false);
    add_items(c, ITEM_FEDERATION, ITEM_BORN, false);
    add_items(c, ITEM_FORFEIT_WINS, ITEM_BYES, false);
    add(c, ITEM_RATING, c->report->ratings);
}

static bool shares_ranks(const struct standings_table *table)
{
    for (int row = 0; row < table->count; row++) {
        if (table->placings[row].rank != row + 1)
            return true;
    }
    return *table->category;
}

/* Finds the column's decimals and width. False if it has nothing to say. */
static bool measure_column(struct standings_columns *c, struct standings_column *column,
                           struct buffer *scratch)
{
    bool counts_exceptions = column->item >= ITEM_FORFEIT_WINS && column->item <= ITEM_BYES;
    bool filled = column->item == ITEM_NAME || column->item >= ITEM_ROUND;
    int decimals = 0;

    for (int row = 0; row < c->table->count; row++) {
        buffer_clear(scratch);
        cells_write(c, row, column, scratch);

        struct slice text = buffer_slice(scratch);
        const char *point = column->type == COLUMN_NUMBER ? slice_find(text, ".") : NULL;
        filled |= text.len && !(counts_exceptions && slice_is(text, "0"));
        column->width = MAX(column->width, text_width(text));
        decimals = MAX(decimals, point ? (int)(slice_end(text) - point) - 1 : 0);
    }
    column->decimals = column->item == ITEM_SEASON_EVENT ? 0 : decimals;
    return filled && (column->item != ITEM_ROW || shares_ranks(c->table));
}

static void keep_usual_columns(struct standings_columns *c, struct buffer *scratch)
{
    size_t kept = 0;

    for (size_t i = 0; i < c->count; i++) {
        if (!c->items[i].optional && measure_column(c, &c->items[i], scratch))
            c->items[kept++] = c->items[i];
    }
    c->count = kept;
}

/* A field may be a column of another table only. */
static void keep_named_columns(struct standings_columns *c, struct buffer *scratch)
{
    struct standings_columns all = *c;
    struct slice rest = slice_of(c->report->fields), name;

    c->items = NULL;
    c->count = c->capacity = 0;
    while (slice_split(&rest, ',', &name)) {
        for (const struct standings_column *p = all.items; p < all.items + all.count; p++) {
            if (slice_is(slice_trim(name), p->name))
                add_named(c, p->item, p->index, p->name, true);
        }
    }
    for (size_t i = 0; i < c->count; i++)
        measure_column(c, &c->items[i], scratch);
    free(all.items);
}

bool columns_init(struct standings_columns *c, const struct standings_report *report,
                  const struct standings_table *table, struct finding *why)
{
    bool people = columns_is_for_people(report);
    struct buffer scratch = {0};

    *c = (struct standings_columns){.report = report, .table = table};
    if (report->crosstable && crosstable_width(table) > CROSSTABLE_MAX_COLUMNS)
        return finding_set(why, FINDING_LIMIT, MSG_CROSSTABLE_TOO_WIDE, CROSSTABLE_MAX_COLUMNS);
    (people ? add_columns_for_people : add_columns_for_scripts)(c);
    add_items(c, ITEM_RATED_GAMES, ITEM_NEW_RATING, report->ratings);
    add(c, ITEM_NORM, report->norms);
    add(c, ITEM_WITHDRAWN, report->marks_withdrawn);
    add_table_names(c);
    if (people && !c->failed)
        (report->fields ? keep_named_columns : keep_usual_columns)(c, &scratch);
    c->failed |= scratch.failed;
    buffer_free(&scratch);
    return !c->failed || finding_out_of_memory(why);
}

void columns_free(struct standings_columns *c)
{
    free(c->items);
    free(c->rows);
}
