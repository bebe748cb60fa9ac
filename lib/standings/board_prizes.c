#include "lib/standings/board_prizes.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/rating/fide.h"
#include "lib/standings/team_players.h"

/* One player's games for one team. */
struct contender {
    struct board_placing placing;
    int team;
    int half_points, board_sum;
    int64_t measure; /* exact enough that no two different percentages are equal */
};

static struct contender sum_up(const struct team_board *played, size_t count,
                               const struct team_boards *list, int fewest_rated)
{
    struct contender c = {
        {.player = played->player, .team = list->teams[played->team].name, .games = (int)count},
        played->team};
    int on_board[TEAM_MAX_BOARDS + 1] = {0}, rated = 0, rated_halves = 0;
    int64_t ratings = 0;

    for (size_t i = 0; i < count; i++) {
        int halves = (int)entry_kind_half_points(played[i].result.kind);

        c.placing.points += played[i].result.points;
        c.half_points += halves;
        c.board_sum += played[i].board;
        on_board[MIN(played[i].board, TEAM_MAX_BOARDS)]++;
        if (!played[i].opponent || !played[i].opponent->rating)
            continue;
        rated++;
        rated_halves += halves;
        ratings += played[i].opponent->rating;
    }
    for (int board = TEAM_MAX_BOARDS; board >= 1; board--)
        if (on_board[board] >= on_board[c.placing.board])
            c.placing.board = board;
    c.placing.permille = (c.half_points * 1000 + c.placing.games) / (2 * c.placing.games);
    if (rated && rated >= fewest_rated)
        c.placing.performance = rating_performance(ratings, rated_halves, rated);
    return c;
}

static int by_team_and_mean_board(const void *left, const void *right)
{
    const struct contender *a = left, *b = right;

    if (a->team != b->team)
        return a->team - b->team;
    return a->board_sum * b->placing.games - b->board_sum * a->placing.games;
}

static int place_in_squad(const struct event *event, const struct contender *c)
{
    const struct number_list *squad = &event->teams[c->team].players;

    for (size_t i = 0; i < squad->count; i++)
        if (squad->numbers[i] == c->placing.player->number)
            return (int)i + 1;
    return c->placing.board;
}

/*
 * Where no team has more than one reserve, as at an Olympiad, a player's board is their place in
 * the squad. Games alone tell that by the boards on which they were played.
 */
static bool take_boards_from_squads(struct contender *all, size_t count,
                                    const struct section *section, int boards)
{
    const struct event *event = section->event;
    bool has_squads = event && event->team_count;
    int place = 0;

    qsort(all, count, sizeof(*all), by_team_and_mean_board);
    for (size_t i = 0; i < count; i++) {
        place = i && all[i].team == all[i - 1].team ? place + 1 : 1;
        if (place > boards + 1 || (has_squads && place_in_squad(event, &all[i]) > boards + 1))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        place = i && all[i].team == all[i - 1].team ? place + 1 : 1;
        all[i].placing.board = has_squads ? place_in_squad(event, &all[i]) : place;
    }
    return true;
}

static int by_merit(const struct contender *a, const struct contender *b)
{
    if (a->placing.board != b->placing.board)
        return a->placing.board - b->placing.board;
    if (a->measure != b->measure)
        return a->measure > b->measure ? -1 : 1;
    return b->placing.games - a->placing.games;
}

static int by_merit_and_name(const void *left, const void *right)
{
    const struct contender *a = left, *b = right;
    int order = by_merit(a, b);

    return order ? order : player_names_compare(a->placing.player->name, b->placing.player->name);
}

static void rank(struct board_prizes *out, struct contender *all, size_t count,
                 const struct board_prize_rules *rules)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        all[i].measure = rules->measure == PRIZE_BY_PERFORMANCE
                             ? all[i].placing.performance
                             : (int64_t)all[i].half_points * INT32_MAX / all[i].placing.games;
        if (all[i].placing.games >= rules->fewest_games &&
            (rules->measure != PRIZE_BY_PERFORMANCE || all[i].placing.performance))
            all[kept++] = all[i];
    }
    out->left_out = count - kept;
    qsort(all, kept, sizeof(*all), by_merit_and_name);
    for (size_t i = 0, first = 0; i < kept; i++) {
        first = all[i].placing.board == all[first].placing.board ? first : i;
        all[i].placing.rank = i > first && by_merit(&all[i - 1], &all[i]) == 0
                                  ? all[i - 1].placing.rank
                                  : (int)(i - first) + 1;
        out->items[out->count++] = all[i].placing;
    }
}

static bool find(struct board_prizes *out, const struct section *section,
                 const struct team_boards *list, const struct board_prize_rules *rules)
{
    size_t game_count, count = 0;
    struct team_board *played = team_players_games(list, &game_count);
    struct contender *all = calloc(game_count + 1, sizeof(*all));
    int boards = 0;

    out->items = played && all ? calloc(game_count + 1, sizeof(*out->items)) : NULL;
    for (size_t first = 0, end = 0; out->items && first < game_count; first = end) {
        for (; end < game_count && played[end].player == played[first].player &&
               played[end].team == played[first].team;
             end++)
            boards = MAX(boards, played[end].board);
        all[count++] = sum_up(&played[first], end - first, list, rules->fewest_games);
    }
    if (out->items) {
        out->goes_by_squads = take_boards_from_squads(all, count, section, boards);
        rank(out, all, count, rules);
    }
    free(played);
    free(all);
    return out->items != NULL;
}

bool board_prizes_find(struct board_prizes *out, const struct section *section,
                       const struct board_prize_rules *rules)
{
    struct team_boards list = {0};

    *out = (struct board_prizes){0};
    team_boards_fill(&list, section);
    team_boards_sort(&list);

    bool has_memory = !list.failed && find(out, section, &list, rules);
    team_boards_free(&list);
    return has_memory;
}
