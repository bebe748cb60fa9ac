#include "lib/event/boards.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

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

static struct board_sort_key key_of(const struct event *event, int round, struct board board)
{
    const struct player *white = event_player(event, board.white);
    const struct player *black = board.black ? event_player(event, board.black) : white;
    event_points w = event_pairing_score(event, white, round - 1);
    event_points b = event_pairing_score(event, black, round - 1);
    int white_order = event_order(event, white), black_order = event_order(event, black);

    if (w > b || (w == b && white_order < black_order))
        return (struct board_sort_key){board, INT_MAX, w, b, white_order};
    return (struct board_sort_key){board, INT_MAX, b, w, black_order};
}

static bool sort(const struct event *event, int round, struct board *boards, size_t count,
                 bool as_published)
{
    struct board_sort_key *keys = calloc(count + 1, sizeof(*keys));

    if (!keys)
        return false;
    for (size_t i = 0; i < count; i++) {
        int published = event_entry(event_player(event, boards[i].white), round).board;

        keys[i] = key_of(event, round, boards[i]);
        if (as_published && published)
            keys[i].published = published;
    }
    qsort(keys, count, sizeof(*keys), compare_keys);
    for (size_t i = 0; i < count; i++)
        boards[i] = keys[i].board;
    free(keys);
    return true;
}

bool boards_sort(const struct event *event, int round, struct board *boards, size_t count)
{
    return sort(event, round, boards, count, false);
}

/* A forfeit may have no colours; the lower number then stands first. */
static bool stands_first(const struct event *event, int round, const struct player *player)
{
    struct event_entry own = event_entry(player, round);
    struct event_entry other = event_entry(event_player(event, own.opponent), round);

    if (own.seat == other.seat)
        return player->number < own.opponent;
    return own.seat == SEAT_WHITE || other.seat == SEAT_BLACK;
}

struct board *event_boards(const struct event *event, int round, size_t *count)
{
    struct board *boards = calloc(event->player_count + 1, sizeof(*boards));

    *count = 0;
    if (!boards)
        return NULL;
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];
        struct event_entry entry = event_entry(player, round);
        bool rests = entry.kind == ENTRY_ZERO_BYE && entry.board;

        if (entry.opponent ? stands_first(event, round, player) : entry_was_paired(entry) || rests)
            boards[(*count)++] = (struct board){player->number, entry.opponent};
    }
    if (!sort(event, round, boards, *count, true)) {
        free(boards);
        return NULL;
    }
    return boards;
}

bool boards_publish(struct event *event, int round, const struct board *boards, size_t count,
                    enum entry_kind bye_kind)
{
    for (size_t i = 0; i < count; i++) {
        struct event_entry bye = {.board = (int)i + 1, .kind = bye_kind};

        if (boards[i].black)
            event_pair(event, round, bye.board, boards[i].white, boards[i].black);
        else
            event_put(event, round, boards[i].white, bye);
    }
    return !event->failed;
}

bool boards_keep_numbers(struct event *event, int round)
{
    size_t count;
    struct board *boards = event_boards(event, round, &count);

    if (!boards)
        return false;
    for (size_t i = 0; i < count; i++) {
        event_player(event, boards[i].white)->entries[round - 1].board = (int)i + 1;
        if (boards[i].black)
            event_player(event, boards[i].black)->entries[round - 1].board = (int)i + 1;
    }
    free(boards);
    return true;
}

struct result_text board_result(const struct event *event, int round, struct board board)
{
    static const char *const marks[ENTRY_ZERO_BYE + 1] = {
        [ENTRY_WIN] = "1",         [ENTRY_DRAW] = "1/2",       [ENTRY_LOSS] = "0",
        [ENTRY_FORFEIT_WIN] = "+", [ENTRY_FORFEIT_LOSS] = "-",
    };
    struct result_text result = {""};

    if (!board.black)
        return result;

    struct event_entry white = event_entry(event_player(event, board.white), round);
    struct event_entry black = event_entry(event_player(event, board.black), round);
    if (white.adjourned)
        return (struct result_text){"adjourned"};
    if (marks[white.kind] && marks[black.kind])
        snprintf(result.text, sizeof(result.text), "%s%c%s", marks[white.kind],
                 entry_is_played(white) && entry_is_played(black) ? '-' : '/', marks[black.kind]);
    return result;
}
