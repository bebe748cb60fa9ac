#include "formats/pairing/wall.h"

#include <stdlib.h>

#include "lib/base/colour.h"
#include "lib/event/pairing/next.h"

static const struct column by_board[WALL_COLOUR] = {
    [WALL_ROUND] = {"round", COLUMN_NUMBER, false, "Round"},
    [WALL_BOARD] = {"board", COLUMN_NUMBER, false, "Board"},
    [WALL_FIRST_NO] = {"white_no", COLUMN_NUMBER, false, "No"},
    [WALL_FIRST] = {"white", COLUMN_TEXT, false, "White"},
    [WALL_SECOND_NO] = {"black_no", COLUMN_NUMBER, false, "No"},
    [WALL_SECOND] = {"black", COLUMN_TEXT, false, "Black"},
    [WALL_RESULT] = {"result", COLUMN_TEXT, true, "Result"},
    [WALL_FIRST_RATING] = {"white_rating", COLUMN_NUMBER, true, "Rating"},
    [WALL_FIRST_POINTS] = {"white_score", COLUMN_NUMBER, true, "Pts"},
    [WALL_SECOND_RATING] = {"black_rating", COLUMN_NUMBER, true, "Rating"},
    [WALL_SECOND_POINTS] = {"black_score", COLUMN_NUMBER, true, "Pts"},
};

static const struct column by_name[WALL_COLUMN_COUNT] = {
    [WALL_ROUND] = {"round", COLUMN_NUMBER, false, "Round"},
    [WALL_BOARD] = {"board", COLUMN_NUMBER, false, "Board"},
    [WALL_FIRST_NO] = {"no", COLUMN_NUMBER, false, "No"},
    [WALL_FIRST] = {"name", COLUMN_TEXT, false, "Name"},
    [WALL_SECOND_NO] = {"opponent_no", COLUMN_NUMBER, false, "No"},
    [WALL_SECOND] = {"opponent", COLUMN_TEXT, false, "Opponent"},
    [WALL_RESULT] = {"result", COLUMN_TEXT, true, "Result"},
    [WALL_FIRST_RATING] = {"rating", COLUMN_NUMBER, true, "Rating"},
    [WALL_FIRST_POINTS] = {"score", COLUMN_NUMBER, true, "Pts"},
    [WALL_SECOND_RATING] = {"opponent_rating", COLUMN_NUMBER, true, "Rating"},
    [WALL_SECOND_POINTS] = {"opponent_score", COLUMN_NUMBER, true, "Pts"},
    [WALL_COLOUR] = {"colour", COLUMN_TEXT, false, "Colour"},
};

struct wall_layout wall_layout(enum wall_order order)
{
    if (order == WALL_BY_NAME)
        return (struct wall_layout){by_name, WALL_COLUMN_COUNT,
                                    "name,no,score,board,colour,opponent,opponent_no"};
    return (struct wall_layout){by_board, WALL_COLOUR,
                                "board,white_no,white,white_rating,white_score,result,"
                                "black_no,black,black_rating,black_score"};
}

static void add_board(struct wall *wall, int number, struct board board)
{
    const struct event_player *white = event_player(wall->event, board.white);
    const struct event_player *black = event_player(wall->event, board.black);

    wall->lines[wall->line_count++] = (struct wall_line){number, white, black};
    if (black && wall->order == WALL_BY_NAME)
        wall->lines[wall->line_count++] = (struct wall_line){number, black, white};
    wall->games += black != NULL;
    wall->byes += black == NULL;
    wall->results_out += event_entry(white, wall->round).kind == ENTRY_PENDING;
}

/* Those who have left, or are knocked out, are not looked for on the wall. */
static bool is_missed(const struct wall *wall, const struct event_player *player)
{
    struct event_entry entry = event_entry(player, wall->round);
    bool has_left = player->withdrawn_from && player->withdrawn_from < wall->round;

    return !entry_was_paired(entry) && !entry.board && !has_left && !player->stand_in &&
           wall->event->system != SYSTEM_KNOCKOUT;
}

static int compare_names(const void *left, const void *right)
{
    const struct event_player *a = ((const struct wall_line *)left)->first;
    const struct event_player *b = ((const struct wall_line *)right)->first;
    int order = player_names_compare(a->name, b->name);

    return order ? order : a->number - b->number;
}

bool wall_fill(struct wall *wall)
{
    const struct event *event = wall->event;
    size_t count;
    struct board *boards = event_boards(event, wall->round, &count);

    wall->lines = boards ? calloc(event->player_count + 1, sizeof(*wall->lines)) : NULL;
    for (size_t i = 0; wall->lines && i < count; i++)
        add_board(wall, (int)i + 1, boards[i]);
    free(boards);
    if (!wall->lines)
        return false;
    for (size_t i = 0; wall->for_people && i < event->player_count; i++) {
        if (is_missed(wall, &event->players[i])) {
            wall->lines[wall->line_count++] = (struct wall_line){0, &event->players[i], NULL};
            wall->absent++;
        }
    }
    if (wall->order == WALL_BY_NAME)
        qsort(wall->lines, wall->line_count, sizeof(*wall->lines), compare_names);
    return true;
}

void wall_free(struct wall *wall)
{
    free(wall->lines);
    wall->lines = NULL;
}

static const char *why_no_game(const struct wall *wall, const struct event_player *player)
{
    struct event_entry entry = event_entry(player, wall->round);

    if (entry.kind != ENTRY_ZERO_BYE && entry.kind != ENTRY_BLANK)
        return entry_kind_name(entry.kind);
    if (player->withdrawn_from && player->withdrawn_from <= wall->round)
        return "withdrawn";
    return event_is_round_robin(wall->event) ? "rests" : "absent";
}

static void add_known(struct buffer *out, int number)
{
    if (number)
        buffer_add_int(out, number);
}

/* The score that the round was paired by, which only in a Swiss tells the reader anything. */
static void add_score(const struct wall *wall, const struct event_player *player,
                      struct buffer *out)
{
    const struct event *event = wall->event;
    bool is_swiss = event_is_swiss(event);

    if (!player || (wall->for_people && (wall->round == 1 || !is_swiss)))
        return;

    event_points score = is_swiss ? event_pairing_score(event, player, wall->round - 1)
                                  : event_score(event, player, wall->round - 1);
    buffer_add_string(out, event_points_text(score).text);
}

static void add_result(const struct wall *wall, const struct wall_line *line, struct buffer *out)
{
    struct board board = {line->first->number, line->second ? line->second->number : 0};

    if (event_entry(line->first, wall->round).seat == SEAT_BLACK)
        board = (struct board){board.black, board.white};
    buffer_add_string(out, board_result(wall->event, wall->round, board).text);
}

static void add_colour(const struct wall *wall, enum seat seat, struct buffer *out)
{
    enum colour colour = seat == SEAT_WHITE ? WHITE : BLACK;

    if (seat)
        buffer_add_string(out, wall->for_people ? colour_title(colour) : colour_name(colour));
}

void wall_add_cell(const struct wall *wall, const struct wall_line *line, enum wall_column column,
                   struct buffer *out)
{
    const struct event_player *first = line->first, *second = line->second;

    switch (column) {
    case WALL_ROUND:
        buffer_add_int(out, wall->round);
        break;
    case WALL_BOARD:
        add_known(out, second || !wall->for_people ? line->board : 0);
        break;
    case WALL_FIRST_NO:
        buffer_add_int(out, first->number);
        break;
    case WALL_FIRST:
        buffer_add_string(out, first->name);
        break;
    case WALL_SECOND_NO:
        add_known(out, second ? second->number : 0);
        break;
    case WALL_SECOND:
        if (second || wall->for_people)
            buffer_add_string(out, second ? second->name : why_no_game(wall, first));
        break;
    case WALL_RESULT:
        add_result(wall, line, out);
        break;
    case WALL_FIRST_RATING:
        add_known(out, first->rating);
        break;
    case WALL_SECOND_RATING:
        add_known(out, second ? second->rating : 0);
        break;
    case WALL_FIRST_POINTS:
    case WALL_SECOND_POINTS:
        add_score(wall, column == WALL_FIRST_POINTS ? first : second, out);
        break;
    case WALL_COLOUR:
    case WALL_COLUMN_COUNT:
        add_colour(wall, event_entry(first, wall->round).seat, out);
        break;
    }
}

void wall_feed(const struct wall *wall, struct table *table, struct buffer *out)
{
    size_t column_count = wall_layout(wall->order).column_count;
    struct row *row = row_new(table);
    struct buffer lines = {0};

    for (size_t i = 0; row && i < wall->line_count; i++) {
        for (size_t column = 0; column < column_count; column++)
            if (row_wants(row, column))
                wall_add_cell(wall, &wall->lines[i], (enum wall_column)column,
                              row_cell(row, column));
        if (!wall->lines[i].second)
            row_tint(row, TINT_FAINT);
        row_end(row, &lines);
    }
    table_feed(table, buffer_slice(&lines), out);
    out->failed |= !row || lines.failed;
    buffer_free(&lines);
    row_free(row);
}

void wall_add_round(const struct wall *wall, struct buffer *out)
{
    int total = pairing_total_rounds(wall->event);

    buffer_printf(out, "Round %d", wall->round);
    if (total >= wall->round)
        buffer_printf(out, " of %d", total);
}

static void add_part(struct buffer *out, const char *mark, size_t count, const char *one,
                     const char *many)
{
    if (count == 0)
        return;
    buffer_add_string(out, mark);
    style_add_count(out, count, one, many);
}

void wall_add_summary(const struct wall *wall, struct buffer *out)
{
    style_add_count(out, wall->games, "game", "games");
    if (event_is_round_robin(wall->event))
        add_part(out, ", ", wall->byes, "player rests", "players rest");
    else
        add_part(out, ", ", wall->byes, "bye", "byes");
    add_part(out, ", ", wall->absent, "player absent", "players absent");
    if (wall->results_out < wall->games)
        add_part(out, "; ", wall->results_out, "result to come", "results to come");
}

void wall_write_text(const struct wall *wall, struct table *table, bool colour, struct buffer *out)
{
    const char *name = wall->event->info[INFO_NAME];
    struct buffer title = {0};

    if (*name)
        buffer_printf(&title, "%s – ", name);
    wall_add_round(wall, &title);
    style_add(out, colour, TINT_STRONG, buffer_slice(&title));
    buffer_add_string(out, "\n\n");
    wall_feed(wall, table, out);
    table_finish(table, out);
    buffer_add_char(out, '\n');
    wall_add_summary(wall, out);
    buffer_add_char(out, '\n');
    out->failed |= title.failed;
    buffer_free(&title);
}
