#include "formats/render/standings/cells.h"

#include "lib/base/points.h"
#include "lib/standings/combined_section.h"

MESSAGE(MSG_CROSSTABLE_BYE, "bye");
MESSAGE(MSG_CROSSTABLE_WHITE_LETTER, "w");
MESSAGE(MSG_CROSSTABLE_BLACK_LETTER, "b");

enum {
    WIDEST_RESULT = 9 * EVENT_POINT, /* one digit */
};

/* "3", "½" or "2½"; other fractions are decimal. */
static void add_score(struct buffer *out, event_points points)
{
    if (points % EVENT_POINT != EVENT_POINT / 2) {
        buffer_add_decimal(out, points, POINTS_DECIMALS);
        return;
    }
    if (points > EVENT_POINT)
        buffer_add_int(out, points / EVENT_POINT);
    buffer_add_string(out, "½");
}

void cells_write_scoring(const struct scoring *scoring, struct buffer *out)
{
    add_score(out, scoring->win);
    buffer_add_string(out, ", ");
    add_score(out, scoring->draw);
    buffer_add_string(out, ", ");
    add_score(out, scoring->loss);
}

bool cells_show_symbols(const struct crosstable *crosstable)
{
    return !crosstable->secondary && !crosstable->has_matches &&
           (crosstable->draw == 0 || crosstable->win > WIDEST_RESULT);
}

/* A team's match is shown by its game points. */
static void add_result(struct buffer *out, const struct crosstable *crosstable, int who,
                       size_t result)
{
    const struct round_result *o =
        &crosstable_by_score(crosstable, SCORE_GAME)->rows[who].results[result];
    struct point_system symbols = point_system_make(EVENT_POINT, EVENT_POINT / 2, 0);

    if (o->kind == ENTRY_PENDING)
        buffer_add_char(out, '*');
    else if (round_result_is_forfeit(o))
        buffer_add_char(out, o->kind == ENTRY_FORFEIT_WIN ? '+' : '-');
    else if (cells_show_symbols(crosstable))
        add_score(out, entry_points(&symbols, (struct event_entry){.kind = o->kind}));
    else
        add_score(out, o->points);
}

static void separate(struct buffer *out, size_t start)
{
    if (out->len > start)
        buffer_add_char(out, ' ');
}

static void add_bye(const struct standings_report *report, struct buffer *out)
{
    message_write(out, columns_catalogue(report), MSG_CROSSTABLE_BYE);
    buffer_add_char(out, ' ');
}

static void add_opponent(const struct standings_columns *columns, const struct round_result *result,
                         struct buffer *out)
{
    if (result->opponent != NOBODY && columns->rows[result->opponent])
        buffer_add_int(out, columns->rows[result->opponent]);
    else
        buffer_add_char(out, '?');
    if (result->seat == SEAT_NONE)
        buffer_add_char(out, ' ');
    else
        message_write(out, columns_catalogue(columns->report),
                      result->seat == SEAT_WHITE ? MSG_CROSSTABLE_WHITE_LETTER
                                                 : MSG_CROSSTABLE_BLACK_LETTER);
}

/* "12w1": the opponent's row, the colour and the result. An absence leaves the cell empty. */
static void add_round(const struct standings_columns *columns, int who, int round,
                      struct buffer *out)
{
    const struct crosstable *crosstable = columns->table->ranking->crosstable;
    const struct crosstable_row *c = &crosstable->rows[who];
    size_t start = out->len;

    for (size_t i = 0; i < c->result_count; i++) {
        const struct round_result *o = &c->results[i];

        if (o->round != round ||
            (round_result_is_absence(o) && o->kind != ENTRY_HALF_BYE && !o->points))
            continue;
        separate(out, start);
        if (o->kind >= ENTRY_PAIRING_BYE || o->kind == ENTRY_BLANK)
            add_bye(columns->report, out);
        else
            add_opponent(columns, o, out);
        add_result(out, crosstable, who, i);
    }
}

static void add_meetings(const struct crosstable *crosstable, int who, int opponent,
                         struct buffer *out)
{
    const struct crosstable_row *c = &crosstable->rows[who];
    size_t start = out->len;

    if (who == opponent)
        buffer_add_string(out, "×");
    for (size_t i = 0; i < c->result_count; i++) {
        if (c->results[i].opponent == opponent) {
            separate(out, start);
            add_result(out, crosstable, who, i);
        }
    }
}

static void add_unless_zero(struct buffer *out, int value)
{
    if (value)
        buffer_add_int(out, value);
}

static void add_personal(const struct player *player, enum standings_item item, struct buffer *out)
{
    const char sex[] = {player->sex, '\0'};
    const char *const texts[] = {
        [ITEM_TITLE] = player->title,
        [ITEM_FEDERATION] = player->federation,
        [ITEM_CLUB] = player->club,
        [ITEM_ID] = player->id,
        [ITEM_NATIONAL_ID] = player->national_id ? player->national_id : "",
        [ITEM_SEX] = sex,
        [ITEM_BORN] = player->born,
    };

    if (item == ITEM_RATING)
        add_unless_zero(out, player->rating);
    else if (item == ITEM_NATIONAL_RATING)
        add_unless_zero(out, player->national_rating);
    else
        buffer_add_string(out, texts[item]);
}

static int64_t count_of(const struct standings_table *table, const struct crosstable_row *c,
                        enum standings_item item)
{
    const uint32_t *of = c->game_counts.of;

    switch (item) {
    case ITEM_GAMES:
        return table->kind == STANDING_TEAMS ? c->games : crosstable_row_games(c);
    case ITEM_WINS:
        return of[ENTRY_WIN];
    case ITEM_DRAWS:
        return of[ENTRY_DRAW];
    case ITEM_LOSSES:
        return of[ENTRY_LOSS];
    case ITEM_FORFEIT_WINS:
        return of[ENTRY_FORFEIT_WIN];
    case ITEM_FORFEIT_LOSSES:
        return of[ENTRY_FORFEIT_LOSS];
    default:
        return (int64_t)of[ENTRY_PAIRING_BYE] + of[ENTRY_FULL_BYE] + of[ENTRY_HALF_BYE];
    }
}

static void add_team_figure(const struct crosstable *crosstable, int who, enum standings_item item,
                            struct buffer *out)
{
    const struct crosstable *scored =
        crosstable_by_score(crosstable, item == ITEM_GAME_POINTS ? SCORE_GAME : SCORE_MATCH);

    if (item == ITEM_PLAYERS)
        add_unless_zero(out, crosstable->rows[who].members);
    else if ((crosstable->secondary || crosstable->has_matches) && item == ITEM_MATCHES)
        buffer_add_int(out, result_counts_played(&crosstable->rows[who].counts));
    else if (crosstable->secondary)
        buffer_add_decimal(out, scored->rows[who].points, POINTS_DECIMALS);
}

/* A player's points as the sum of the games, however matches score. Nothing if that is not known.
 */
static void add_game_points(const struct section *section, const struct crosstable_row *row,
                            struct buffer *out)
{
    const struct scoring *scoring = &section->scoring;
    struct point_system points = point_system_make(scoring->win, scoring->draw, scoring->loss);
    event_points sum = 0;

    for (const struct round_result *r = row->results; r && r < row->results + row->result_count;
         r++) {
        if (match_games_sum_is_open((struct match_games){r->games, r->game_count}, points.win,
                                    points.draw, points.loss))
            return;
        for (int i = 0; i < (r->game_count ? r->game_count : section->matches.games); i++) {
            enum entry_kind kind = r->game_count
                                       ? r->games[i].kinds[round_result_side_in(r, (size_t)i)]
                                       : match_bye_in_game(r->kind, i);

            sum += entry_points(section->event ? &section->event->points : &points,
                                (struct event_entry){.kind = kind});
        }
    }
    buffer_add_decimal(out, sum, POINTS_DECIMALS);
}

static void add_rating(const struct standings_columns *columns, const struct rating_report *rating,
                       enum standings_item item, struct buffer *out)
{
    if (item == ITEM_RATED_GAMES)
        buffer_add_int(out, rating->games);
    else if (item == ITEM_PERFORMANCE && rating->games)
        buffer_add_int(out, rating->performance);
    else if (item == ITEM_K)
        add_unless_zero(out, rating->k);
    else if (item == ITEM_NEW_RATING)
        add_unless_zero(out, rating->new_rating);
    else if (item == ITEM_CHANGE && rating->k)
        buffer_printf(out,
                      rating->change > 0 && columns_is_for_people(columns->report) ? "+%d" : "%d",
                      rating->change);
}

/* Each norm that was made; a question mark says that the federations could not be checked. */
static void add_norms(const struct norm_report *report, struct buffer *out)
{
    size_t start = out->len;

    for (const struct norm *norm = report->norms; norm < report->norms + NORM_TITLES; norm++) {
        if (norm->verdict < NORM_UNCONFIRMED)
            continue;
        separate(out, start);
        buffer_printf(out, "%s%s", player_title_name(norm->title),
                      norm->verdict == NORM_MADE ? "" : "?");
    }
}

/* The items that come in groups. */
static void add_figure(const struct standings_columns *columns, int who, enum standings_item item,
                       struct buffer *out)
{
    const struct standings_table *table = columns->table;
    const struct crosstable_row *c = standings_row(table, who);

    if (item <= ITEM_BORN && c->player)
        add_personal(c->player, item, out);
    else if (item >= ITEM_GAMES && item <= ITEM_BYES)
        buffer_add_int(out, count_of(table, c, item));
    else if (item == ITEM_GAME_POINTS && table->ranking->crosstable->has_matches)
        add_game_points(table->section, c, out);
    else if (item >= ITEM_MATCHES && item <= ITEM_PLAYERS)
        add_team_figure(table->ranking->crosstable, who, item, out);
    else if (item == ITEM_NORM && table->achievements && table->achievements[who].norms)
        add_norms(table->achievements[who].norms, out);
    else if (item >= ITEM_RATED_GAMES && table->achievements)
        add_rating(columns, &table->achievements[who].rating, item, out);
}

/* People see a result that does not count in brackets. */
static void add_season_result(const struct standings_columns *columns, int who, int event,
                              struct buffer *out)
{
    const struct season_result *result =
        &season_results(columns->table->section->season, who)[event - 1];
    bool has_brackets = !result->counts && columns_is_for_people(columns->report);

    if (result->took_part)
        buffer_printf(out, has_brackets ? "(%s)" : "%s", event_points_text(result->points).text);
}

static void add_value(const struct standings_columns *columns, struct placing placing,
                      const struct standings_column *column, struct buffer *out)
{
    const struct standings_table *table = columns->table;
    const struct ranking *ranking = table->ranking;
    const struct crosstable_row *c = standings_row(table, placing.who);

    switch (column->item) {
    case ITEM_ROW:
        add_unless_zero(out, columns->rows ? columns->rows[placing.who] : 0);
        break;
    case ITEM_RANK:
        buffer_add_int(out, placing.rank);
        break;
    case ITEM_NUMBER:
        add_unless_zero(out, c->number);
        break;
    case ITEM_NAME:
        buffer_add_string(out, c->name);
        break;
    case ITEM_POINTS:
        buffer_add_decimal(out, c->points, POINTS_DECIMALS);
        break;
    case ITEM_WITHDRAWN:
        add_unless_zero(out, standings_withdrawn_from(table, placing.who));
        break;
    case ITEM_SECTION:
        buffer_add_string(out, table->section->label);
        break;
    case ITEM_CATEGORY:
        buffer_add_string(out, table->category);
        break;
    case ITEM_SCORING:
        buffer_printf(out, "%s,%s,%s", event_points_text(table->section->scoring.win).text,
                      event_points_text(table->section->scoring.draw).text,
                      event_points_text(table->section->scoring.loss).text);
        break;
    case ITEM_TIEBREAK:
        if (ranking_value(ranking, column->index, placing.who) != TIEBREAK_UNDEFINED)
            buffer_add_decimal(out, ranking_value(ranking, column->index, placing.who),
                               TIEBREAK_DECIMALS);
        break;
    case ITEM_SEASON_EVENT:
        add_season_result(columns, placing.who, column->index, out);
        break;
    case ITEM_ROUND:
        add_round(columns, placing.who, column->index, out);
        break;
    case ITEM_OPPONENT:
        add_meetings(ranking->crosstable, placing.who, ranking->placings[column->index].who, out);
        break;
    default:
        add_figure(columns, placing.who, column->item, out);
    }
}

void cells_write(const struct standings_columns *columns, int position,
                 const struct standings_column *column, struct buffer *out)
{
    size_t start = out->len;

    add_value(columns, columns->table->placings[position], column, out);
    if (column->decimals == 0 || out->len == start)
        return;

    struct slice text = slice_drop(buffer_slice(out), start);
    const char *point = slice_find(text, ".");
    size_t decimals = point ? (size_t)(slice_end(text) - point) - 1 : 0;
    if (!point)
        buffer_add_char(out, '.');
    buffer_add_repeated(out, '0', (size_t)column->decimals - decimals);
}
