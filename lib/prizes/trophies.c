/*
 * Trophies go by the order of the table, whatever becomes of the money. Whoever has one in a
 * category is left out of the group's other categories.
 */
#include <stdlib.h>

#include "lib/prizes/prize_group.h"

MESSAGE(MSG_TROPHY_UNDECIDED,
        "'{trophy}' is not awarded, because {first} and {second} are level on everything; a "
        "play-off or a further tie-break, such as LOTS, would decide");

struct trophy_holding {
    const struct prize_category *won;     /* or NULL */
    const struct prize_category *may_win; /* where an undecided trophy may be theirs; or NULL */
    int rival;                            /* for that trophy */
};

struct trophy_awards {
    struct prize_group *group;
    struct trophy_holding *holdings; /* by contender */
    int *order;                      /* those who are in the running in one category */
    int count;
};

/* The main category's first. Among the others, a first place is better than a second. */
static int by_precedence(const void *left, const void *right)
{
    const struct offered_prize *a = left, *b = right;

    if (a->category->is_main != b->category->is_main)
        return a->category->is_main ? -1 : 1;
    if (a->prize->place != b->prize->place)
        return a->prize->place - b->prize->place;
    if (a->category != b->category)
        return a->category < b->category ? -1 : 1;
    return (a->prize > b->prize) - (a->prize < b->prize);
}

static void list_running(struct trophy_awards *a, const struct prize_category *category)
{
    a->count = 0;
    for (int i = 0; i < a->group->count; i++)
        if (contender_can_claim(a->group, i, category) &&
            (!a->holdings[i].won || a->holdings[i].won == category))
            a->order[a->count++] = i;
}

static int rank_at(const struct trophy_awards *a, int index)
{
    return a->group->contenders[a->order[index]].rank;
}

/* Their order does not matter to those who all get a medal. */
static bool all_places_have(const struct prize_group *group, const struct offered_prize *offered,
                            int first_place, int last_place)
{
    int count = 0;

    for (const struct offered_prize *o = group->trophies; o < group->trophies + group->trophy_count;
         o++)
        count += o->category == offered->category && o->prize->place >= first_place &&
                 o->prize->place <= last_place &&
                 strcmp(o->prize->trophy, offered->prize->trophy) == 0;
    return count > last_place - first_place;
}

/* A contender on whose order with a rival the trophy hangs, or NOBODY. */
static int find_doubt(struct trophy_awards *a, const struct offered_prize *offered)
{
    int index = offered->prize->place - 1, first = index, last = index, doubtful = NOBODY;

    while (first > 0 && rank_at(a, first - 1) == rank_at(a, index))
        first--;
    while (last + 1 < a->count && rank_at(a, last + 1) == rank_at(a, index))
        last++;
    for (int i = 0; i <= last; i++) {
        const struct prize_category *other = a->holdings[a->order[i]].may_win;

        if (other && other != offered->category)
            doubtful = a->order[i];
    }
    if (doubtful != NOBODY || all_places_have(a->group, offered, first + 1, last + 1))
        return doubtful;
    for (int i = first; i <= last; i++) {
        a->holdings[a->order[i]].may_win = offered->category;
        a->holdings[a->order[i]].rival = a->order[i == first ? first + 1 : first];
    }
    return a->order[first];
}

static void award(struct trophy_awards *a, struct offered_prize *offered)
{
    struct prize_group *group = a->group;
    struct prize_award trophy = {.pool.sharers = 1, .basis = AWARD_TROPHY};

    list_running(a, offered->category);
    if (offered->prize->place > a->count)
        return;

    int winner = a->order[offered->prize->place - 1], doubtful = find_doubt(a, offered);
    if (doubtful != NOBODY) {
        offered->is_undecided = true;
        sink_report(group->sink, SEVERITY_WARNING, FINDING_MISSING_DATA,
                    ((struct place){.file = group->fund->file, .line = offered->prize->line}),
                    MSG_TROPHY_UNDECIDED, offered->prize->trophy, contender_name(group, doubtful),
                    contender_name(group, a->holdings[doubtful].rival));
        return;
    }
    a->holdings[winner].won = offered->category;
    prize_pool_add(group, &trophy.pool, offered);
    prize_group_award(group, winner, trophy);
}

bool trophies_award(struct prize_group *group)
{
    struct trophy_awards a = {group, calloc((size_t)group->count + 1, sizeof(*a.holdings)),
                              calloc((size_t)group->count + 1, sizeof(*a.order))};
    bool has_memory = a.holdings && a.order;

    qsort(group->trophies, group->trophy_count, sizeof(*group->trophies), by_precedence);
    for (size_t i = 0; has_memory && i < group->trophy_count; i++)
        award(&a, &group->trophies[i]);
    free(a.holdings);
    free(a.order);
    return has_memory;
}
