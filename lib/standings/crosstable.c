#include "lib/standings/crosstable.h"

#include <stdlib.h>

#include "lib/base/array.h"

struct crosstable *crosstable_new(int count)
{
    struct crosstable *crosstable = calloc(1, sizeof(*crosstable));

    if (!crosstable)
        return NULL;
    crosstable->rows = calloc((size_t)count + 1, sizeof(*crosstable->rows));
    if (!crosstable->rows) {
        free(crosstable);
        return NULL;
    }
    crosstable->count = count;
    return crosstable;
}

void crosstable_free(struct crosstable *crosstable)
{
    if (!crosstable)
        return;
    for (int i = 0; i < crosstable->count; i++) {
        free(crosstable->rows[i].results);
        free(crosstable->rows[i].boards);
        free(crosstable->rows[i].board_scores);
    }
    crosstable_free(crosstable->secondary);
    free(crosstable->rows);
    free(crosstable);
}

void crosstable_row_set_player(struct crosstable_row *row, const struct player *player)
{
    row->player = player;
    row->name = player->name;
    row->number = player->number;
    row->rating = player->rating;
}

bool crosstable_reserve_rounds(struct crosstable *crosstable)
{
    for (int who = 0; who < crosstable->count && crosstable->rounds; who++) {
        struct crosstable_row *row = &crosstable->rows[who];

        row->results = malloc((size_t)crosstable->rounds * sizeof(*row->results));
        if (!row->results)
            return false;
        row->result_capacity = (size_t)crosstable->rounds;
    }
    return true;
}

static void count_result(struct crosstable_row *row, const struct round_result *result)
{
    row->points += result->points;
    row->counts.of[result->kind]++;
    if (result->game_count == 0)
        row->game_counts.of[result->kind]++;
    for (size_t i = 0; i < result->game_count; i++) {
        const struct event_game *game = &result->games[i];

        if (event_game_is_from_score(game))
            row->unknown_games++;
        else
            row->game_counts.of[game->kinds[round_result_side_in(result, i)]]++;
    }
}

bool crosstable_add(struct crosstable *crosstable, int who, struct round_result result)
{
    struct crosstable_row *row = &crosstable->rows[who];

    if (crosstable->counts_only) {
        count_result(row, &result);
        return true;
    }
    if (!ARRAY_RESERVE(row->results, row->result_capacity, row->result_count + 1))
        return false;
    row->results[row->result_count++] = result;
    return true;
}

bool crosstable_add_match(struct crosstable *crosstable, const struct scored_match *match)
{
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct round_result result =
            round_result_of_match(match->round, match->match, match->games, side);

        result.opponent = match->rows[colour_other(side)];
        result.points = match->points[side];
        if (match->rows[side] != NOBODY && !crosstable_add(crosstable, match->rows[side], result))
            return false;
    }
    return true;
}

bool crosstable_add_bye(struct crosstable *crosstable, int who, int round, enum entry_kind kind,
                        event_points points)
{
    return crosstable_add(
        crosstable, who,
        (struct round_result){
            .points = points, .opponent = NOBODY, .round = round, .kind = (uint8_t)kind});
}

/* Results of no known round come last. */
static int by_round(const void *left, const void *right)
{
    const struct round_result *a = left, *b = right;

    if (a->round != b->round)
        return a->round == 0 || (b->round != 0 && a->round > b->round) ? 1 : -1;
    if (a->opponent != b->opponent)
        return a->opponent - b->opponent;
    return a->seat != b->seat ? (int)a->seat - (int)b->seat : (int)a->kind - (int)b->kind;
}

static bool is_in_order(const struct crosstable_row *row)
{
    for (size_t i = 1; i < row->result_count; i++)
        if (by_round(&row->results[i - 1], &row->results[i]) > 0)
            return false;
    return true;
}

static void finish_row(struct crosstable_row *row, int rounds)
{
    size_t kept = 0;

    row->points = row->bonus;
    row->counts = row->game_counts = (struct result_counts){0};
    row->unknown_games = 0;
    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        if (rounds && result->round > rounds)
            continue;
        count_result(row, result);
        row->results[kept++] = *result;
    }
    row->result_count = kept;
    if (!is_in_order(row))
        qsort(row->results, kept, sizeof(*row->results), by_round);
}

void crosstable_finish(struct crosstable *crosstable)
{
    for (int i = 0; i < crosstable->count; i++)
        finish_row(&crosstable->rows[i], crosstable->rounds);
}

bool crosstable_fill_rounds(struct crosstable *crosstable, enum entry_kind kind)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];
        size_t known = row->result_count, at = 0;

        for (int round = 1; round <= crosstable->rounds; round++) {
            while (at < known && row->results[at].round < round)
                at++;
            if ((at == known || row->results[at].round != round) &&
                !crosstable_add_bye(crosstable, who, round, kind, 0))
                return false;
        }
    }
    crosstable_finish(crosstable);
    return true;
}

bool crosstable_looks_round_robin(const struct crosstable *crosstable)
{
    int64_t count = crosstable->count, meetings = 0;

    if (count < 2 || (crosstable->rounds && crosstable->rounds < count - 1))
        return false;

    int *last_met_by = calloc((size_t)count, sizeof(*last_met_by));
    if (!last_met_by)
        return false;
    for (int who = 0; who < count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        for (size_t i = 0; i < row->result_count; i++) {
            int opponent = row->results[i].opponent;

            if (opponent != NOBODY && last_met_by[opponent] != who + 1) {
                last_met_by[opponent] = who + 1;
                meetings++;
            }
        }
    }
    free(last_met_by);
    return 5 * meetings >= 3 * count * (count - 1);
}

/* How many games the schedule gives each player. */
static int64_t scheduled_games(const struct crosstable *crosstable)
{
    int64_t rounds = MAX(crosstable->rounds, crosstable->planned_rounds);
    int64_t opponents = crosstable->count - 1;
    int64_t cycle = crosstable->count % 2 ? crosstable->count : opponents;

    if (rounds == 0) {
        rounds = (int64_t)crosstable_most_results(crosstable);
        cycle = opponents;
    }
    return MAX((rounds + cycle / 2) / cycle, 1) * opponents;
}

static bool left_early(const struct crosstable *crosstable, const struct crosstable_row *row,
                       int64_t scheduled)
{
    bool withdrawn = row->player && row->player->withdrawn_from &&
                     row->player->withdrawn_from <= crosstable->rounds + 1;
    int to_come = withdrawn ? 0 : MAX(crosstable->planned_rounds - crosstable->rounds, 0);
    int64_t games = result_counts_played(&row->counts) + row->counts.of[ENTRY_FORFEIT_WIN];

    if (!withdrawn && crosstable->rounds && row->result_count &&
        !round_result_is_voluntarily_unplayed(&row->results[row->result_count - 1]) &&
        row->results[row->result_count - 1].kind != ENTRY_PENDING)
        return false;
    return 2 * (games + to_come) < scheduled;
}

bool crosstable_is_leaver(const struct crosstable *crosstable, int who)
{
    return crosstable->count >= 3 && !crosstable->rows[who].excluded &&
           left_early(crosstable, &crosstable->rows[who], scheduled_games(crosstable));
}

int crosstable_drop_leavers(struct crosstable *crosstable)
{
    int leavers = 0;

    if (crosstable->count < 3)
        return 0;

    int64_t scheduled = scheduled_games(crosstable);
    for (int who = 0; who < crosstable->count; who++) {
        struct crosstable_row *row = &crosstable->rows[who];

        if (!row->excluded && left_early(crosstable, row, scheduled)) {
            row->excluded = true;
            leavers++;
        }
    }
    for (int who = 0; who < crosstable->count; who++) {
        struct crosstable_row *row = &crosstable->rows[who];

        for (size_t i = 0; i < row->result_count && !row->excluded; i++) {
            struct round_result *result = &row->results[i];

            if (result->opponent != NOBODY && crosstable->rows[result->opponent].excluded)
                *result = (struct round_result){
                    .opponent = NOBODY, .round = result->round, .kind = ENTRY_ZERO_BYE};
        }
    }
    crosstable_finish(crosstable);
    return leavers;
}

const struct crosstable *crosstable_by_score(const struct crosstable *crosstable,
                                             enum score_kind score)
{
    return crosstable->secondary && score == crosstable->secondary->score ? crosstable->secondary
                                                                          : crosstable;
}

size_t crosstable_most_results(const struct crosstable *crosstable)
{
    size_t most = 0;

    for (int i = 0; i < crosstable->count; i++)
        most = MAX(most, crosstable->rows[i].result_count);
    return most;
}

static size_t clashes_of(const struct crosstable_row *row)
{
    size_t clashes = 0;

    for (size_t i = 1; i < row->result_count; i++)
        clashes += row->results[i].round && row->results[i].round == row->results[i - 1].round;
    return clashes;
}

size_t crosstable_clashes(const struct crosstable *crosstable)
{
    size_t clashes = 0;

    for (int who = 0; who < crosstable->count; who++)
        clashes += clashes_of(&crosstable->rows[who]);
    return clashes;
}

const struct crosstable_row *crosstable_first_clash(const struct crosstable *crosstable)
{
    for (int who = 0; who < crosstable->count; who++) {
        if (clashes_of(&crosstable->rows[who]))
            return &crosstable->rows[who];
    }
    return NULL;
}
