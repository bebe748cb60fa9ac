#include "lib/standings/tiebreak_group.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/random.h"

enum {
    AVERAGE_SCALE = 720720, /* divisible by any count of meetings up to 16 */
    DEEPEST_SOLKOFF_CUT = 32,
};

/* What is known of one row while a direct encounter is worked out. */
struct head_to_head {
    int64_t group_number; /* marks the members of the group */
    event_points points;  /* made against them by the member being summed */
    int64_t games;
};

bool tied_group_next(struct tied_group *rest, struct tied_group *group)
{
    int count = 0;

    if (rest->count == 0)
        return false;
    while (!rest->places[count++].ahead_of_next && count < rest->count)
        continue;
    *group = (struct tied_group){rest->places, count};
    *rest = (struct tied_group){rest->places + count, rest->count - count};
    return true;
}

static int by_key(const void *left, const void *right)
{
    const struct tied_place *a = left, *b = right;

    if (a->key != b->key)
        return a->key > b->key ? -1 : 1;
    return a->who - b->who;
}

/* The end of the group belongs to the place, not to whoever stands there. */
static void sort_by_key(struct tied_group group)
{
    bool closed = group.places[group.count - 1].ahead_of_next;

    group.places[group.count - 1].ahead_of_next = false;
    qsort(group.places, (size_t)group.count, sizeof(*group.places), by_key);
    group.places[group.count - 1].ahead_of_next = closed;
}

/* Separates by the keys, highest first. False if they are all the same. */
static bool separate_by_key(struct tied_group group)
{
    sort_by_key(group);
    for (int i = 0; i + 1 < group.count; i++)
        group.places[i].ahead_of_next = group.places[i].key != group.places[i + 1].key;
    return group.places[0].key != group.places[group.count - 1].key;
}

static bool is_encounter(const struct tiebreak_sorter *s, const struct crosstable *crosstable,
                         const struct round_result *result)
{
    return tiebreak_counts_encounter(&s->calculator->tiebreak, crosstable, result) &&
           s->head_to_head[result->opponent].group_number == s->group_number;
}

/* Sets the place's key to the points made in the group, and returns how many members were met. */
static int sum_encounters(struct tiebreak_sorter *s, const struct crosstable *crosstable,
                          struct tied_place *tied)
{
    const struct crosstable_row *row = &crosstable->rows[tied->who];
    int met = 0;

    for (size_t i = 0; i < row->result_count; i++) {
        if (is_encounter(s, crosstable, &row->results[i])) {
            s->head_to_head[row->results[i].opponent].points += row->results[i].points;
            s->head_to_head[row->results[i].opponent].games++;
        }
    }
    tied->key = 0;
    for (size_t i = 0; i < row->result_count; i++) {
        int opponent = row->results[i].opponent;
        struct head_to_head *against = opponent == NOBODY ? NULL : &s->head_to_head[opponent];

        if (against && against->games) {
            tied->key += against->points * AVERAGE_SCALE / against->games;
            against->points = against->games = 0;
            met++;
        }
    }
    return met;
}

/* Separates, one by one, those whom nobody could catch by winning the games that are missing. */
static bool separate_uncatchable(struct tied_group group)
{
    int placed = 0;

    sort_by_key(group);
    for (int i = group.count - 2; i > 0; i--)
        group.places[i].best_possible_key =
            MAX(group.places[i].best_possible_key, group.places[i + 1].best_possible_key);
    while (placed + 1 < group.count &&
           group.places[placed].key > group.places[placed + 1].best_possible_key)
        group.places[placed++].ahead_of_next = true;

    struct tied_group rest = {group.places + placed, group.count - placed};
    for (int i = 0; i < rest.count; i++)
        rest.places[i].key = 0;
    sort_by_key(rest);
    return placed > 0;
}

/* One step of the direct encounter. False if it separates nobody. */
static bool separate_by_head_to_head(struct tiebreak_sorter *s, const struct crosstable *crosstable,
                                     struct tied_group group)
{
    bool all_met = true;

    s->group_number++;
    for (int i = 0; i < group.count; i++)
        s->head_to_head[group.places[i].who].group_number = s->group_number;
    for (struct tied_place *tied = group.places; tied < group.places + group.count; tied++) {
        int unmet = group.count - 1 - sum_encounters(s, crosstable, tied);

        tied->best_possible_key = tied->key + unmet * crosstable->win * AVERAGE_SCALE;
        all_met &= unmet == 0;
    }
    return all_met ? separate_by_key(group) : separate_uncatchable(group);
}

/* Sets the keys by the board count, which compares only teams that are level on game points. */
static bool separate_by_board_count(const struct crosstable *crosstable, struct tied_group group)
{
    const struct crosstable_row *games = crosstable_by_score(crosstable, SCORE_GAME)->rows;

    for (struct tied_place *tied = group.places; tied < group.places + group.count; tied++) {
        if (games[tied->who].points != games[group.places[0].who].points)
            return false;
        tied->key = 0;
        for (int board = 0; board < crosstable->board_count; board++)
            tied->key -= (board + 1) * crosstable->rows[tied->who].boards[board];
    }
    return separate_by_key(group);
}

/* The key at one step of a tie-break that looks deeper for as long as a tie lasts. */
static int64_t step_key(struct tiebreak_sorter *s, enum tiebreak_kind kind, int who, int step)
{
    const struct crosstable *crosstable = s->calculator->primary;
    const event_points *boards = crosstable->rows[who].boards;
    int64_t sum = 0;

    if (kind == TIEBREAK_FULL_SOLKOFF) {
        s->calculator->tiebreak.cut_low = step + 1;
        return tiebreak_value(s->calculator, who);
    }
    if (kind == TIEBREAK_TOP_BOARDS)
        return boards[step];
    for (int board = 0; board < crosstable->board_count - step - 1; board++)
        sum += boards[board];
    return sum;
}

static bool separate_in_steps(struct tiebreak_sorter *s, enum tiebreak_kind kind,
                              struct tied_group whole)
{
    int steps =
        kind == TIEBREAK_FULL_SOLKOFF ? DEEPEST_SOLKOFF_CUT : s->calculator->primary->board_count;
    bool separated = false;

    for (int step = 0; step < steps; step++) {
        struct tied_group rest = whole, group;

        while (tied_group_next(&rest, &group)) {
            if (group.count == 1)
                continue;
            for (int i = 0; i < group.count; i++)
                group.places[i].key = step_key(s, kind, group.places[i].who, step);
            separated |= separate_by_key(group);
        }
    }
    return separated;
}

/* How far the first of two teams is ahead of the second on each board of their own matches. */
static void add_board_leads(const struct crosstable *crosstable, struct tied_group pair,
                            event_points leads[CROSSTABLE_MAX_BOARDS])
{
    for (int side = 0; side < 2; side++) {
        const struct crosstable_row *team = &crosstable->rows[pair.places[side].who];

        for (size_t i = 0; i < team->board_score_count; i++) {
            const struct board_score *result = &team->board_scores[i];

            if (result->opponent == pair.places[1 - side].who)
                leads[result->board] += side ? -result->points : result->points;
        }
    }
}

/* Above 0 if the tie-break puts the first team ahead, and below 0 for the second. */
static event_points lead_by_boards(enum tiebreak_kind kind, const event_points *leads, int boards)
{
    event_points lead = 0, upper_boards = 0;

    for (int board = 0; board < boards; board++) {
        upper_boards += leads[board];
        if (kind == TIEBREAK_BOARD_COUNT)
            lead -= (board + 1) * leads[board];
        else if (kind == TIEBREAK_TOP_BOARDS && lead == 0)
            lead = leads[board];
        else if (kind == TIEBREAK_BOTTOM_BOARDS && board + 1 < boards && upper_boards)
            lead = upper_boards;
    }
    return lead;
}

static bool is_level_on(const struct crosstable *crosstable, struct tied_group pair)
{
    return crosstable->rows[pair.places[0].who].points ==
           crosstable->rows[pair.places[1].who].points;
}

/* C.07, 13.3.2: only two teams that are level on both scores go to the boards. */
static bool separate_two_teams(struct tiebreak_sorter *s, struct tied_group group)
{
    const struct tiebreak *tiebreak = &s->calculator->tiebreak;
    const struct crosstable *crosstable = s->calculator->primary;
    event_points leads[CROSSTABLE_MAX_BOARDS] = {0}, lead = 0;

    if (group.count != 2 || !is_level_on(crosstable, group) ||
        !is_level_on(crosstable->secondary, group))
        return false;
    add_board_leads(crosstable, group, leads);
    for (int i = 0; i < tiebreak->follower_count && lead == 0; i++)
        lead = lead_by_boards(tiebreak->followers[i], leads, crosstable->board_count);
    group.places[0].key = lead;
    group.places[1].key = 0;
    return separate_by_key(group);
}

static bool separate_by_encounter_once(struct tiebreak_sorter *s, struct tied_group group)
{
    const struct tiebreak_calculator *g = s->calculator;

    if (separate_by_head_to_head(s, g->crosstable, group))
        return true;
    return g->tiebreak.kind == TIEBREAK_EXTENDED_ENCOUNTER &&
           (separate_by_head_to_head(s, g->primary->secondary, group) ||
            separate_two_teams(s, group));
}

/* Starts over in each new group, until nobody more is separated. */
static void separate_by_encounter(struct tiebreak_sorter *s, struct tied_group whole)
{
    struct tied_group rest = whole, group;

    for (struct tied_group from = rest; tied_group_next(&rest, &group); from = rest) {
        if (group.count > 1 && separate_by_encounter_once(s, group))
            rest = from;
    }
}

static int64_t plain_key(struct tiebreak_sorter *s, int who)
{
    const struct tiebreak *tiebreak = &s->calculator->tiebreak;

    /* By name, so that a lot stays the same when others come and go. */
    if (tiebreak->kind == TIEBREAK_LOTS) {
        const struct crosstable_row *row = &s->calculator->primary->rows[who];
        uint64_t lot = s->seed + (uint64_t)row->number;

        for (const char *p = row->name; *p; p++)
            lot = random_mix(lot + (unsigned char)*p);
        return (int64_t)(lot >> 1);
    }

    int64_t value = tiebreak_value(s->calculator, who);
    bool lower_first = (tiebreak->kind == TIEBREAK_STARTING_NUMBER ||
                        tiebreak->kind == TIEBREAK_PUBLISHED_RANK) != tiebreak->reversed;
    return lower_first && value != TIEBREAK_UNDEFINED ? -value : value;
}

void tiebreak_sorter_apply(struct tiebreak_sorter *s, struct tied_group group)
{
    enum tiebreak_kind kind = s->calculator->tiebreak.kind;

    if (group.count < 2)
        return;
    switch (kind) {
    case TIEBREAK_ENCOUNTER:
    case TIEBREAK_EXTENDED_ENCOUNTER:
        separate_by_encounter(s, group);
        break;
    case TIEBREAK_BOARD_COUNT:
        separate_by_board_count(s->calculator->primary, group);
        break;
    case TIEBREAK_TOP_BOARDS:
    case TIEBREAK_BOTTOM_BOARDS:
    case TIEBREAK_FULL_SOLKOFF:
        separate_in_steps(s, kind, group);
        break;
    default:
        for (int i = 0; i < group.count; i++)
            group.places[i].key = plain_key(s, group.places[i].who);
        separate_by_key(group);
    }
}

bool tiebreak_sorter_init(struct tiebreak_sorter *s, struct tiebreak_calculator *calculator,
                          uint64_t seed)
{
    *s = (struct tiebreak_sorter){
        .calculator = calculator,
        .seed = seed,
        .head_to_head = calloc((size_t)calculator->primary->count + 1, sizeof(*s->head_to_head)),
    };
    return s->head_to_head != NULL;
}

void tiebreak_sorter_free(struct tiebreak_sorter *s)
{
    free(s->head_to_head);
}
