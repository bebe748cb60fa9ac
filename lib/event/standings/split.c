#include "lib/event/standings/split.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/random.h"

enum {
    AVERAGE_SCALE = 720720, /* divisible by any count of meetings up to 16 */
    DEEPEST_SOLKOFF_CUT = 32,
};

/* What is known of one contestant while a direct encounter is worked out. */
struct meeting {
    int64_t group_stamp; /* marks the members of the group */
    event_points points; /* made against them by the member being summed */
    int64_t games;
};

bool group_next(struct group *rest, struct group *group)
{
    int count = 0;

    if (rest->count == 0)
        return false;
    while (!rest->slots[count++].ahead_of_next && count < rest->count)
        continue;
    *group = (struct group){rest->slots, count};
    *rest = (struct group){rest->slots + count, rest->count - count};
    return true;
}

static int by_key(const void *left, const void *right)
{
    const struct slot *a = left, *b = right;

    if (a->key != b->key)
        return a->key > b->key ? -1 : 1;
    return a->who - b->who;
}

/* The split after the group belongs to the place, not to whoever stands there. */
static void sort_by_key(struct group group)
{
    bool closed = group.slots[group.count - 1].ahead_of_next;

    group.slots[group.count - 1].ahead_of_next = false;
    qsort(group.slots, (size_t)group.count, sizeof(*group.slots), by_key);
    group.slots[group.count - 1].ahead_of_next = closed;
}

/* Splits by the slots' keys, highest first. False if they are all the same. */
static bool group_split_by_key(struct group group)
{
    sort_by_key(group);
    for (int i = 0; i + 1 < group.count; i++)
        group.slots[i].ahead_of_next = group.slots[i].key != group.slots[i + 1].key;
    return group.slots[0].key != group.slots[group.count - 1].key;
}

static bool is_encounter(const struct splitter *s, const struct field *field,
                         const struct outing *outing)
{
    return tiebreak_meets(&s->gauge->tiebreak, field, outing) &&
           s->meetings[outing->opponent].group_stamp == s->stamp;
}

/* Sets the slot's key to the points made in the group, and returns how many members were met. */
static int sum_encounters(struct splitter *s, const struct field *field, struct slot *slot)
{
    const struct contestant *c = &field->contestants[slot->who];
    int met = 0;

    for (size_t i = 0; i < c->outing_count; i++) {
        if (is_encounter(s, field, &c->outings[i])) {
            s->meetings[c->outings[i].opponent].points += c->outings[i].points;
            s->meetings[c->outings[i].opponent].games++;
        }
    }
    slot->key = 0;
    for (size_t i = 0; i < c->outing_count; i++) {
        int opponent = c->outings[i].opponent;
        struct meeting *meeting = opponent == NOBODY ? NULL : &s->meetings[opponent];

        if (meeting && meeting->games) {
            slot->key += meeting->points * AVERAGE_SCALE / meeting->games;
            meeting->points = meeting->games = 0;
            met++;
        }
    }
    return met;
}

/* Splits off, one by one, those whom nobody could catch by winning the games that are missing. */
static bool split_uncatchable(struct group group)
{
    int placed = 0;

    sort_by_key(group);
    for (int i = group.count - 2; i > 0; i--)
        group.slots[i].ceiling = MAX(group.slots[i].ceiling, group.slots[i + 1].ceiling);
    while (placed + 1 < group.count && group.slots[placed].key > group.slots[placed + 1].ceiling)
        group.slots[placed++].ahead_of_next = true;

    struct group rest = {group.slots + placed, group.count - placed};
    for (int i = 0; i < rest.count; i++)
        rest.slots[i].key = 0;
    sort_by_key(rest);
    return placed > 0;
}

/* One step of the direct encounter. False if it splits nothing. */
static bool split_by_meetings(struct splitter *s, const struct field *field, struct group group)
{
    bool all_met = true;

    s->stamp++;
    for (int i = 0; i < group.count; i++)
        s->meetings[group.slots[i].who].group_stamp = s->stamp;
    for (struct slot *slot = group.slots; slot < group.slots + group.count; slot++) {
        int unmet = group.count - 1 - sum_encounters(s, field, slot);

        slot->ceiling = slot->key + unmet * field->win * AVERAGE_SCALE;
        all_met &= unmet == 0;
    }
    return all_met ? group_split_by_key(group) : split_uncatchable(group);
}

/* Sets the keys by the board count, which compares only teams that are level on game points. */
static bool split_by_board_count(const struct field *field, struct group group)
{
    const struct contestant *games = field_scored(field, SCORE_GAME)->contestants;

    for (struct slot *slot = group.slots; slot < group.slots + group.count; slot++) {
        if (games[slot->who].points != games[group.slots[0].who].points)
            return false;
        slot->key = 0;
        for (int board = 0; board < field->board_count; board++)
            slot->key -= (board + 1) * field->contestants[slot->who].boards[board];
    }
    return group_split_by_key(group);
}

/* The key at one step of a tie-break that looks deeper for as long as a tie lasts. */
static int64_t step_key(struct splitter *s, enum tiebreak_kind kind, int who, int step)
{
    const struct field *field = s->gauge->whole;
    const event_points *boards = field->contestants[who].boards;
    int64_t sum = 0;

    if (kind == TIEBREAK_FULL_SOLKOFF) {
        s->gauge->tiebreak.cut_low = step + 1;
        return gauge_measure(s->gauge, who);
    }
    if (kind == TIEBREAK_TOP_BOARDS)
        return boards[step];
    for (int board = 0; board < field->board_count - step - 1; board++)
        sum += boards[board];
    return sum;
}

static bool split_in_steps(struct splitter *s, enum tiebreak_kind kind, struct group whole)
{
    int steps = kind == TIEBREAK_FULL_SOLKOFF ? DEEPEST_SOLKOFF_CUT : s->gauge->whole->board_count;
    bool split = false;

    for (int step = 0; step < steps; step++) {
        struct group rest = whole, group;

        while (group_next(&rest, &group)) {
            if (group.count == 1)
                continue;
            for (int i = 0; i < group.count; i++)
                group.slots[i].key = step_key(s, kind, group.slots[i].who, step);
            split |= group_split_by_key(group);
        }
    }
    return split;
}

static bool split_two_teams(struct splitter *s, struct group group)
{
    const struct tiebreak *tiebreak = &s->gauge->tiebreak;

    for (int i = 0; i < tiebreak->follower_count && group.count == 2; i++) {
        enum tiebreak_kind kind = tiebreak->followers[i];

        if (kind == TIEBREAK_BOARD_COUNT ? split_by_board_count(s->gauge->whole, group)
                                         : split_in_steps(s, kind, group))
            return true;
    }
    return false;
}

static bool split_by_encounter_once(struct splitter *s, struct group group)
{
    const struct gauge *g = s->gauge;

    if (split_by_meetings(s, g->field, group))
        return true;
    return g->tiebreak.kind == TIEBREAK_EXTENDED_ENCOUNTER &&
           (split_by_meetings(s, g->whole->secondary, group) || split_two_teams(s, group));
}

/* Starts over in each new group, until nothing splits. */
static void split_by_encounter(struct splitter *s, struct group whole)
{
    struct group rest = whole, group;

    for (struct group from = rest; group_next(&rest, &group); from = rest) {
        if (group.count > 1 && split_by_encounter_once(s, group))
            rest = from;
    }
}

static int64_t plain_key(struct splitter *s, int who)
{
    const struct tiebreak *tiebreak = &s->gauge->tiebreak;

    /* By name, so that a lot stays the same when others come and go. */
    if (tiebreak->kind == TIEBREAK_LOTS) {
        const struct contestant *c = &s->gauge->whole->contestants[who];
        uint64_t lot = s->seed + (uint64_t)c->number;

        for (const char *p = c->name; *p; p++)
            lot = random_mix(lot + (unsigned char)*p);
        return (int64_t)(lot >> 1);
    }

    int64_t value = gauge_measure(s->gauge, who);
    bool lower_first = (tiebreak->kind == TIEBREAK_STARTING_NUMBER) != tiebreak->reversed;
    return lower_first && value != TIEBREAK_UNDEFINED ? -value : value;
}

void splitter_split(struct splitter *s, struct group group)
{
    enum tiebreak_kind kind = s->gauge->tiebreak.kind;

    if (group.count < 2)
        return;
    switch (kind) {
    case TIEBREAK_ENCOUNTER:
    case TIEBREAK_EXTENDED_ENCOUNTER:
        split_by_encounter(s, group);
        break;
    case TIEBREAK_BOARD_COUNT:
        split_by_board_count(s->gauge->whole, group);
        break;
    case TIEBREAK_TOP_BOARDS:
    case TIEBREAK_BOTTOM_BOARDS:
    case TIEBREAK_FULL_SOLKOFF:
        split_in_steps(s, kind, group);
        break;
    default:
        for (int i = 0; i < group.count; i++)
            group.slots[i].key = plain_key(s, group.slots[i].who);
        group_split_by_key(group);
    }
}

bool splitter_init(struct splitter *s, struct gauge *gauge, uint64_t seed)
{
    *s = (struct splitter){
        .gauge = gauge,
        .seed = seed,
        .meetings = calloc((size_t)gauge->whole->count + 1, sizeof(*s->meetings)),
    };
    return s->meetings != NULL;
}

void splitter_free(struct splitter *s)
{
    free(s->meetings);
}
