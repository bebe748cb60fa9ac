#include "lib/standings/summary.h"

#include <stdlib.h>

#include "lib/base/array.h"

static bool add_game(struct problem_games *list, struct problem_game game)
{
    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        return false;
    list->items[list->count++] = game;
    return true;
}

static bool has_problem(const struct reported_game *game, enum game_problem problem)
{
    if (problem == PROBLEM_UNSOUND)
        return game->unsound;
    return problem == PROBLEM_UNFINISHED ? game->result.kinds[WHITE] == ENTRY_PENDING
                                         : reported_game_is_self_paired(game);
}

static bool add_reported_games(struct problem_games *list, const struct reported_games *reported,
                               enum game_problem problem, int last_round)
{
    const size_t totals[PROBLEM_COUNT] = {reported->unsound, reported->unfinished,
                                          reported->self_paired};

    list->unlisted = totals[problem];
    for (size_t i = 0; i < reported->noted_count; i++) {
        const struct reported_game *game = &reported->noted[i];

        if (!has_problem(game, problem))
            continue;
        list->unlisted--;
        if (last_round && game->round > last_round)
            continue;

        struct problem_game listed = {
            .round = game->round,
            .white = reported_games_player_name(reported, game, WHITE),
            .black = reported_games_player_name(reported, game, BLACK),
            .result = entries_result_name(game->result.kinds[WHITE], game->result.kinds[BLACK]),
        };
        if (!add_game(list, listed))
            return false;
    }
    return true;
}

static bool add_open_games(struct problem_games *list, const struct crosstable *crosstable)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        for (size_t i = 0; i < row->result_count; i++) {
            const struct round_result *result = &row->results[i];
            bool is_first_named =
                result->seat == SEAT_NONE ? who < result->opponent : result->seat == SEAT_WHITE;

            if (result->kind != ENTRY_PENDING || result->opponent == NOBODY || !is_first_named)
                continue;

            const char *opponent = crosstable->rows[result->opponent].name;
            if (!add_game(list, (struct problem_game){result->round, row->name, opponent, "*"}))
                return false;
        }
    }
    return true;
}

/* An order that does not depend on the order of the input. */
static int by_round_and_names(const void *left, const void *right)
{
    const struct problem_game *a = left, *b = right;
    int order = (a->round > b->round) - (a->round < b->round);

    order = order ? order : strcmp(a->white, b->white);
    order = order ? order : strcmp(a->black, b->black);
    return order ? order : strcmp(a->result, b->result);
}

/* An event knows its own open games, whatever the records say. */
static bool find_games(struct problem_games *list, const struct standings *all,
                       const struct reported_games *reported, enum game_problem problem,
                       int last_round)
{
    bool found = true;

    if (problem != PROBLEM_UNFINISHED || !all->tables->section->event)
        found = add_reported_games(list, reported, problem, last_round);
    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++) {
        if (problem == PROBLEM_UNFINISHED && t->owns_ranking && t->section->event)
            found = found && add_open_games(list, t->section->crosstable);
    }
    if (list->count)
        qsort(list->items, list->count, sizeof(*list->items), by_round_and_names);
    return found;
}

static int count_leaders(const struct standings_table *table)
{
    int leaders = 0;

    while (leaders < table->count && table->placings[leaders].rank == 1)
        leaders++;
    return table->section->games ? leaders : 0;
}

bool standings_summary_init(struct standings_summary *summary, const struct standings *standings,
                            const struct reported_games *reported, int last_round)
{
    *summary = (struct standings_summary){
        .nameless = reported->nameless,
        .duplicates = reported->dropped[DROPPED_DUPLICATE],
        .leaders = standings->count == 1 ? count_leaders(standings->tables) : 0,
    };
    for (size_t i = 0; i < standings->count; i++) {
        const struct standings_table *table = &standings->tables[i];

        summary->ranked += table->owns_ranking ? (size_t)table->ranking->count : 0;
        summary->games += table->owns_ranking ? table->section->games : 0;
    }
    for (enum game_problem problem = 0; problem < PROBLEM_COUNT; problem++) {
        if (!find_games(&summary->problems[problem], standings, reported, problem, last_round))
            return false;
    }
    return true;
}

void standings_summary_free(struct standings_summary *summary)
{
    for (enum game_problem problem = 0; problem < PROBLEM_COUNT; problem++)
        free(summary->problems[problem].items);
}
