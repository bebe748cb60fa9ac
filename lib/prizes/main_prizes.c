#include "lib/prizes/main_prizes.h"

#include "lib/base/array.h"

/* The contenders who are in the main list, and whether the sharing is for good. */
struct main_list {
    struct prize_group *group;
    const int *order;
    int count;
    bool is_final;
};

/* Places of the main list, from 0, without `end`. */
struct place_range {
    int first, end;
};

static const struct prize_contender *at_place(const struct main_list *list, int place)
{
    return &list->group->contenders[list->order[place]];
}

static bool is_within(const struct offered_prize *offered, struct place_range places)
{
    return offered->category->is_main && offered->prize->place > places.first &&
           offered->prize->place <= places.end;
}

static struct prize_pool pool_of(const struct main_list *list, struct place_range places,
                                 bool takes_prizes)
{
    struct prize_group *group = list->group;
    struct prize_pool pool = {.sharers = places.end - places.first};

    for (struct offered_prize *o = group->cash; o < group->cash + group->cash_count; o++) {
        if (is_within(o, places) && takes_prizes) {
            prize_pool_add(group, &pool, o);
        } else if (is_within(o, places)) {
            pool.total += o->prize->amount;
            pool.count++;
        }
    }
    return pool;
}

static struct place_range level_on_everything(const struct main_list *list, int first)
{
    int end = first + 1;

    while (end < list->count && at_place(list, end)->rank == at_place(list, first)->rank)
        end++;
    return (struct place_range){first, end};
}

static struct place_range level_on_points(const struct main_list *list, int first)
{
    int end = first + 1;

    while (end < list->count && at_place(list, end)->score == at_place(list, first)->score)
        end++;
    return (struct place_range){first, end};
}

static bool is_below_least_share(const struct main_list *list, struct place_range tie)
{
    const struct prize_rules *rules = list->group->rules;
    struct prize_pool pool = pool_of(list, tie, false);

    if (pool.total == 0)
        return false;
    if (rules->method == SHARE_HORT)
        return pool.total < 2 * rules->least_share * pool.sharers &&
               (size_t)pool.sharers > pool.count;
    return pool.total < rules->least_share * pool.sharers;
}

/* Drops the last of the tie while the share is too small. The level go or stay together. */
static struct place_range keep_least_share(const struct main_list *list, struct place_range tie)
{
    int fewest = level_on_everything(list, tie.first).end;

    while (tie.end > fewest && is_below_least_share(list, tie)) {
        do
            tie.end--;
        while (at_place(list, tie.end)->rank == at_place(list, tie.end - 1)->rank);
    }
    return tie;
}

static void share_equally(const struct main_list *list, struct place_range tie,
                          enum award_basis basis)
{
    struct prize_pool pool = pool_of(list, tie, list->is_final);

    for (int place = tie.first; place < tie.end; place++)
        list->group->awards[list->order[place]] = (struct prize_award){
            .pool = pool,
            .basis = pool.sharers == 1 ? AWARD_WHOLE : basis,
            .amount = pool.total / pool.sharers,
        };
}

static void share_by_hort(const struct main_list *list, struct place_range tie)
{
    struct prize_pool pool = pool_of(list, tie, list->is_final);

    for (int place = tie.first; place < tie.end;) {
        struct prize_pool own = pool_of(list, level_on_everything(list, place), false);
        money_cents amount = (own.total * pool.sharers + pool.total * own.sharers) /
                             ((money_cents)2 * pool.sharers * own.sharers);

        for (int i = 0; i < own.sharers; i++)
            list->group->awards[list->order[place++]] = (struct prize_award){
                .pool = pool,
                .basis = AWARD_HORT,
                .amount = amount,
                .part = own.total,
                .part_sharers = own.sharers,
            };
    }
}

/* Shares out the places from `first` on that go together, and returns the next. */
static int share_from(const struct main_list *list, int first)
{
    enum share_method method = list->group->rules->method;
    struct place_range level = level_on_everything(list, first), tie = level_on_points(list, first);

    if (method == SHARE_BY_TIEBREAK) {
        list->group->list->tie_matters |=
            list->is_final && pool_of(list, tie, false).total * (level.end - first) !=
                                  pool_of(list, level, false).total * (tie.end - first);
        share_equally(list, level, AWARD_LEVEL);
        return level.end;
    }
    tie = keep_least_share(list, tie);
    if (method == SHARE_HORT && tie.end > level.end)
        share_by_hort(list, tie);
    else
        share_equally(list, tie, method == SHARE_HORT ? AWARD_LEVEL : AWARD_EQUAL);
    return tie.end;
}

void main_prizes_share(struct prize_group *group, const int *order, int count, bool is_final)
{
    const struct main_list list = {group, order, count, is_final};
    int places = 0;

    for (size_t i = 0; i < group->cash_count; i++)
        if (group->cash[i].category->is_main)
            places = group->cash[i].prize->place;
    memset(group->awards, 0, (size_t)group->count * sizeof(*group->awards));
    for (int place = 0; place < MIN(places, count);)
        place = share_from(&list, place);
}
