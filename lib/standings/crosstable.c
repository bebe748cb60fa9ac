#include "lib/standings/crosstable.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"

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
    }
    crosstable_free(crosstable->secondary);
    free(crosstable->rows);
    free(crosstable);
}

void crosstable_row_set_player(struct crosstable_row *contestant, const struct player *player)
{
    contestant->player = player;
    contestant->name = player->name;
    contestant->number = player->number;
    contestant->rating = player->rating;
}

bool crosstable_add(struct crosstable *crosstable, int who, struct round_result result)
{
    struct crosstable_row *c = &crosstable->rows[who];

    if (!ARRAY_RESERVE(c->results, c->result_capacity, c->result_count + 1))
        return false;
    c->results[c->result_count++] = result;
    return true;
}

/* Outings of no known round come last. */
static int by_round(const void *left, const void *right)
{
    const struct round_result *a = left, *b = right;

    if (a->round != b->round)
        return a->round == 0 || (b->round != 0 && a->round > b->round) ? 1 : -1;
    if (a->opponent != b->opponent)
        return a->opponent - b->opponent;
    return a->seat != b->seat ? (int)a->seat - (int)b->seat : (int)a->kind - (int)b->kind;
}

static void finish_row(struct crosstable_row *c, int rounds)
{
    size_t kept = 0;

    c->points = c->bonus;
    c->counts = (struct result_counts){0};
    for (size_t i = 0; i < c->result_count; i++) {
        const struct round_result *result = &c->results[i];

        if (rounds && result->round > rounds)
            continue;
        c->points += result->points;
        c->counts.of[result->kind]++;
        c->results[kept++] = *result;
    }
    c->result_count = kept;
    if (kept)
        qsort(c->results, kept, sizeof(*c->results), by_round);
}

void crosstable_finish(struct crosstable *crosstable)
{
    for (int i = 0; i < crosstable->count; i++)
        finish_row(&crosstable->rows[i], crosstable->rounds);
}

bool crosstable_fill_absences(struct crosstable *crosstable)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *c = &crosstable->rows[who];
        size_t known = c->result_count, at = 0;

        for (int round = 1; round <= crosstable->rounds; round++) {
            struct round_result absence = {
                .opponent = NOBODY, .round = round, .kind = ENTRY_ZERO_BYE};

            while (at < known && c->results[at].round < round)
                at++;
            if ((at == known || c->results[at].round != round) &&
                !crosstable_add(crosstable, who, absence))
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
        const struct crosstable_row *c = &crosstable->rows[who];

        for (size_t i = 0; i < c->result_count; i++) {
            int opponent = c->results[i].opponent;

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

static bool left_early(const struct crosstable *crosstable, const struct crosstable_row *c,
                       int64_t scheduled)
{
    bool withdrawn = c->player && c->player->withdrawn_from &&
                     c->player->withdrawn_from <= crosstable->rounds + 1;
    int to_come = withdrawn ? 0 : MAX(crosstable->planned_rounds - crosstable->rounds, 0);
    int64_t games = result_counts_played(&c->counts) + c->counts.of[ENTRY_FORFEIT_WIN];

    if (!withdrawn && crosstable->rounds && c->result_count &&
        !round_result_is_voluntarily_unplayed(&c->results[c->result_count - 1]) &&
        c->results[c->result_count - 1].kind != ENTRY_PENDING)
        return false;
    return 2 * (games + to_come) < scheduled;
}

int crosstable_drop_leavers(struct crosstable *crosstable)
{
    int leavers = 0;

    if (crosstable->count < 3)
        return 0;

    int64_t scheduled = scheduled_games(crosstable);
    for (int who = 0; who < crosstable->count; who++) {
        struct crosstable_row *c = &crosstable->rows[who];

        if (!c->excluded && left_early(crosstable, c, scheduled)) {
            c->excluded = true;
            leavers++;
        }
    }
    for (int who = 0; who < crosstable->count; who++) {
        struct crosstable_row *c = &crosstable->rows[who];

        for (size_t i = 0; i < c->result_count && !c->excluded; i++) {
            struct round_result *o = &c->results[i];

            if (o->opponent != NOBODY && crosstable->rows[o->opponent].excluded)
                *o = (struct round_result){
                    .opponent = NOBODY, .round = o->round, .kind = ENTRY_ZERO_BYE};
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

static size_t clashes_of(const struct crosstable_row *c)
{
    size_t clashes = 0;

    for (size_t i = 1; i < c->result_count; i++)
        clashes += c->results[i].round && c->results[i].round == c->results[i - 1].round;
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

/* The last round of `event` in which a game has a result. */
static int event_scored_rounds(const struct event *event)
{
    for (int round = event_paired_rounds(event); round > 0; round--) {
        for (size_t i = 0; i < event->player_count; i++) {
            struct event_entry entry = event_entry(event, event->players[i].number, round);

            if (entry_is_played(entry))
                return round;
        }

        bool forfeit = false, pending = false;
        for (size_t i = 0; i < event->player_count; i++) {
            struct event_entry entry = event_entry(event, event->players[i].number, round);

            forfeit |= entry.opponent && entry.kind != ENTRY_PENDING;
            pending |= entry.kind == ENTRY_PENDING;
        }
        /* A withdrawal forfeits a round robin's later games long before they are due. */
        if (forfeit && (!pending || pairing_system_of(event)->needs_results))
            return round;
    }
    return 0;
}

static bool add_entries(struct crosstable *crosstable, const struct event *event, int who)
{
    const struct player *player = &event->players[who];
    struct crosstable_row *c = &crosstable->rows[who];

    crosstable_row_set_player(c, player);
    c->excluded = player->stand_in;
    c->bonus = event_score(event, player, crosstable->rounds);
    for (int round = 1; round <= crosstable->rounds; round++) {
        struct event_entry entry = event_entry(event, player->number, round);
        const struct player *opponent = event_player(event, entry.opponent);
        struct round_result result = {
            .points = event_round_points(event, player, round),
            .opponent = opponent ? (int)(opponent - event->players) : NOBODY,
            .round = round,
            .kind = entry.kind,
            .seat = entry.seat,
            .unrated = entry.unrated,
            .advances = entry.advances,
        };

        c->bonus -= result.points;
        if (!crosstable_add(crosstable, who, result))
            return false;
    }
    return true;
}

struct crosstable *crosstable_of_event(const struct event *event, int last_round)
{
    struct crosstable *crosstable = crosstable_new((int)event->player_count);

    if (!crosstable)
        return NULL;
    crosstable->rounds = event_scored_rounds(event);
    if (last_round)
        crosstable->rounds = MIN(crosstable->rounds, last_round);
    crosstable->planned_rounds = event->planned_rounds;
    crosstable->win = event->points.win;
    crosstable->draw = event->points.draw;
    for (int who = 0; who < crosstable->count; who++) {
        if (!add_entries(crosstable, event, who)) {
            crosstable_free(crosstable);
            return NULL;
        }
    }
    crosstable_finish(crosstable);
    crosstable->round_robin =
        event->system ? event->system->cycles > 0 : crosstable_looks_round_robin(crosstable);
    return crosstable;
}
