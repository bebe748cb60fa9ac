#include "lib/pairing/round_list.h"

#include <stdlib.h>

#include "lib/event/paired_scores.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/systems.h"

struct event_entry round_list_entry(const struct round_list *list,
                                    const struct round_list_line *line)
{
    return event_entry(list->event, line->first->number, list->round);
}

static void add_board(struct round_list *list, int number, struct board board)
{
    struct round_list_line line = {number, event_player(list->event, board.white),
                                   event_player(list->event, board.black)};

    list->lines[list->line_count++] = line;
    if (line.second && list->order == LIST_BY_NAME)
        list->lines[list->line_count++] = (struct round_list_line){number, line.second, line.first};
    list->games += line.second != NULL;
    list->byes += line.second == NULL;
    list->results_out += round_list_entry(list, &line).kind == ENTRY_PENDING;
}

static void add_if_absent(struct round_list *list, const struct player *player)
{
    struct round_list_line line = {.first = player};
    struct event_entry entry = round_list_entry(list, &line);
    bool has_left = player->withdrawn_from && player->withdrawn_from < list->round;

    if (entry_was_paired(entry) || entry.board || has_left || player->stand_in)
        return;
    list->lines[list->line_count++] = line;
    list->absent++;
}

static int compare_names(const void *left, const void *right)
{
    const struct player *a = ((const struct round_list_line *)left)->first;
    const struct player *b = ((const struct round_list_line *)right)->first;
    int order = player_names_compare(a->name, b->name);

    return order ? order : a->number - b->number;
}

bool round_list_fill(struct round_list *list)
{
    const struct event *event = list->event;
    const struct pairing_system *system = pairing_system_of(event);
    size_t count;
    struct board *boards = event_boards(event, list->round, &count);

    list->byes_are_rests = system->cycles != 0;
    list->scores_matter = system->pairs_by_score && list->round > 1;
    list->lines = boards ? calloc(event->player_count + 1, sizeof(*list->lines)) : NULL;
    for (size_t i = 0; list->lines && i < count; i++)
        add_board(list, (int)i + 1, boards[i]);
    free(boards);
    if (!list->lines)
        return false;
    for (size_t i = 0; list->lists_absent && !system->eliminates && !event_is_for_teams(event) &&
                       i < event->player_count;
         i++)
        add_if_absent(list, &event->players[i]);
    if (list->order == LIST_BY_NAME)
        qsort(list->lines, list->line_count, sizeof(*list->lines), compare_names);
    return true;
}

void round_list_free(struct round_list *list)
{
    free(list->lines);
    list->lines = NULL;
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
