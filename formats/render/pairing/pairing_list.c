#include "formats/render/pairing/pairing_list.h"

#include "formats/render/page.h"
#include "lib/base/array.h"
#include "lib/base/colour.h"
#include "lib/base/points.h"
#include "lib/event/round_start.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_PAIRINGS_SECTION_HEADING, "Section");
MESSAGE(MSG_PAIRINGS_ROUND_HEADING, "Round");
MESSAGE(MSG_PAIRINGS_BOARD_HEADING, "Board");
MESSAGE(MSG_PAIRINGS_NUMBER_HEADING, "No");
MESSAGE(MSG_PAIRINGS_WHITE_HEADING, "White");
MESSAGE(MSG_PAIRINGS_BLACK_HEADING, "Black");
MESSAGE(MSG_PAIRINGS_NAME_HEADING, "Name");
MESSAGE(MSG_PAIRINGS_OPPONENT_HEADING, "Opponent");
MESSAGE(MSG_PAIRINGS_RESULT_HEADING, "Result");
MESSAGE(MSG_PAIRINGS_RATING_HEADING, "Rating");
MESSAGE(MSG_PAIRINGS_SCORE_HEADING, "Pts");
MESSAGE(MSG_PAIRINGS_COLOUR_HEADING, "Colour");

MESSAGE(MSG_PAIRINGS_GAME_HEADING, "Game");
MESSAGE(MSG_PAIRINGS_STAGE_HEADING, "Stage");
MESSAGE(MSG_PAIRINGS_PLAY_OFF, "Play-off");
PLURAL_MESSAGE(MSG_PAIRINGS_MATCHES_OF_GAMES, "{count} match, ", "{count:,} matches, ");
MESSAGE(MSG_PAIRINGS_MATCH_HEADING, "Match");
MESSAGE(MSG_PAIRINGS_TEAM_HEADING, "Team");
MESSAGE(MSG_PAIRINGS_DATE_HEADING, "Date");
MESSAGE(MSG_PAIRINGS_VENUE_HEADING, "Venue");
PLURAL_MESSAGE(MSG_PAIRINGS_MATCHES, "{count} match", "{count:,} matches");
PLURAL_MESSAGE(MSG_PAIRINGS_TEAMS_RESTING, ", {count} team rests", ", {count:,} teams rest");
PLURAL_MESSAGE(MSG_PAIRINGS_TEAMS_ABSENT, ", {count} team absent", ", {count:,} teams absent");
MESSAGE(MSG_PAIRINGS_WITHDRAWN, "withdrawn");
MESSAGE(MSG_PAIRINGS_RESTS, "rests");
MESSAGE(MSG_PAIRINGS_ABSENT, "absent");
MESSAGE(MSG_PAIRINGS_ADJOURNED, "adjourned");

MESSAGE(MSG_PAIRINGS_SECTION, "{section} – ");
MESSAGE(MSG_PAIRINGS_START, ", {start}");
MESSAGE(MSG_PAIRINGS_ROUND, "Round {round}");
MESSAGE(MSG_PAIRINGS_ROUND_OF, "Round {round} of {rounds}");
PLURAL_MESSAGE(MSG_PAIRINGS_GAMES, "{count} game", "{count:,} games");
PLURAL_MESSAGE(MSG_PAIRINGS_RESTING, ", {count} player rests", ", {count:,} players rest");
PLURAL_MESSAGE(MSG_PAIRINGS_BYES, ", {count} bye", ", {count:,} byes");
PLURAL_MESSAGE(MSG_PAIRINGS_ABSENTEES, ", {count} player absent", ", {count:,} players absent");
PLURAL_MESSAGE(MSG_PAIRINGS_RESULTS_OUT, "; {count} result to come", "; {count:,} results to come");

/* Each layout has the columns up to SECOND_SCORE, and then its own. */
enum {
    SECTION,
    ROUND,
    BOARD,
    FIRST_NUMBER,
    FIRST,
    SECOND_NUMBER,
    SECOND,
    RESULT,
    FIRST_RATING,
    FIRST_SCORE,
    SECOND_RATING,
    SECOND_SCORE,
    OWN_COLUMNS,
    COLOUR = OWN_COLUMNS,
    NAMED_GAME,
    NAMED_STAGE,
    GAME = OWN_COLUMNS,
    STAGE,
    MATCH = OWN_COLUMNS,
    MATCH_BOARD,
    FIRST_TEAM,
    SECOND_TEAM,
    DATE = OWN_COLUMNS,
    VENUE,
    MAX_COLUMNS = SECOND_TEAM + 1,
};

/* The classes are those of pairing_page.css. */
#define NUMBER_COLUMN(name, words, class, is_optional)                                            \
    {                                                                                             \
        name, COLUMN_NUMBER, .optional = (is_optional), .heading = (words), .class_name = (class) \
    }
#define TEXT_COLUMN(name, words, class)                 \
    {                                                   \
        name, .heading = (words), .class_name = (class) \
    }
#define SECTION_COLUMN                                                       \
    {                                                                        \
        "section", .optional = true, .heading = MSG_PAIRINGS_SECTION_HEADING \
    }
#define RESULT_COLUMN                                                                 \
    {                                                                                 \
        "result", .optional = true, .heading = MSG_PAIRINGS_RESULT_HEADING,           \
                  .alignment = ALIGN_CENTRE, .class_name = "result", .is_entry = true \
    }

#define BOARD_COLUMNS(board_heading, first_heading, second_heading)                              \
    [SECTION] = SECTION_COLUMN,                                                                  \
    [ROUND] = NUMBER_COLUMN("round", MSG_PAIRINGS_ROUND_HEADING, NULL, false),                   \
    [BOARD] = NUMBER_COLUMN("board", board_heading, "board", false),                             \
    [FIRST_NUMBER] = NUMBER_COLUMN("white_no", MSG_PAIRINGS_NUMBER_HEADING, "minor", false),     \
    [FIRST] = TEXT_COLUMN("white", first_heading, "name"),                                       \
    [SECOND_NUMBER] = NUMBER_COLUMN("black_no", MSG_PAIRINGS_NUMBER_HEADING, "minor", false),    \
    [SECOND] = TEXT_COLUMN("black", second_heading, "name"), [RESULT] = RESULT_COLUMN,           \
    [FIRST_RATING] = NUMBER_COLUMN("white_rating", MSG_PAIRINGS_RATING_HEADING, "minor", true),  \
    [FIRST_SCORE] = NUMBER_COLUMN("white_score", MSG_PAIRINGS_SCORE_HEADING, "score", true),     \
    [SECOND_RATING] = NUMBER_COLUMN("black_rating", MSG_PAIRINGS_RATING_HEADING, "minor", true), \
    [SECOND_SCORE] = NUMBER_COLUMN("black_score", MSG_PAIRINGS_SCORE_HEADING, "score", true)

static const struct column by_board[] = {
    BOARD_COLUMNS(MSG_PAIRINGS_BOARD_HEADING, MSG_PAIRINGS_WHITE_HEADING,
                  MSG_PAIRINGS_BLACK_HEADING),
};

#define GAME_COLUMNS(game, stage)                                                    \
    [game] = NUMBER_COLUMN("match_game", MSG_PAIRINGS_GAME_HEADING, "minor", false), \
    [stage] = TEXT_COLUMN("match_stage", MSG_PAIRINGS_STAGE_HEADING, NULL)

static const struct column by_game[] = {
    BOARD_COLUMNS(MSG_PAIRINGS_BOARD_HEADING, MSG_PAIRINGS_WHITE_HEADING,
                  MSG_PAIRINGS_BLACK_HEADING),
    GAME_COLUMNS(GAME, STAGE),
};

static const struct column by_team_board[] = {
    BOARD_COLUMNS(MSG_PAIRINGS_BOARD_HEADING, MSG_PAIRINGS_WHITE_HEADING,
                  MSG_PAIRINGS_BLACK_HEADING),
    [MATCH] = NUMBER_COLUMN("match", MSG_PAIRINGS_MATCH_HEADING, "board", false),
    [MATCH_BOARD] = NUMBER_COLUMN("match_board", MSG_PAIRINGS_BOARD_HEADING, "board", false),
    [FIRST_TEAM] = TEXT_COLUMN("white_team", MSG_PAIRINGS_TEAM_HEADING, "minor"),
    [SECOND_TEAM] = TEXT_COLUMN("black_team", MSG_PAIRINGS_TEAM_HEADING, "minor"),
};

static const struct column by_match[] = {
    BOARD_COLUMNS(MSG_PAIRINGS_MATCH_HEADING, MSG_PAIRINGS_TEAM_HEADING, MSG_PAIRINGS_TEAM_HEADING),
    [DATE] = {"date", .optional = true, .heading = MSG_PAIRINGS_DATE_HEADING},
    [VENUE] = {"venue", .optional = true, .heading = MSG_PAIRINGS_VENUE_HEADING},
};

static const struct column by_name[] = {
    [SECTION] = SECTION_COLUMN,
    [ROUND] = NUMBER_COLUMN("round", MSG_PAIRINGS_ROUND_HEADING, NULL, false),
    [BOARD] = NUMBER_COLUMN("board", MSG_PAIRINGS_BOARD_HEADING, "board", false),
    [FIRST_NUMBER] = NUMBER_COLUMN("no", MSG_PAIRINGS_NUMBER_HEADING, "minor", false),
    [FIRST] = TEXT_COLUMN("name", MSG_PAIRINGS_NAME_HEADING, "name"),
    [SECOND_NUMBER] = NUMBER_COLUMN("opponent_no", MSG_PAIRINGS_NUMBER_HEADING, "minor", false),
    [SECOND] = TEXT_COLUMN("opponent", MSG_PAIRINGS_OPPONENT_HEADING, "opponent"),
    [RESULT] = RESULT_COLUMN,
    [FIRST_RATING] = NUMBER_COLUMN("rating", MSG_PAIRINGS_RATING_HEADING, "minor", true),
    [FIRST_SCORE] = NUMBER_COLUMN("score", MSG_PAIRINGS_SCORE_HEADING, "score", true),
    [SECOND_RATING] = NUMBER_COLUMN("opponent_rating", MSG_PAIRINGS_RATING_HEADING, "minor", true),
    [SECOND_SCORE] = NUMBER_COLUMN("opponent_score", MSG_PAIRINGS_SCORE_HEADING, "score", true),
    [COLOUR] = TEXT_COLUMN("colour", MSG_PAIRINGS_COLOUR_HEADING, "colour"),
    GAME_COLUMNS(NAMED_GAME, NAMED_STAGE),
};

struct list_columns {
    const struct column *columns;
    size_t column_count;
    const char *fields_for_people;
};

#define BOARD_FIELDS "board," PLAYER_FIELDS
#define PLAYER_FIELDS \
    "white_no,white,white_rating,white_score,result,black_no,black,black_rating,black_score"

static struct list_columns layout_of(const struct pairing_report *report)
{
    bool numbers_games = round_list_numbers_games(report->event);

    if (report->order == LIST_BY_NAME && numbers_games)
        return (struct list_columns){
            by_name, ARRAY_LEN(by_name),
            "name,no,score,board,match_game,match_stage,colour,opponent,opponent_no"};
    if (numbers_games)
        return (struct list_columns){by_game, ARRAY_LEN(by_game),
                                     "board,match_game,match_stage," PLAYER_FIELDS};
    if (report->order == LIST_BY_NAME)
        return (struct list_columns){by_name, NAMED_GAME,
                                     "name,no,score,board,colour,opponent,opponent_no"};
    if (report->event->team_results)
        return (struct list_columns){by_match, ARRAY_LEN(by_match), BOARD_FIELDS ",date,venue"};
    if (report->team_view)
        return (struct list_columns){by_team_board, ARRAY_LEN(by_team_board), BOARD_FIELDS};
    return (struct list_columns){by_board, ARRAY_LEN(by_board), BOARD_FIELDS};
}

static bool is_for_people(const struct pairing_report *report)
{
    return report->format == FORMAT_TEXT || report->format == FORMAT_HTML;
}

bool pairing_list_init(struct round_list *list, const struct pairing_report *report, int round)
{
    *list = (struct round_list){report->event, round, report->order, is_for_people(report)};
    return round_list_fill(list);
}

const struct pairing_report *pairing_list_widest(const struct pairing_report *reports, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (round_list_numbers_games(reports[i].event))
            return &reports[i];
    return reports;
}

struct table *pairing_list_new_table(const struct pairing_report *report, struct document *document,
                                     struct finding *why)
{
    const char *fields = report->format == FORMAT_HTML ? NULL : report->fields;
    struct column columns[MAX_COLUMNS];
    struct table_layout layout = {
        .format = report->format,
        .colour = report->colour,
        .columns = columns,
        .column_count = layout_of(report).column_count,
        .fields = !fields && is_for_people(report) ? layout_of(report).fields_for_people : fields,
        .hides_empty = !fields,
        .catalogue = report->catalogue,
        .document = document,
    };

    memcpy(columns, layout_of(report).columns, layout.column_count * sizeof(*columns));
    columns[SECTION].optional = !report->names_section;
    return table_new(&layout, why);
}

struct player_columns {
    size_t number, name, rating, score;
};

static const struct player_columns first_player = {FIRST_NUMBER, FIRST, FIRST_RATING, FIRST_SCORE};
static const struct player_columns second_player = {SECOND_NUMBER, SECOND, SECOND_RATING,
                                                    SECOND_SCORE};

static void fill_player(const struct round_list *list, const struct player *player,
                        const struct player_columns *columns, bool shows_score, struct row *row)
{
    row_int(row, columns->number, player->number);
    row_string(row, columns->name, player->name);
    if (player->rating)
        row_int(row, columns->rating, player->rating);
    if (shows_score && row_wants(row, columns->score))
        row_decimal(row, columns->score, round_list_score(list, player), POINTS_DECIMALS);
}

static void fill_why_no_game(const struct round_list *list, const struct round_list_line *line,
                             struct row *row)
{
    static const struct message_code *const reasons[] = {
        [NO_GAME_WITHDRAWN] = MSG_PAIRINGS_WITHDRAWN,
        [NO_GAME_RESTS] = MSG_PAIRINGS_RESTS,
        [NO_GAME_ABSENT] = MSG_PAIRINGS_ABSENT,
    };
    enum no_game_reason reason = round_list_why_no_game(list, line);

    if (reason == NO_GAME_AS_ENTERED)
        row_message(row, SECOND, entry_kind_name(round_list_entry(list, line).kind));
    else
        row_message(row, SECOND, reasons[reason]);
}

static void fill_result(struct result_text result, const struct pairing_report *report,
                        struct row *row)
{
    if (result.is_adjourned && is_for_people(report))
        row_message(row, RESULT, MSG_PAIRINGS_ADJOURNED);
    else if (report->format == FORMAT_HTML)
        page_add_with_halves(row_cell(row, RESULT), slice_of(result.text));
    else
        row_string(row, RESULT, result.text);
}

static void fill_colour(enum seat seat, bool for_people, struct row *row)
{
    enum colour colour = seat == SEAT_WHITE ? WHITE : BLACK;

    if (seat != SEAT_NONE && for_people)
        row_message(row, COLOUR, colour_word(colour));
    else if (seat != SEAT_NONE)
        row_string(row, COLOUR, colour_name(colour));
}

static void fill_game(const struct round_list *list, const struct round_list_line *line,
                      bool for_people, struct row *row)
{
    bool by_names = list->order == LIST_BY_NAME;
    enum stage_kind kind = stages_get(&list->event->matches.stages, line->game.stage).kind;

    row_int(row, by_names ? NAMED_GAME : GAME, line->game_number);
    if (line->game.stage && for_people)
        row_message(row, by_names ? NAMED_STAGE : STAGE, stage_name(kind));
    else if (line->game.stage)
        row_string(row, by_names ? NAMED_STAGE : STAGE, stage_key(kind));
}

/* People are shown no board for a bye, but why there is no game; and scores only if they matter. */
static void fill_row(const struct round_list *list, const struct round_list_line *line,
                     const struct pairing_report *report, struct row *row)
{
    bool for_people = is_for_people(report);
    bool shows_scores = list->scores_matter || !for_people;

    row_string(row, SECTION, list->event->info[INFO_SECTION]);
    row_int(row, ROUND, list->round);
    if (line->board && (line->second || !for_people))
        row_int(row, BOARD, line->board);
    fill_player(list, line->first, &first_player, shows_scores, row);
    if (line->second)
        fill_player(list, line->second, &second_player, shows_scores, row);
    else if (for_people)
        fill_why_no_game(list, line, row);
    if (line->game_number)
        fill_game(list, line, for_people, row);
    if (row_wants(row, RESULT))
        fill_result(round_list_result(list, line), report, row);
    if (list->order == LIST_BY_NAME)
        fill_colour(round_list_entry(list, line).seat, for_people, row);
    if (!line->second)
        row_style(row, TEXT_FAINT);
}

static void fill_fixture(const struct round_list *list, const struct round_list_line *line,
                         struct row *row)
{
    struct fixture fixture =
        match_list_fixture(list->event->team_results->event, list->round, line->first->number);

    row_string(row, DATE, fixture.date ? fixture.date : "");
    row_string(row, VENUE, fixture.venue ? fixture.venue : "");
}

static void fill_match(const struct match_list *matches, const struct round_list_line *line,
                       struct row *row)
{
    for (const struct listed_board *b = matches->boards;
         b && b < matches->boards + matches->board_count; b++) {
        if (b->players[WHITE] != line->first && b->players[BLACK] != line->first)
            continue;

        enum colour first = b->players[WHITE] == line->first ? WHITE : BLACK;
        row_int(row, MATCH, b->match);
        row_int(row, MATCH_BOARD, b->board);
        row_string(row, FIRST_TEAM, b->teams[first]->name);
        row_string(row, SECOND_TEAM, b->teams[colour_other(first)]->name);
        return;
    }
}

void pairing_list_add_rows(const struct pairing_report *report, const struct round_list *list,
                           struct table *table, struct buffer *out)
{
    struct row *row = row_new(table);
    struct match_list matches = {0};

    if (report->team_view && list->order == LIST_BY_BOARD)
        out->failed |= !match_list_fill(&matches, report->team_view, list->round);
    for (size_t i = 0; row && i < list->line_count; i++) {
        fill_row(list, &list->lines[i], report, row);
        fill_match(&matches, &list->lines[i], row);
        if (list->event->team_results && list->order == LIST_BY_BOARD)
            fill_fixture(list, &list->lines[i], row);
        table_add_row(table, row, out);
    }
    out->failed |= !row;
    row_free(row);
    match_list_free(&matches);
}

void pairing_list_write_round(const struct round_list *list, const struct catalogue *catalogue,
                              struct buffer *out)
{
    const char *section = list->event->info[INFO_SECTION];
    int total = pairing_total_rounds(list->event);
    struct round_start_text start = round_start_text(event_round_start(list->event, list->round));

    if (*section)
        message_write(out, catalogue, MSG_PAIRINGS_SECTION, section);
    if (list->is_play_off)
        message_write(out, catalogue, MSG_PAIRINGS_PLAY_OFF);
    else if (total >= list->round)
        message_write(out, catalogue, MSG_PAIRINGS_ROUND_OF, list->round, total);
    else
        message_write(out, catalogue, MSG_PAIRINGS_ROUND, list->round);
    if (*start.text)
        message_write(out, catalogue, MSG_PAIRINGS_START, start.text);
}

void pairing_list_write_summary(const struct round_list *list, const struct catalogue *catalogue,
                                struct buffer *out)
{
    bool of_teams = list->event->team_results != NULL;

    if (list->matches && !list->is_play_off)
        message_write(out, catalogue, MSG_PAIRINGS_MATCHES_OF_GAMES, list->matches);
    message_write(out, catalogue, of_teams ? MSG_PAIRINGS_MATCHES : MSG_PAIRINGS_GAMES,
                  list->games);
    if (list->byes && list->byes_are_rests)
        message_write(out, catalogue, of_teams ? MSG_PAIRINGS_TEAMS_RESTING : MSG_PAIRINGS_RESTING,
                      list->byes);
    else if (list->byes)
        message_write(out, catalogue, MSG_PAIRINGS_BYES, list->byes);
    if (list->absent)
        message_write(out, catalogue, of_teams ? MSG_PAIRINGS_TEAMS_ABSENT : MSG_PAIRINGS_ABSENTEES,
                      list->absent);
    if (list->results_out && list->results_out < list->games)
        message_write(out, catalogue, MSG_PAIRINGS_RESULTS_OUT, list->results_out);
}
