#include "lib/pairing/round_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/paired_scores.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/systems.h"

bool round_list_numbers_games(const struct event *event)
{
    return event->matches.games > 1 || event->play_off_count > 0;
}

struct event_entry round_list_entry(const struct round_list *list,
                                    const struct round_list_line *line)
{
    if (!line->game_number)
        return event_entry(list->event, line->first->number, list->round);

    const struct event_game *game = &line->game.game;
    enum colour side = event_game_side(game, line->first->number);
    return (struct event_entry){
        .opponent = game->players[colour_other(side)],
        .board = line->board,
        .seat = event_game_seat(game, side),
        .kind = event_game_is_known(game) ? game->kinds[side] : ENTRY_PENDING,
    };
}

static bool add_line(struct round_list *list, struct round_list_line line)
{
    if (!ARRAY_RESERVE(list->lines, list->line_capacity, list->line_count + 1))
        return false;
    list->lines[list->line_count++] = line;
    return true;
}

/* A list by names has both sides of the game. */
static bool add_both_sides(struct round_list *list, struct round_list_line line)
{
    struct round_list_line reversed = line;

    reversed.first = line.second;
    reversed.second = line.first;
    return add_line(list, line) &&
           (!line.second || list->order != LIST_BY_NAME || add_line(list, reversed));
}

static bool add_games(struct round_list *list, int number, int player)
{
    const struct event *event = list->event;
    struct board_place at = {list->round, player};

    list->matches++;
    for (int i = 0, count = board_games_count(event, at); i < count; i++) {
        struct play_off_game game = board_games_get(event, at, i);

        list->games++;
        list->results_out += event_game_is_out(&game.game);
        if (!add_both_sides(list, (struct round_list_line){
                                      number, event_player(event, game.game.players[WHITE]),
                                      event_player(event, game.game.players[BLACK]), i + 1, game}))
            return false;
    }
    return true;
}

static bool add_board(struct round_list *list, struct board board)
{
    struct round_list_line line = {board.number, event_player(list->event, board.white),
                                   event_player(list->event, board.black)};

    if (line.second && round_list_numbers_games(list->event))
        return add_games(list, board.number, board.white);
    list->games += line.second != NULL;
    list->byes += line.second == NULL;
    list->results_out += round_list_entry(list, &line).kind == ENTRY_PENDING;
    return add_both_sides(list, line);
}

static bool add_boards(struct round_list *list)
{
    const struct play_off *play_off;
    size_t count;
    struct board *boards = event_boards(list->event, list->round, &count);
    bool added = boards != NULL;

    for (size_t i = 0; added && i < count; i++)
        added = add_board(list, boards[i]);
    free(boards);
    for (int board = 1; added && list->is_play_off &&
                        (play_off = event_play_off_on_board(list->event, list->round, board));
         board++)
        added = add_games(list, board, play_off->players[0]);
    return added;
}

static bool add_if_absent(struct round_list *list, const struct player *player)
{
    struct round_list_line line = {.first = player};
    struct event_entry entry = round_list_entry(list, &line);
    bool has_left = player->withdrawn_from && player->withdrawn_from < list->round;

    if (entry_was_paired(entry) || entry.board || has_left || player->stand_in)
        return true;
    list->absent++;
    return add_line(list, line);
}

static int compare_names(const void *left, const void *right)
{
    const struct round_list_line *a = left, *b = right;
    int order = player_names_compare(a->first->name, b->first->name);

    order = order ? order : a->first->number - b->first->number;
    return order ? order : a->game_number - b->game_number;
}

bool round_list_fill(struct round_list *list)
{
    const struct event *event = list->event;
    const struct pairing_system *system = pairing_system_of(event);

    list->is_play_off = list->round == event_play_off_round(event);
    list->byes_are_rests = system->cycles != 0;
    list->scores_matter = system->pairs_by_score && list->round > 1 && !list->is_play_off;
    if (!add_boards(list))
        return false;

    bool lists_absent = list->lists_absent && !system->eliminates && !event_is_for_teams(event) &&
                        !list->is_play_off;
    for (size_t i = 0; lists_absent && i < event->player_count; i++)
        if (!add_if_absent(list, &event->players[i]))
            return false;
    if (list->order == LIST_BY_NAME && list->lines)
        qsort(list->lines, list->line_count, sizeof(*list->lines), compare_names);
    return true;
}

void round_list_free(struct round_list *list)
{
    free(list->lines);
    list->lines = NULL;
    list->line_count = list->line_capacity = 0;
}

event_points round_list_score(const struct round_list *list, const struct player *player)
{
    if (list->event->team_results)
        return team_results_totals(list->event->team_results, player->number, list->round - 1)
            .primary;
    if (pairing_system_of(list->event)->pairs_by_score)
        return paired_scores_get(list->event, player, list->round);
    return event_score(list->event, player, list->round - 1);
}

struct result_text round_list_result(const struct round_list *list,
                                     const struct round_list_line *line)
{
    struct board board = {line->first->number, line->second ? line->second->number : 0};

    if (round_list_entry(list, line).seat == SEAT_BLACK)
        board = (struct board){board.black, board.white};
    if (line->game_number && !event_game_is_from_score(&line->game.game))
        return board_game_result_text(&line->game.game);
    if (line->game_number) {
        struct result_text score = {""};

        snprintf(score.text, sizeof(score.text), "(%.20s)",
                 board_result_text(list->event, list->round, board).text);
        return score;
    }
    if (list->event->team_results)
        return match_list_result(list->event->team_results, list->round, board);
    return board_result_text(list->event, list->round, board);
}

enum no_game_reason round_list_why_no_game(const struct round_list *list,
                                           const struct round_list_line *line)
{
    enum entry_kind kind = round_list_entry(list, line).kind;
    int withdrawn_from = line->first->withdrawn_from;

    if (kind != ENTRY_ZERO_BYE && kind != ENTRY_BLANK)
        return NO_GAME_AS_ENTERED;
    if (withdrawn_from && withdrawn_from <= list->round)
        return NO_GAME_WITHDRAWN;
    return list->byes_are_rests ? NO_GAME_RESTS : NO_GAME_ABSENT;
}
