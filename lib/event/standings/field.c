#include "lib/event/standings/field.h"

#include <stdlib.h>

#include "lib/base/array.h"

struct field *field_new(int count)
{
    struct field *field = calloc(1, sizeof(*field));

    if (!field)
        return NULL;
    field->contestants = calloc((size_t)count + 1, sizeof(*field->contestants));
    if (!field->contestants) {
        free(field);
        return NULL;
    }
    field->count = count;
    return field;
}

void field_free(struct field *field)
{
    if (!field)
        return;
    for (int i = 0; i < field->count; i++) {
        free(field->contestants[i].outings);
        free(field->contestants[i].boards);
    }
    field_free(field->secondary);
    free(field->contestants);
    free(field);
}

void contestant_set_player(struct contestant *contestant, const struct event_player *player)
{
    contestant->player = player;
    contestant->name = player->name;
    contestant->number = player->number;
    contestant->rating = player->rating;
}

bool field_add(struct field *field, int who, struct outing outing)
{
    struct contestant *c = &field->contestants[who];

    if (!ARRAY_RESERVE(c->outings, c->outing_capacity, c->outing_count + 1))
        return false;
    c->outings[c->outing_count++] = outing;
    return true;
}

/* Outings of no known round come last. */
static int by_round(const void *left, const void *right)
{
    const struct outing *a = left, *b = right;

    if (a->round != b->round)
        return a->round == 0 || (b->round != 0 && a->round > b->round) ? 1 : -1;
    if (a->opponent != b->opponent)
        return a->opponent - b->opponent;
    return a->seat != b->seat ? (int)a->seat - (int)b->seat : (int)a->kind - (int)b->kind;
}

static void close_contestant(struct contestant *c, int rounds)
{
    size_t kept = 0;

    c->points = c->bonus;
    c->tally = (struct tally){0};
    for (size_t i = 0; i < c->outing_count; i++) {
        const struct outing *outing = &c->outings[i];

        if (rounds && outing->round > rounds)
            continue;
        c->points += outing->points;
        c->tally.of[outing->kind]++;
        c->outings[kept++] = *outing;
    }
    c->outing_count = kept;
    if (kept)
        qsort(c->outings, kept, sizeof(*c->outings), by_round);
}

void field_close(struct field *field)
{
    for (int i = 0; i < field->count; i++)
        close_contestant(&field->contestants[i], field->rounds);
}

bool field_fill_absences(struct field *field)
{
    for (int who = 0; who < field->count; who++) {
        const struct contestant *c = &field->contestants[who];
        size_t known = c->outing_count, at = 0;

        for (int round = 1; round <= field->rounds; round++) {
            struct outing absence = {.opponent = NOBODY, .round = round, .kind = ENTRY_ZERO_BYE};

            while (at < known && c->outings[at].round < round)
                at++;
            if ((at == known || c->outings[at].round != round) && !field_add(field, who, absence))
                return false;
        }
    }
    field_close(field);
    return true;
}

bool field_looks_round_robin(const struct field *field)
{
    int64_t count = field->count, meetings = 0;

    if (count < 2 || (field->rounds && field->rounds < count - 1))
        return false;

    int *last_met_by = calloc((size_t)count, sizeof(*last_met_by));
    if (!last_met_by)
        return false;
    for (int who = 0; who < count; who++) {
        const struct contestant *c = &field->contestants[who];

        for (size_t i = 0; i < c->outing_count; i++) {
            int opponent = c->outings[i].opponent;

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
static int64_t scheduled_games(const struct field *field)
{
    int64_t rounds = MAX(field->rounds, field->planned_rounds);
    int64_t opponents = field->count - 1;
    int64_t cycle = field->count % 2 ? field->count : opponents;

    if (rounds == 0) {
        rounds = (int64_t)field_most_outings(field);
        cycle = opponents;
    }
    return MAX((rounds + cycle / 2) / cycle, 1) * opponents;
}

static bool left_early(const struct field *field, const struct contestant *c, int64_t scheduled)
{
    bool withdrawn =
        c->player && c->player->withdrawn_from && c->player->withdrawn_from <= field->rounds + 1;
    int to_come = withdrawn ? 0 : MAX(field->planned_rounds - field->rounds, 0);
    int64_t games = tally_played(&c->tally) + c->tally.of[ENTRY_FORFEIT_WIN];

    if (!withdrawn && field->rounds && c->outing_count &&
        !outing_is_voluntary(&c->outings[c->outing_count - 1]) &&
        c->outings[c->outing_count - 1].kind != ENTRY_PENDING)
        return false;
    return 2 * (games + to_come) < scheduled;
}

int field_take_out_leavers(struct field *field)
{
    int leavers = 0;

    if (field->count < 3)
        return 0;

    int64_t scheduled = scheduled_games(field);
    for (int who = 0; who < field->count; who++) {
        struct contestant *c = &field->contestants[who];

        if (!c->taken_out && left_early(field, c, scheduled)) {
            c->taken_out = true;
            leavers++;
        }
    }
    for (int who = 0; who < field->count; who++) {
        struct contestant *c = &field->contestants[who];

        for (size_t i = 0; i < c->outing_count && !c->taken_out; i++) {
            struct outing *o = &c->outings[i];

            if (o->opponent != NOBODY && field->contestants[o->opponent].taken_out)
                *o = (struct outing){.opponent = NOBODY, .round = o->round, .kind = ENTRY_ZERO_BYE};
        }
    }
    field_close(field);
    return leavers;
}

const struct field *field_scored(const struct field *field, enum field_score score)
{
    return field->secondary && score == field->secondary->score ? field->secondary : field;
}

size_t field_most_outings(const struct field *field)
{
    size_t most = 0;

    for (int i = 0; i < field->count; i++)
        most = MAX(most, field->contestants[i].outing_count);
    return most;
}

static size_t clashes_of(const struct contestant *c)
{
    size_t clashes = 0;

    for (size_t i = 1; i < c->outing_count; i++)
        clashes += c->outings[i].round && c->outings[i].round == c->outings[i - 1].round;
    return clashes;
}

size_t field_clashes(const struct field *field)
{
    size_t clashes = 0;

    for (int who = 0; who < field->count; who++)
        clashes += clashes_of(&field->contestants[who]);
    return clashes;
}

const struct contestant *field_first_clash(const struct field *field)
{
    for (int who = 0; who < field->count; who++) {
        if (clashes_of(&field->contestants[who]))
            return &field->contestants[who];
    }
    return NULL;
}

/* The last round of `event` in which a game has a result. */
static int event_scored_rounds(const struct event *event)
{
    for (int round = event_paired_rounds(event); round > 0; round--) {
        for (size_t i = 0; i < event->player_count; i++) {
            struct event_entry entry = event_entry(&event->players[i], round);

            if (entry_is_played(entry))
                return round;
        }

        bool forfeit = false, pending = false;
        for (size_t i = 0; i < event->player_count; i++) {
            struct event_entry entry = event_entry(&event->players[i], round);

            forfeit |= entry.opponent && entry.kind != ENTRY_PENDING;
            pending |= entry.kind == ENTRY_PENDING;
        }
        /* A withdrawal forfeits a round robin's later games long before they are due. */
        if (forfeit && (!pending || !event_is_round_robin(event)))
            return round;
    }
    return 0;
}

static bool add_entries(struct field *field, const struct event *event, int who)
{
    const struct event_player *player = &event->players[who];
    struct contestant *c = &field->contestants[who];

    contestant_set_player(c, player);
    c->taken_out = player->stand_in;
    c->bonus = event_score(event, player, field->rounds);
    for (int round = 1; round <= field->rounds; round++) {
        struct event_entry entry = event_entry(player, round);
        const struct event_player *opponent = event_player(event, entry.opponent);
        struct outing outing = {
            .points = event_round_points(event, player, round),
            .opponent = opponent ? (int)(opponent - event->players) : NOBODY,
            .round = round,
            .kind = entry.kind,
            .seat = entry.seat,
            .unrated = entry.unrated,
            .advances = entry.advances,
        };

        c->bonus -= outing.points;
        if (!field_add(field, who, outing))
            return false;
    }
    return true;
}

struct field *field_of_event(const struct event *event, int last_round)
{
    struct field *field = field_new((int)event->player_count);

    if (!field)
        return NULL;
    field->rounds = event_scored_rounds(event);
    if (last_round)
        field->rounds = MIN(field->rounds, last_round);
    field->planned_rounds = event->planned_rounds;
    field->win = event->points.win;
    field->draw = event->points.draw;
    for (int who = 0; who < field->count; who++) {
        if (!add_entries(field, event, who)) {
            field_free(field);
            return NULL;
        }
    }
    field_close(field);
    field->round_robin = event_is_round_robin(event) ||
                         (event->system == SYSTEM_UNKNOWN && field_looks_round_robin(field));
    return field;
}
