#include "lib/event/boards.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/event/board_numbers.h"

struct board_sort_key {
    struct board board;
    int published;
    event_points top, other;
    int top_order;
};

static int compare_keys(const void *left, const void *right)
{
    const struct board_sort_key *a = left, *b = right;

    if (!a->board.black != !b->board.black)
        return a->board.black ? -1 : 1;
    if (a->published != b->published)
        return a->published < b->published ? -1 : 1;
    if (a->top != b->top)
        return a->top > b->top ? -1 : 1;
    if (a->other != b->other)
        return a->other > b->other ? -1 : 1;
    return a->top_order - b->top_order;
}

static void add_scores(const struct event *event, int round, struct board_sort_key *key)
{
    const struct player *white = event_player(event, key->board.white);
    const struct player *black = key->board.black ? event_player(event, key->board.black) : white;
    event_points w = event_pairing_score(event, white, round - 1);
    event_points b = event_pairing_score(event, black, round - 1);
    int white_order = event_order(event, white), black_order = event_order(event, black);
    bool white_leads = w > b || (w == b && white_order < black_order);

    key->top = white_leads ? w : b;
    key->other = white_leads ? b : w;
    key->top_order = white_leads ? white_order : black_order;
}

static bool has_ties(const struct board_sort_key *keys, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (compare_keys(&keys[i - 1], &keys[i]) == 0)
            return true;
    return false;
}

/* Scores take long to add up, so they are left out where the published numbers decide. */
static bool sort(const struct event *event, int round, struct board *boards, size_t count,
                 bool as_published)
{
    struct board_sort_key *keys = calloc(count + 1, sizeof(*keys));
    size_t unnumbered = 0;

    if (!keys)
        return false;
    for (size_t i = 0; i < count; i++) {
        int published = as_published ? event_entry(event, boards[i].white, round).board : 0;

        keys[i] = (struct board_sort_key){boards[i], published ? published : INT_MAX};
        unnumbered += !published;
    }
    if (unnumbered <= 1)
        qsort(keys, count, sizeof(*keys), compare_keys);
    if (unnumbered > 1 || has_ties(keys, count)) {
        for (size_t i = 0; i < count; i++)
            add_scores(event, round, &keys[i]);
        qsort(keys, count, sizeof(*keys), compare_keys);
    }
    for (size_t i = 0; i < count; i++)
        boards[i] = keys[i].board;
    free(keys);
    return true;
}

bool boards_sort(const struct event *event, int round, struct board *boards, size_t count)
{
    return sort(event, round, boards, count, false);
}

/* A round robin's rest day is listed, like the pairing bye. A bye on request is not. */
static bool is_listed(const struct bye *bye)
{
    return bye->kind == ENTRY_PAIRING_BYE || (bye->kind == ENTRY_ZERO_BYE && bye->board);
}

struct board *event_boards(const struct event *event, int round, size_t *count)
{
    const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];
    struct board *boards = calloc(players->match_count + players->bye_count + 1, sizeof(*boards));

    *count = 0;
    if (!boards)
        return NULL;
    for (size_t i = 0; i < players->match_count; i++) {
        const int *numbers = players->matches[i].competitors;

        boards[(*count)++] = (struct board){numbers[WHITE], numbers[BLACK]};
    }
    for (size_t i = 0; i < players->bye_count; i++)
        if (is_listed(&players->byes[i]))
            boards[(*count)++] = (struct board){players->byes[i].competitor, 0};
    if (!sort(event, round, boards, *count, true)) {
        free(boards);
        return NULL;
    }
    board_numbers_fill(event, round, boards, *count);
    return boards;
}

bool boards_publish(struct event *event, int round, const struct board *boards, size_t count,
                    enum entry_kind bye_kind)
{
    for (size_t i = 0; i < count; i++) {
        int board = (int)i + 1;

        if (boards[i].black)
            event_pair(event, round, board, boards[i].white, boards[i].black);
        else
            event_set_bye(event, round, (struct bye){boards[i].white, bye_kind, board});
    }
    return !event->failed && board_numbers_give(event, round);
}

bool boards_keep_numbers(struct event *event, int round)
{
    size_t count;
    struct board *boards = event_boards(event, round, &count);

    if (!boards)
        return false;
    for (size_t i = 0; i < count; i++)
        event_set_board(event, round, boards[i].white, boards[i].number);
    free(boards);
    return true;
}

bool boards_have_numbers(const struct event *event, int round)
{
    const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

    for (size_t i = 0; i < players->match_count; i++)
        if (players->matches[i].board)
            return true;
    for (size_t i = 0; i < players->bye_count; i++)
        if (players->byes[i].board && players->byes[i].kind == ENTRY_PAIRING_BYE)
            return true;
    return false;
}

struct result_text board_game_result_text(const struct event_game *game)
{
    static const char *const marks[ENTRY_ZERO_BYE + 1] = {
        [ENTRY_WIN] = "1",         [ENTRY_DRAW] = "1/2",       [ENTRY_LOSS] = "0",
        [ENTRY_FORFEIT_WIN] = "+", [ENTRY_FORFEIT_LOSS] = "-",
    };
    enum entry_kind white = game->kinds[WHITE], black = game->kinds[BLACK];
    struct result_text result = {""};

    if (game->flags[WHITE] & GAME_ADJOURNED)
        return (struct result_text){"adjourned", .is_adjourned = true};
    if (marks[white] && marks[black])
        snprintf(result.text, sizeof(result.text), "%s%c%s", marks[white],
                 entry_kind_is_played(white) && entry_kind_is_played(black) ? '-' : '/',
                 marks[black]);
    return result;
}

struct result_text board_result_text(const struct event *event, int round, struct board board)
{
    struct result_text result = {""};

    if (!board.black)
        return result;

    struct event_entry white = event_entry(event, board.white, round);
    struct event_entry black = event_entry(event, board.black, round);
    if (white.game_count <= 1 || !entry_is_played(white))
        return board_game_result_text(
            &(struct event_game){.kinds = {(uint8_t)white.kind, (uint8_t)black.kind},
                                 .flags = {white.adjourned ? GAME_ADJOURNED : 0}});

    struct match_games games = event_match_games(event, round, board.white);
    snprintf(result.text, sizeof(result.text), "%.20s",
             half_points_text(match_games_score(games, board.white)).text);
    return result;
}
