#include "lib/event_edit/game_order.h"

#include <stdlib.h>

enum {
    MAX_GAME_IN_ROUND_TAG = 99
};

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_starts(const struct reported_game *a, const struct reported_game *b)
{
    struct game_key first = game_key_parse(slice_of(a->key));
    struct game_key second = game_key_parse(slice_of(b->key));
    int order = date_compare(reported_game_date(a), reported_game_date(b));

    /* The stamps of one tag rise with the time. */
    for (enum game_stamp i = STAMP_UTC_DATE; i <= STAMP_SHEET_TIME && !order; i++)
        if (i == STAMP_UTC_DATE ||
            (game_stamp_is_time(first.stamps[i]) && game_stamp_is_time(second.stamps[i])))
            order = compare((int64_t)first.stamps[i], (int64_t)second.stamps[i]);
    return order;
}

static int by_board_and_play(const void *left, const void *right)
{
    const struct located_game *x = left, *y = right;
    const struct reported_game *a = x->report, *b = y->report;
    int order = compare(x->board.round, y->board.round);

    order = order ? order : compare(x->board.player, y->board.player);
    order = order ? order : compare(a->stage != 0, b->stage != 0);
    order = order ? order : compare(a->is_from_score, b->is_from_score);
    if (!order && !a->is_from_score) {
        order = compare(b->source, a->source);
        order = order ? order : compare(!x->number, !y->number);
        order = order ? order : compare(x->number, y->number);
        order = order ? order : compare_starts(a, b);
        order = order ? order : compare(a->round, b->round);
        order = order ? order : compare(a->round_part, b->round_part);
    }
    return order ? order : compare(a - b, 0);
}

void game_order_sort(struct located_game *located, size_t count)
{
    qsort(located, count, sizeof(*located), by_board_and_play);
}

static int part_of(const struct located_game *game)
{
    uint32_t part = game->report->round_part;

    return game->report->round == game->board.round && part <= MAX_GAME_IN_ROUND_TAG ? (int)part
                                                                                     : 0;
}

/* `located` are those of one round. */
static bool parts_are_games(const struct event *event, const struct located_game *located,
                            size_t count)
{
    int round = located->board.round, board_of[MAX_GAME_IN_ROUND_TAG + 1] = {0};
    bool has_one_board =
        event_round(event, round)->of[COMPETITOR_PLAYER].match_count <= 1 &&
        (round != event_play_off_round(event) || !event_play_off_on_board(event, round, 2));

    for (size_t i = 0; i < count; i++) {
        int part = part_of(&located[i]), player = located[i].board.player;
        const struct play_off *play_off = event_play_off(event, round, player);

        /* Among more than two, it may count rounds of the play-off. */
        if (play_off && play_off->player_count > 2)
            return false;
        if (part && ((has_one_board && part > 1) || (board_of[part] && board_of[part] != player)))
            return true;
        board_of[part] = player;
    }
    return false;
}

void game_order_read_rounds(const struct event *event, struct located_game *located, size_t count)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && located[end].board.round == located[first].board.round)
            end++;
        if (!parts_are_games(event, located + first, end - first))
            continue;
        for (size_t i = first; i < end; i++)
            located[i].number = located[i].number ? located[i].number : part_of(&located[i]);
    }
}
