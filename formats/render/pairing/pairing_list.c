#include "formats/render/pairing/pairing_list.h"

#include <stdlib.h>

#include "lib/base/colour.h"
#include "lib/pairing/pairing.h"

static const struct column by_board[LIST_COLOUR] = {
    [LIST_ROUND] = {"round", COLUMN_NUMBER, false, "Round"},
    [LIST_BOARD] = {"board", COLUMN_NUMBER, false, "Board"},
    [LIST_FIRST_NO] = {"white_no", COLUMN_NUMBER, false, "No"},
    [LIST_FIRST] = {"white", COLUMN_TEXT, false, "White"},
    [LIST_SECOND_NO] = {"black_no", COLUMN_NUMBER, false, "No"},
    [LIST_SECOND] = {"black", COLUMN_TEXT, false, "Black"},
    [LIST_RESULT] = {"result", COLUMN_TEXT, true, "Result"},
    [LIST_FIRST_RATING] = {"white_rating", COLUMN_NUMBER, true, "Rating"},
    [LIST_FIRST_POINTS] = {"white_score", COLUMN_NUMBER, true, "Pts"},
    [LIST_SECOND_RATING] = {"black_rating", COLUMN_NUMBER, true, "Rating"},
    [LIST_SECOND_POINTS] = {"black_score", COLUMN_NUMBER, true, "Pts"},
};

static const struct column by_name[LIST_COLUMN_COUNT] = {
    [LIST_ROUND] = {"round", COLUMN_NUMBER, false, "Round"},
    [LIST_BOARD] = {"board", COLUMN_NUMBER, false, "Board"},
    [LIST_FIRST_NO] = {"no", COLUMN_NUMBER, false, "No"},
    [LIST_FIRST] = {"name", COLUMN_TEXT, false, "Name"},
    [LIST_SECOND_NO] = {"opponent_no", COLUMN_NUMBER, false, "No"},
    [LIST_SECOND] = {"opponent", COLUMN_TEXT, false, "Opponent"},
    [LIST_RESULT] = {"result", COLUMN_TEXT, true, "Result"},
    [LIST_FIRST_RATING] = {"rating", COLUMN_NUMBER, true, "Rating"},
    [LIST_FIRST_POINTS] = {"score", COLUMN_NUMBER, true, "Pts"},
    [LIST_SECOND_RATING] = {"opponent_rating", COLUMN_NUMBER, true, "Rating"},
    [LIST_SECOND_POINTS] = {"opponent_score", COLUMN_NUMBER, true, "Pts"},
    [LIST_COLOUR] = {"colour", COLUMN_TEXT, false, "Colour"},
};

struct pairing_list_layout pairing_list_layout(enum pairing_list_order order)
{
    if (order == LIST_BY_NAME)
        return (struct pairing_list_layout){by_name, LIST_COLUMN_COUNT,
                                            "name,no,score,board,colour,opponent,opponent_no"};
    return (struct pairing_list_layout){by_board, LIST_COLOUR,
                                        "board,white_no,white,white_rating,white_score,result,"
                                        "black_no,black,black_rating,black_score"};
}

static void add_board(struct pairing_list *list, int number, struct board board)
{
    const struct player *white = event_player(list->event, board.white);
    const struct player *black = event_player(list->event, board.black);

    list->lines[list->line_count++] = (struct pairing_list_line){number, white, black};
    if (black && list->order == LIST_BY_NAME)
        list->lines[list->line_count++] = (struct pairing_list_line){number, black, white};
    list->games += black != NULL;
    list->byes += black == NULL;
    list->results_out += event_entry(white, list->round).kind == ENTRY_PENDING;
}

/* Those who have left, or are knocked out, are not looked for on the wall. */
static bool is_missed(const struct pairing_list *list, const struct player *player)
{
    struct event_entry entry = event_entry(player, list->round);
    bool has_left = player->withdrawn_from && player->withdrawn_from < list->round;

    return !entry_was_paired(entry) && !entry.board && !has_left && !player->stand_in &&
           !pairing_system_of(list->event)->eliminates;
}

static int compare_names(const void *left, const void *right)
{
    const struct player *a = ((const struct pairing_list_line *)left)->first;
    const struct player *b = ((const struct pairing_list_line *)right)->first;
    int order = player_names_compare(a->name, b->name);

    return order ? order : a->number - b->number;
}

bool pairing_list_fill(struct pairing_list *list)
{
    const struct event *event = list->event;
    size_t count;
    struct board *boards = event_boards(event, list->round, &count);

    list->lines = boards ? calloc(event->player_count + 1, sizeof(*list->lines)) : NULL;
    for (size_t i = 0; list->lines && i < count; i++)
        add_board(list, (int)i + 1, boards[i]);
    free(boards);
    if (!list->lines)
        return false;
    for (size_t i = 0; list->for_people && i < event->player_count; i++) {
        if (is_missed(list, &event->players[i])) {
            list->lines[list->line_count++] =
                (struct pairing_list_line){0, &event->players[i], NULL};
            list->absent++;
        }
    }
    if (list->order == LIST_BY_NAME)
        qsort(list->lines, list->line_count, sizeof(*list->lines), compare_names);
    return true;
}

void pairing_list_free(struct pairing_list *list)
{
    free(list->lines);
    list->lines = NULL;
}

static const char *why_no_game(const struct pairing_list *list, const struct player *player)
{
    struct event_entry entry = event_entry(player, list->round);

    if (entry.kind != ENTRY_ZERO_BYE && entry.kind != ENTRY_BLANK)
        return entry_kind_name(entry.kind);
    if (player->withdrawn_from && player->withdrawn_from <= list->round)
        return "withdrawn";
    return pairing_system_of(list->event)->cycles ? "rests" : "absent";
}

static void add_known(struct buffer *out, int number)
{
    if (number)
        buffer_add_int(out, number);
}

/* The score that the round was paired by, which only in a Swiss tells the reader anything. */
static void add_score(const struct pairing_list *list, const struct player *player,
                      struct buffer *out)
{
    const struct event *event = list->event;
    bool by_score = pairing_system_of(event)->pairs_by_score;

    if (!player || (list->for_people && (list->round == 1 || !by_score)))
        return;

    event_points score = by_score ? event_pairing_score(event, player, list->round - 1)
                                  : event_score(event, player, list->round - 1);
    buffer_add_string(out, event_points_text(score).text);
}

static void add_result(const struct pairing_list *list, const struct pairing_list_line *line,
                       struct buffer *out)
{
    struct board board = {line->first->number, line->second ? line->second->number : 0};

    if (event_entry(line->first, list->round).seat == SEAT_BLACK)
        board = (struct board){board.black, board.white};
    buffer_add_string(out, board_result(list->event, list->round, board).text);
}

static void add_colour(const struct pairing_list *list, enum seat seat, struct buffer *out)
{
    enum colour colour = seat == SEAT_WHITE ? WHITE : BLACK;

    if (seat)
        buffer_add_string(out, list->for_people ? colour_title(colour) : colour_name(colour));
}

void pairing_list_add_cell(const struct pairing_list *list, const struct pairing_list_line *line,
                           enum pairing_list_column column, struct buffer *out)
{
    const struct player *first = line->first, *second = line->second;

    switch (column) {
    case LIST_ROUND:
        buffer_add_int(out, list->round);
        break;
    case LIST_BOARD:
        add_known(out, second || !list->for_people ? line->board : 0);
        break;
    case LIST_FIRST_NO:
        buffer_add_int(out, first->number);
        break;
    case LIST_FIRST:
        buffer_add_string(out, first->name);
        break;
    case LIST_SECOND_NO:
        add_known(out, second ? second->number : 0);
        break;
    case LIST_SECOND:
        if (second || list->for_people)
            buffer_add_string(out, second ? second->name : why_no_game(list, first));
        break;
    case LIST_RESULT:
        add_result(list, line, out);
        break;
    case LIST_FIRST_RATING:
        add_known(out, first->rating);
        break;
    case LIST_SECOND_RATING:
        add_known(out, second ? second->rating : 0);
        break;
    case LIST_FIRST_POINTS:
    case LIST_SECOND_POINTS:
        add_score(list, column == LIST_FIRST_POINTS ? first : second, out);
        break;
    case LIST_COLOUR:
    case LIST_COLUMN_COUNT:
        add_colour(list, event_entry(first, list->round).seat, out);
        break;
    }
}

void pairing_list_feed(const struct pairing_list *list, struct table *table, struct buffer *out)
{
    size_t column_count = pairing_list_layout(list->order).column_count;
    struct row *row = row_new(table);
    struct buffer lines = {0};

    for (size_t i = 0; row && i < list->line_count; i++) {
        for (size_t column = 0; column < column_count; column++)
            if (row_wants(row, column))
                pairing_list_add_cell(list, &list->lines[i], (enum pairing_list_column)column,
                                      row_cell(row, column));
        if (!list->lines[i].second)
            row_style(row, TEXT_FAINT);
        row_end(row, &lines);
    }
    table_feed(table, buffer_slice(&lines), out);
    out->failed |= !row || lines.failed;
    buffer_free(&lines);
    row_free(row);
}

void pairing_list_add_round(const struct pairing_list *list, struct buffer *out)
{
    int total = pairing_total_rounds(list->event);

    buffer_printf(out, "Round %d", list->round);
    if (total >= list->round)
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

void pairing_list_add_summary(const struct pairing_list *list, struct buffer *out)
{
    style_add_count(out, list->games, "game", "games");
    if (pairing_system_of(list->event)->cycles)
        add_part(out, ", ", list->byes, "player rests", "players rest");
    else
        add_part(out, ", ", list->byes, "bye", "byes");
    add_part(out, ", ", list->absent, "player absent", "players absent");
    if (list->results_out < list->games)
        add_part(out, "; ", list->results_out, "result to come", "results to come");
}

void pairing_list_write_text(const struct pairing_list *list, struct table *table, bool colour,
                             struct buffer *out)
{
    const char *name = list->event->info[INFO_NAME];
    struct buffer title = {0};

    if (*name)
        buffer_printf(&title, "%s – ", name);
    pairing_list_add_round(list, &title);
    style_add(out, colour, TEXT_STRONG, buffer_slice(&title));
    buffer_add_string(out, "\n\n");
    pairing_list_feed(list, table, out);
    table_finish(table, out);
    buffer_add_char(out, '\n');
    pairing_list_add_summary(list, out);
    buffer_add_char(out, '\n');
    out->failed |= title.failed;
    buffer_free(&title);
}
