/*
 * The main prizes are shared first. The others then go, from the most valuable down, to the best
 * player of their category who holds less. Whoever gives up a main prize leaves the main list.
 */
#include <stdlib.h>

#include "lib/prizes/main_prizes.h"

MESSAGE(MSG_PRIZES_ORDER_DECIDES,
        "{first} and {second} are level on everything, and only their order in the table gives "
        "'{category}' to the first; a further tie-break, such as LOTS, would decide");

struct holding {
    struct offered_prize *prize; /* of a category; or NULL */
    bool has_left_main_list;
    money_cents given_up;
    bool is_settled; /* with those who are level on everything */
};

struct category_awards {
    struct prize_group *group;
    struct holding *holdings; /* by contender */
    bool *is_due;             /* by prize: it is neither held, nor known to find no taker */
    int *scratch;             /* a number for each contender */
};

static void share_main_prizes(const struct category_awards *a, bool is_final)
{
    int count = 0;

    for (int i = 0; i < a->group->count; i++)
        if (!a->holdings[i].has_left_main_list)
            a->scratch[count++] = i;
    main_prizes_share(a->group, a->scratch, count, is_final);
}

static void give_back(const struct category_awards *a, struct holding *holding)
{
    if (holding->prize)
        a->is_due[holding->prize - a->group->cash] = true;
    holding->prize = NULL;
}

/* Whoever moves up into the main prizes keeps the better of their two. */
static void share_main_prizes_afresh(const struct category_awards *a)
{
    share_main_prizes(a, false);
    for (int i = 0; i < a->group->count; i++) {
        struct holding *holding = &a->holdings[i];
        money_cents share = a->group->awards[i].amount;

        if (!holding->prize || !share)
            continue;
        if (holding->prize->prize->amount < share) {
            give_back(a, holding);
            continue;
        }
        holding->has_left_main_list = true;
        share_main_prizes(a, false);
        i = -1;
    }
}

/* Of equal amounts, the first in the order of categories and places. */
static struct offered_prize *most_valuable_due(const struct category_awards *a)
{
    struct offered_prize *best = NULL, *cash = a->group->cash;

    for (size_t i = 0; i < a->group->cash_count; i++)
        if (a->is_due[i] && (!best || cash[i].prize->amount > best->prize->amount))
            best = &cash[i];
    return best;
}

static money_cents held_by(const struct category_awards *a, int contender)
{
    const struct offered_prize *own = a->holdings[contender].prize;

    return own ? own->prize->amount : a->group->awards[contender].amount;
}

static void offer(const struct category_awards *a, struct offered_prize *offered)
{
    int i = 0;

    a->is_due[offered - a->group->cash] = false;
    while (i < a->group->count &&
           (!offered->category->members[i] || held_by(a, i) >= offered->prize->amount))
        i++;
    if (i == a->group->count)
        return;

    struct holding *holding = &a->holdings[i];
    give_back(a, holding);
    holding->prize = offered;
    if (a->group->awards[i].amount) {
        holding->given_up = a->group->awards[i].amount;
        holding->has_left_main_list = true;
        share_main_prizes_afresh(a);
    }
}

/* Contenders who are level on everything, without `end`. */
struct level_contenders {
    int first, end;
};

static bool have_same_claims(const struct category_awards *a, struct level_contenders level,
                             int one, int other)
{
    for (int i = level.first; i < level.end; i++) {
        const struct offered_prize *held = a->holdings[i].prize;

        if (held && held->category->members[one] != held->category->members[other])
            return false;
    }
    return true;
}

/* The holder of a category prize shares with all whom only the order of the table has put behind.
 */
static void settle(const struct category_awards *a, struct level_contenders level, int holder)
{
    struct prize_group *group = a->group;
    struct prize_pool pool = {0};

    for (int i = level.first; i < level.end; i++) {
        if (!have_same_claims(a, level, holder, i))
            continue;
        if (a->holdings[i].prize)
            prize_pool_add(group, &pool, a->holdings[i].prize);
        else
            pool.main_shares += group->awards[i].amount;
        a->holdings[i].is_settled = true;
        a->scratch[pool.sharers++] = i;
    }
    pool.total += pool.main_shares;
    for (int i = 0; i < pool.sharers; i++)
        group->awards[a->scratch[i]] = (struct prize_award){
            .pool = pool,
            .basis = pool.sharers == 1 ? AWARD_WHOLE : AWARD_LEVEL,
            .amount = pool.total / pool.sharers,
            .given_up = pool.sharers == 1 ? a->holdings[holder].given_up : 0,
        };
}

static void warn_if_order_decides(const struct category_awards *a, struct level_contenders level,
                                  int holder)
{
    const struct prize_group *group = a->group;
    const struct offered_prize *held = a->holdings[holder].prize;

    for (int i = holder + 1; held && i < level.end; i++) {
        if (!held->category->members[i] || held_by(a, i) >= held->prize->amount ||
            have_same_claims(a, level, holder, i))
            continue;
        sink_report(group->sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                    MSG_PRIZES_ORDER_DECIDES, contender_name(group, holder),
                    contender_name(group, i), held->category->name);
        return;
    }
}

static void take_category_prizes(const struct category_awards *a)
{
    const struct prize_contender *contenders = a->group->contenders;

    for (struct level_contenders level = {0}; level.end < a->group->count;) {
        level.first = level.end;
        while (level.end < a->group->count &&
               contenders[level.end].rank == contenders[level.first].rank)
            level.end++;
        for (int i = level.first; i < level.end; i++)
            warn_if_order_decides(a, level, i);
        for (int i = level.first; i < level.end; i++)
            if (a->holdings[i].prize && !a->holdings[i].is_settled)
                settle(a, level, i);
    }
}

bool main_and_category_prizes_award(struct prize_group *group)
{
    const struct category_awards a = {
        group,
        calloc((size_t)group->count + 1, sizeof(*a.holdings)),
        calloc(group->cash_count + 1, sizeof(*a.is_due)),
        calloc((size_t)group->count + 1, sizeof(*a.scratch)),
    };
    bool has_memory = a.holdings && a.is_due && a.scratch;

    if (has_memory) {
        for (size_t i = 0; i < group->cash_count; i++)
            a.is_due[i] = !group->cash[i].category->is_main;
        share_main_prizes(&a, false);
        for (struct offered_prize *next; (next = most_valuable_due(&a));)
            offer(&a, next);
        share_main_prizes(&a, true);
        take_category_prizes(&a);
    }
    free(a.holdings);
    free(a.is_due);
    free(a.scratch);
    return has_memory;
}
