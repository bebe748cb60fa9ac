#include "formats/sheet/game_layout.h"

#include <stdio.h>

#include "lib/base/array.h"
#include "lib/event/match_rules.h"

/* Where a heading stands, from left to right. */
struct occurrences {
    size_t columns[SHEET_MAX_COLUMNS];
    size_t count;
};

static bool is_same_heading(const struct sheet_header *h, size_t a, size_t b)
{
    return heading_key(header_heading(h, a)) == heading_key(header_heading(h, b));
}

/* The columns before `end` with the heading that `role` is read from. The user's choices stand. */
static void find_occurrences(const struct sheet_header *h, enum column_role role, size_t end,
                             struct occurrences *out)
{
    out->count = 0;
    for (size_t column = 0; column < end && header_has(h, role); column++) {
        if (header_meaning(h, column) == role && !h->of[column].choice &&
            is_same_heading(h, column, h->columns[role]))
            out->columns[out->count++] = column;
    }
}

static bool has_results_for(const struct occurrences *names, const struct occurrences *results)
{
    /* Lists side by side also have a score for each name, but never both between the names. */
    if (names->count == 2 && results->count == 2)
        return names->columns[0] < results->columns[0] && results->columns[1] < names->columns[1];
    return results->count && names->count == 2 * results->count;
}

/* Lists side by side would not share one column for the round or the board. */
static bool has_one_round_or_board(const struct sheet_header *h)
{
    struct occurrences rounds, boards;

    find_occurrences(h, ROLE_ROUND, h->width, &rounds);
    find_occurrences(h, ROLE_BOARD, h->width, &boards);
    return rounds.count == 1 || boards.count == 1;
}

static void assign_players(struct sheet_header *h, size_t first, size_t second)
{
    header_assign(h, ROLE_WHITE, first);
    header_assign(h, ROLE_BLACK, second);
    h->kind = SHEET_GAMES;
}

static bool has_both(const struct sheet_header *h, enum column_role home)
{
    return header_has(h, home) && header_has(h, home + 1);
}

/* The teams stand in the players' place if the sheet has both. A fixture list has no results. */
static void recognise_home_and_away(struct sheet_header *h)
{
    static const enum column_role sides[] = {ROLE_HOME_TEAM, ROLE_HOME, ROLE_HOME_PLAYER,
                                             ROLE_WHITE_TEAM};

    for (size_t i = 0; i < ARRAY_LEN(sides) && h->kind == SHEET_UNKNOWN; i++)
        if (has_both(h, sides[i]))
            assign_players(h, h->columns[sides[i]], h->columns[sides[i] + 1]);
}

void game_layout_recognise(struct sheet_header *h)
{
    static const enum column_role name_roles[] = {ROLE_FULL_NAME, ROLE_LAST_NAME, ROLE_NAME};
    struct occurrences names, results;

    recognise_home_and_away(h);
    if (h->kind != SHEET_PLAYERS)
        return;
    find_occurrences(h, ROLE_RESULT, h->width, &results);
    if (header_has(h, ROLE_RESULT) && h->of[h->columns[ROLE_RESULT]].choice)
        results.columns[results.count++] = h->columns[ROLE_RESULT];
    for (size_t i = 0; i < ARRAY_LEN(name_roles); i++) {
        find_occurrences(h, name_roles[i], h->width, &names);
        if (has_results_for(&names, &results) || (names.count == 2 && has_one_round_or_board(h))) {
            assign_players(h, names.columns[0], names.columns[1]);
            return;
        }
    }
    if (header_has(h, ROLE_OPPONENT) && results.count == 1)
        h->kind = SHEET_GAMES;
}

static size_t player_column(const struct sheet_header *h, enum colour colour)
{
    return h->columns[header_has(h, ROLE_WHITE + colour) ? ROLE_WHITE + colour
                                                         : ROLE_WHITE_NUMBER + colour];
}

static size_t result_column(const struct sheet_header *h)
{
    return h->columns[header_has(h, ROLE_RESULT) ? ROLE_RESULT : ROLE_WHITE_SCORE];
}

/* Whether both players and the result stand again, `shift` columns further. */
static bool repeats_at(const struct sheet_header *h, size_t shift)
{
    const size_t columns[] = {player_column(h, WHITE), player_column(h, BLACK), result_column(h)};

    for (size_t i = 0; i < ARRAY_LEN(columns); i++) {
        if (!is_same_heading(h, columns[i], columns[i] + shift) ||
            h->of[columns[i] + shift].choice != h->of[columns[i]].choice)
            return false;
    }
    return true;
}

static bool is_in_every_table(const struct sheet_header *h, const size_t *shifts, size_t count,
                              size_t column)
{
    for (size_t i = 1; i < count; i++) {
        if (column + shifts[i] >= h->width || !is_same_heading(h, column, column + shifts[i]))
            return false;
    }
    return true;
}

/* Whether players and a result stand from column `from` on. */
static bool has_games_from(const struct sheet_header *h, size_t from)
{
    enum column_role white = header_meaning(h, player_column(h, WHITE));
    enum column_role black = header_meaning(h, player_column(h, BLACK));
    bool has_white = false, has_black = false, has_result = false;

    for (size_t column = from; column < h->width; column++) {
        has_white |= header_meaning(h, column) == white;
        has_black |= header_meaning(h, column) == black;
        has_result |= header_meaning(h, column) == header_meaning(h, result_column(h));
    }
    return has_white && has_black && has_result;
}

static void find_tables(const struct sheet_header *h, struct game_layout *layout)
{
    size_t white = player_column(h, WHITE), black = player_column(h, BLACK);
    size_t first = MIN(MIN(white, black), result_column(h));
    size_t end = MAX(MAX(white, black), result_column(h)) + 1;
    size_t shifts[MAX_TABLES_ABREAST] = {0}, count = 1, room = h->width;

    for (size_t shift = 1; end + shift <= h->width && count < MAX_TABLES_ABREAST; shift++) {
        if (shift - shifts[count - 1] < end - first || !repeats_at(h, shift))
            continue;
        room = MIN(room, shift - shifts[count - 1]);
        shifts[count++] = shift;
    }
    if (has_games_from(h, end + shifts[count - 1]))
        layout->fault = GAME_LAYOUT_UNLIKE_TABLES;
    if (count == 1)
        return;
    for (size_t column = first; column < end; column++) {
        if (!is_in_every_table(h, shifts, count, column))
            layout->fault = GAME_LAYOUT_UNLIKE_TABLES;
    }
    while (first > 0 && end - first < room && is_in_every_table(h, shifts, count, first - 1))
        first--;
    while (end - first < room && is_in_every_table(h, shifts, count, end))
        end++;
    for (size_t i = 0; i < count; i++)
        layout->starts[i] = first + shifts[i];
    layout->table_count = count;
    layout->width = end - first;
}

struct side_search {
    struct sheet_header *header;
    size_t end; /* of the first table */
    enum colour left;
};

/* If the heading of `general` stands twice, makes it `white_role` and the role after that. */
static bool share_out(const struct side_search *search, enum column_role general,
                      enum column_role white_role)
{
    struct sheet_header *h = search->header;
    struct occurrences found;

    find_occurrences(h, general, search->end, &found);

    /* Of three numbers, the first counts the boards. */
    size_t skipped = general == ROLE_NUMBER && found.count == 3;
    if (found.count - skipped != 2 || header_has(h, white_role) || header_has(h, white_role + 1))
        return false;
    header_assign(h, search->left == WHITE ? white_role : white_role + 1, found.columns[skipped]);
    header_assign(h, search->left == WHITE ? white_role + 1 : white_role,
                  found.columns[skipped + 1]);
    return true;
}

static void find_sides(const struct side_search *search, bool takes_any_id,
                       struct game_layout *layout)
{
    static const enum column_role details[][2] = {
        {ROLE_RATING, ROLE_WHITE_RATING},
        {ROLE_FIDE_RATING, ROLE_WHITE_RATING},
        {ROLE_NATIONAL_RATING, ROLE_WHITE_RATING},
        {ROLE_FIDE_ID, ROLE_WHITE_ID},
        {ROLE_TITLE, ROLE_WHITE_TITLE},
        {ROLE_FEDERATION, ROLE_WHITE_FEDERATION},
        {ROLE_CLUB, ROLE_WHITE_TEAM},
        {ROLE_FIRST_NAME, ROLE_WHITE_FIRST_NAME},
    };
    struct sheet_header *h = search->header;
    struct occurrences points;

    for (size_t i = 0; i < ARRAY_LEN(details); i++)
        share_out(search, details[i][0], details[i][1]);
    if (takes_any_id)
        share_out(search, ROLE_ID, ROLE_WHITE_ID);
    if (header_meaning(h, h->columns[ROLE_WHITE]) == ROLE_LAST_NAME)
        share_out(search, ROLE_NAME, ROLE_WHITE_FIRST_NAME);
    layout->has_side_numbers = share_out(search, ROLE_STARTING_NUMBER, ROLE_WHITE_NUMBER) ||
                               share_out(search, ROLE_NUMBER, ROLE_WHITE_NUMBER);
    share_out(search, ROLE_RESULT, ROLE_WHITE_SCORE);
    find_occurrences(h, ROLE_POINTS, search->end, &points);
    layout->is_pairing_page = points.count == 2;
}

static void find_title_columns(struct sheet_header *h, struct game_layout *layout)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        size_t name = h->columns[ROLE_WHITE + colour];

        if (name == 0 || name == NO_COLUMN || header_has(h, ROLE_WHITE_TITLE + colour) ||
            header_heading(h, name - 1).len || h->of[name - 1].choice)
            return;
    }
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        layout->title_columns[colour] = h->columns[ROLE_WHITE + colour] - 1;
        header_account_for(h, layout->title_columns[colour]);
    }
}

static enum colour_evidence colour_evidence_of(const struct sheet_header *h)
{
    enum column_role white = header_meaning(h, player_column(h, WHITE));

    if (white == ROLE_WHITE || white == ROLE_WHITE_NUMBER)
        return COLOURS_HEADED;
    return white == ROLE_HOME || white == ROLE_HOME_TEAM || white == ROLE_HOME_PLAYER
               ? COLOURS_UNKNOWN
               : COLOURS_BY_PLACE;
}

/* A heading that spans "1", "-" and "0" is saved above the first of them, or above each. */
static void find_result_spill(struct sheet_header *h, struct game_layout *layout)
{
    size_t result = h->columns[ROLE_RESULT];
    size_t end = MIN(result + 1 + MAX_RESULT_SPILL, layout->starts[0] + layout->width);

    for (size_t column = result + 1; column < MIN(end, (size_t)SHEET_MAX_COLUMNS); column++) {
        struct slice heading = header_heading(h, column);

        if (h->of[column].choice ||
            (heading.len && !slice_is(heading, "-") && !slice_is(heading, ":") &&
             !is_same_heading(h, column, result)))
            return;
        header_account_for(h, column);
        layout->result_spill++;
    }
}

static void leave_unread(struct sheet_header *h, enum column_role white_role)
{
    h->columns[white_role] = h->columns[white_role + 1] = NO_COLUMN;
}

/* A pairing list's "White points" and "White score" are those before the round. */
static void leave_running_scores_unread(struct sheet_header *h, const struct game_layout *layout)
{
    size_t points = h->columns[ROLE_WHITE_POINTS];

    if (points != NO_COLUMN && points < result_column(h) && !h->of[points].choice)
        leave_unread(h, ROLE_WHITE_POINTS);
    if (header_has(h, ROLE_RESULT) && !layout->is_swiss_manager)
        leave_unread(h, ROLE_WHITE_SCORE);
}

/* Leaves the roles of the home and the away player only to a league's sheet. */
static void find_league_columns(struct sheet_header *h, struct game_layout *layout)
{
    enum column_role first = header_meaning(h, player_column(h, WHITE));

    if (first == ROLE_HOME_TEAM && !has_both(h, ROLE_HOME_PLAYER) && has_both(h, ROLE_HOME)) {
        header_assign(h, ROLE_HOME_PLAYER, h->columns[ROLE_HOME]);
        header_assign(h, ROLE_AWAY_PLAYER, h->columns[ROLE_AWAY]);
    }
    layout->names_home = first == ROLE_HOME || first == ROLE_HOME_TEAM;
    layout->is_league = first == ROLE_HOME_TEAM || first == ROLE_WHITE_TEAM ||
                        (first == ROLE_HOME && has_both(h, ROLE_HOME_PLAYER));
    for (enum column_role role = ROLE_HOME; role <= ROLE_AWAY_PLAYER; role++)
        if (role < ROLE_HOME_PLAYER || !layout->is_league)
            h->columns[role] = NO_COLUMN;
}

/* Whether the heading is that of the second game, with `number` in place of its 2. */
static bool heads_game(const struct sheet_header *h, size_t column, size_t number)
{
    struct slice rest = header_heading(h, h->columns[ROLE_SECOND_GAME]);
    struct slice front = slice_run(&rest, ascii_is_digit, false);
    char expected[MAX_HEADER_TEXT_BYTES];

    slice_run(&rest, ascii_is_digit, true);
    snprintf(expected, sizeof(expected), "%.*s%zu%.*s", SLICE_ARG(front), number, SLICE_ARG(rest));
    return heading_key(header_heading(h, column)) == heading_key(slice_of(expected));
}

/* Without a column for their sum, the first game stands in as the result. */
static void find_game_columns(struct sheet_header *h, struct game_layout *layout)
{
    size_t second = h->columns[ROLE_SECOND_GAME];

    if (!has_both(h, ROLE_FIRST_GAME) || layout->is_league) {
        leave_unread(h, ROLE_FIRST_GAME);
        return;
    }
    for (layout->game_columns = 2;
         layout->game_columns < MATCH_MAX_GAMES &&
         heads_game(h, second + layout->game_columns - 1, layout->game_columns + 1);
         layout->game_columns++)
        header_account_for(h, second + layout->game_columns - 1);
    for (size_t column = 0; column < h->width && !header_has(h, ROLE_RESULT); column++)
        if (!h->of[column].choice && heading_is_one_of(header_heading(h, column), SUM_WORDS))
            header_assign(h, ROLE_RESULT, column);
    if (!header_has(h, ROLE_RESULT))
        h->columns[ROLE_RESULT] = h->columns[ROLE_FIRST_GAME];
}

struct game_layout game_layout_arrange(struct sheet_header *h, bool takes_any_id,
                                       bool expects_matches)
{
    struct game_layout layout = {
        .table_count = 1, .width = SHEET_MAX_COLUMNS, .title_columns = {NO_COLUMN, NO_COLUMN}};

    if (player_column(h, WHITE) == NO_COLUMN || player_column(h, BLACK) == NO_COLUMN) {
        layout.fault = GAME_LAYOUT_NO_COLOURS;
        return layout;
    }
    find_league_columns(h, &layout);
    find_game_columns(h, &layout);
    if (!layout.is_league && !(layout.names_home && expects_matches) &&
        !header_has(h, ROLE_RESULT) &&
        !(header_has(h, ROLE_WHITE_SCORE) && header_has(h, ROLE_BLACK_SCORE)))
        layout.fault = GAME_LAYOUT_NO_RESULT;
    if (layout.fault || header_is_ours(h))
        return layout;
    h->columns[ROLE_OPPONENT] = NO_COLUMN;
    find_tables(h, &layout);
    layout.is_swiss_manager =
        heading_is_one_of(header_heading(h, h->columns[ROLE_WHITE_NUMBER]), "NrW");
    leave_running_scores_unread(h, &layout);

    const struct side_search search = {h, MIN(h->width, layout.starts[0] + layout.width),
                                       player_column(h, WHITE) < player_column(h, BLACK) ? WHITE
                                                                                         : BLACK};
    find_sides(&search, takes_any_id, &layout);
    find_title_columns(h, &layout);
    if (header_has(h, ROLE_RESULT))
        find_result_spill(h, &layout);
    layout.has_match_scores =
        heading_is_one_of(header_heading(h, h->columns[ROLE_RESULT]), MATCH_SCORE_HEADINGS);
    layout.colours = colour_evidence_of(h);
    if (layout.colours == COLOURS_HEADED || layout.is_league)
        h->columns[ROLE_COLOUR] = NO_COLUMN;
    layout.has_result_after_black = player_column(h, BLACK) < h->columns[ROLE_RESULT] &&
                                    h->columns[ROLE_RESULT] < player_column(h, WHITE);
    return layout;
}
