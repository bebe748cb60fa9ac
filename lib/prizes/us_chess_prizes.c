/*
 * Rule 32B of US Chess. Each score group pools the best prizes that it can claim, one for each of
 * its players at most, and divides them equally.
 */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/prizes/prize_group.h"

/* Contenders of one score who share, as a part of an array. */
struct tied_players {
    int *items;
    int count;
};

struct us_chess_awards {
    struct prize_group *group;
    struct offered_prize **by_value;   /* in the order in which they are pooled */
    int reached[PRIZE_MAX_CATEGORIES]; /* how many of each category have had their turn */

    /* While a pool is found. The arrays go by contender. */
    struct offered_prize **brought; /* the prize that the player brings to the pool; or NULL */
    bool *is_visited;
    int *subset;
};

static size_t index_of(const struct us_chess_awards *a, const struct prize_category *category)
{
    return (size_t)(category - a->group->categories);
}

/* Rule 32B4: a place, then the higher class, then the lower, then the unrated, then any other. */
static int precedence(const struct prize_category *category)
{
    const struct category *c = &category->conditions;

    if (category->is_main)
        return 3 * EVENT_MAX_RATING;
    if (c->rating_below)
        return 1 + c->rating_below;
    return c->lowest_rating ? 2 * EVENT_MAX_RATING : c->unrated;
}

static int by_value(const void *left, const void *right)
{
    const struct offered_prize *a = *(struct offered_prize *const *)left;
    const struct offered_prize *b = *(struct offered_prize *const *)right;
    int order = precedence(b->category) - precedence(a->category);

    if (a->prize->amount != b->prize->amount)
        return a->prize->amount > b->prize->amount ? -1 : 1;
    return order ? order : (a > b) - (a < b);
}

/* A prize for the tenth place waits for the tenth player, whatever it is worth. */
static bool is_available(const struct us_chess_awards *a, const struct offered_prize *offered)
{
    return !offered->is_taken &&
           offered->prize->place <= a->reached[index_of(a, offered->category)];
}

/* Finds a player to bring the prize, if need be by handing other prizes on. */
static bool find_bringer(struct us_chess_awards *a, struct tied_players tied,
                         struct offered_prize *offered)
{
    for (int pass = 0; pass < 2; pass++) {
        for (const int *p = tied.items; p < tied.items + tied.count; p++) {
            if (!offered->category->members[*p] || a->is_visited[*p] || (!pass && a->brought[*p]))
                continue;
            a->is_visited[*p] = true;
            if (!a->brought[*p] || find_bringer(a, tied, a->brought[*p])) {
                a->brought[*p] = offered;
                return true;
            }
        }
    }
    return false;
}

static bool is_closed_to(const struct prize_category *category, struct tied_players all,
                         const struct prize_category *sharers)
{
    for (const int *p = all.items; p < all.items + all.count; p++)
        if (category->members[*p] && !sharers->members[*p])
            return false;
    return true;
}

/* Fills `brought` from the open categories, and returns the sum. */
static money_cents find_pool(struct us_chess_awards *a, struct tied_players tied,
                             const bool *is_open)
{
    bool is_full[PRIZE_MAX_CATEGORIES] = {false};
    money_cents total = 0;
    int count = 0;

    for (int i = 0; i < tied.count; i++)
        a->brought[tied.items[i]] = NULL;
    for (size_t i = 0; i < a->group->cash_count && count < tied.count; i++) {
        struct offered_prize *offered = a->by_value[i];
        size_t category = index_of(a, offered->category);

        if (!is_open[category] || is_full[category] || !is_available(a, offered))
            continue;
        for (int k = 0; k < tied.count; k++)
            a->is_visited[tied.items[k]] = false;
        is_full[category] = !find_bringer(a, tied, offered);
        total += is_full[category] ? 0 : offered->prize->amount;
        count += !is_full[category];
    }
    return total;
}

/* Those of `all` who are in the category, and which of the open categories only they can claim. */
static struct tied_players members_of(const struct us_chess_awards *a, struct tied_players all,
                                      const struct prize_category *category, const bool *is_open,
                                      bool *is_theirs)
{
    struct tied_players members = {a->subset, 0};

    for (int i = 0; i < all.count; i++)
        if (category->members[all.items[i]])
            members.items[members.count++] = all.items[i];
    for (size_t i = 0; members.count && i < a->group->category_count; i++)
        is_theirs[i] = is_open[i] && is_closed_to(&a->group->categories[i], all, category);
    return members;
}

/* The category whose players gain most by keeping to prizes that the others cannot claim; or NULL.
 */
static const struct prize_category *find_better_off(struct us_chess_awards *a,
                                                    struct tied_players tied, const bool *is_open)
{
    money_cents best_total = find_pool(a, tied, is_open);
    const struct prize_category *best = NULL;
    int best_count = tied.count;

    for (size_t i = 0; best_total && i < a->group->category_count; i++) {
        bool is_theirs[PRIZE_MAX_CATEGORIES] = {false};
        struct tied_players members =
            members_of(a, tied, &a->group->categories[i], is_open, is_theirs);
        money_cents total = members.count < tied.count ? find_pool(a, members, is_theirs) : 0;

        if (total * best_count > best_total * members.count) {
            best = &a->group->categories[i];
            best_total = total;
            best_count = members.count;
        }
    }
    return best;
}

static money_cents best_open_to(const struct us_chess_awards *a, int contender)
{
    for (size_t i = 0; i < a->group->cash_count; i++)
        if (is_available(a, a->by_value[i]) && a->by_value[i]->category->members[contender])
            return a->by_value[i]->prize->amount;
    return 0;
}

/* Each award's amount is that player's limit. What the limits leave goes to the others. */
static void divide(struct prize_award *awards, struct tied_players tied, struct prize_pool pool)
{
    money_cents rest = pool.total;
    int sharers = tied.count;

    for (int before = 0; before != sharers;) {
        before = sharers;
        for (const int *p = tied.items; p < tied.items + tied.count; p++) {
            if (awards[*p].basis == AWARD_CAPPED || awards[*p].amount * sharers >= rest)
                continue;
            awards[*p].basis = AWARD_CAPPED;
            rest -= awards[*p].amount;
            sharers--;
        }
    }
    for (const int *p = tied.items; p < tied.items + tied.count; p++) {
        awards[*p].pool = pool;
        if (awards[*p].basis == AWARD_CAPPED || sharers == 0)
            continue;
        awards[*p].basis = tied.count == 1        ? AWARD_WHOLE
                           : sharers < tied.count ? AWARD_REST
                                                  : AWARD_EQUAL;
        awards[*p].amount = rest / sharers;
        awards[*p].part = rest;
        awards[*p].part_sharers = sharers;
    }
}

static void share_pool(struct us_chess_awards *a, struct tied_players tied, const bool *is_open,
                       bool is_closed)
{
    struct prize_group *group = a->group;
    struct prize_pool pool = {.sharers = tied.count, .is_closed = is_closed};

    if (find_pool(a, tied, is_open) == 0)
        return;
    for (int i = 0; i < tied.count; i++)
        group->awards[tied.items[i]].amount = best_open_to(a, tied.items[i]);
    for (struct offered_prize *o = group->cash; o < group->cash + group->cash_count; o++)
        for (int i = 0; i < tied.count; i++)
            if (a->brought[tied.items[i]] == o)
                prize_pool_add(group, &pool, o);
    divide(group->awards, tied, pool);
}

/* Moves the members of the category to the front, and takes them from *tied. */
static struct tied_players take_members(struct tied_players *tied,
                                        const struct prize_category *category)
{
    struct tied_players members = {tied->items, 0};

    for (int i = 0; i < tied->count; i++) {
        int contender = tied->items[i];

        if (!category->members[contender])
            continue;
        tied->items[i] = members.items[members.count];
        members.items[members.count++] = contender;
    }
    *tied = (struct tied_players){tied->items + members.count, tied->count - members.count};
    return members;
}

static void share(struct us_chess_awards *a, struct tied_players tied, const bool *is_open,
                  bool is_closed)
{
    for (const struct prize_category *better; (better = find_better_off(a, tied, is_open));) {
        bool is_theirs[PRIZE_MAX_CATEGORIES] = {false};

        members_of(a, tied, better, is_open, is_theirs);
        share(a, take_members(&tied, better), is_theirs, true);
    }
    share_pool(a, tied, is_open, is_closed);
}

static void share_by_score(struct us_chess_awards *a, int *room)
{
    const struct prize_group *group = a->group;
    bool is_open[PRIZE_MAX_CATEGORIES];

    for (size_t i = 0; i < PRIZE_MAX_CATEGORIES; i++)
        is_open[i] = true;
    for (int next = 0; next < group->count;) {
        struct tied_players tied = {room, 0};
        int score = group->contenders[next].score;

        for (; next < group->count && group->contenders[next].score == score; next++) {
            for (size_t i = 0; i < group->category_count; i++)
                a->reached[i] += contender_can_claim(group, next, &group->categories[i]);
            if (!group->contenders[next].is_barred)
                room[tied.count++] = next;
        }
        share(a, tied, is_open, false);
    }
}

bool us_chess_prizes_award(struct prize_group *group)
{
    size_t count = (size_t)group->count + 1;
    int *room = calloc(count, sizeof(*room));
    struct us_chess_awards a = {
        .group = group,
        .by_value =
            (struct offered_prize **)calloc(group->cash_count + 1, sizeof(struct offered_prize *)),
        .brought = (struct offered_prize **)calloc(count, sizeof(struct offered_prize *)),
        .is_visited = calloc(count, sizeof(*a.is_visited)),
        .subset = calloc(count, sizeof(*a.subset)),
    };
    bool has_memory = room && a.by_value && a.brought && a.is_visited && a.subset;

    if (has_memory) {
        for (size_t i = 0; i < group->cash_count; i++)
            a.by_value[i] = &group->cash[i];
        qsort((void *)a.by_value, group->cash_count, sizeof(struct offered_prize *), by_value);
        share_by_score(&a, room);
    }
    free(room);
    free((void *)a.by_value);
    free((void *)a.brought);
    free(a.is_visited);
    free(a.subset);
    return has_memory;
}
