#include "lib/prizes/prize_group.h"

#include <stdlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_PRIZE_TOO_MANY_CATEGORIES, "a group of prizes has at most {limit} categories");
MESSAGE(MSG_PRIZE_CATEGORY_OF_TEAMS,
        "'{category}' is for players; teams and clubs have only 'all'");
MESSAGE(MSG_PRIZE_TWICE, "place {place} of '{category}' has an amount in line {line} already; a "
                         "column 'section' or 'group' can tell the two apart");
MESSAGE(MSG_PRIZE_PLACE_MISSING,
        "'{category}' has place {place}, but nothing for the place before");
MESSAGE(MSG_PRIZE_WORTH_MORE, "place {place} of '{category}' pays more than the place before");

static struct place place_of(const struct prize_group *group, const struct prize *prize)
{
    return (struct place){.file = group->fund->file, .line = prize->line};
}

static bool refuse(const struct prize_group *group, const struct prize *prize,
                   struct message_view cause)
{
    sink_report_view(group->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place_of(group, prize), cause);
    return false;
}

static bool find_members(const struct prize_group *group, struct prize_category *category,
                         const struct prize *prize)
{
    int unknown = 0;

    category->members = calloc((size_t)group->count + 1, sizeof(*category->members));
    if (!category->members)
        return sink_out_of_memory(group->sink);
    for (int i = 0; i < group->count; i++) {
        const struct player *player =
            prize_list_row(group->list, group->contenders[i].position)->player;

        if (!player && !category->is_main)
            return refuse(group, prize, MESSAGE_OF(MSG_PRIZE_CATEGORY_OF_TEAMS, category->name));

        enum category_membership membership =
            player ? category_has(&category->conditions, player, group->list->table->year)
                   : MEMBER_YES;
        category->members[i] = membership == MEMBER_YES;
        unknown += membership == MEMBER_UNKNOWN;
    }
    if (unknown)
        sink_report(group->sink, SEVERITY_WARNING, FINDING_MISSING_DATA, place_of(group, prize),
                    MSG_CATEGORY_LEAVES_OUT, category->name, unknown);
    return true;
}

/* NULL after a fatal finding. */
static const struct prize_category *category_of(struct prize_group *group,
                                                const struct prize *prize)
{
    struct category conditions;
    struct finding why;

    if (!category_parse(slice_of(prize->category), &conditions, &why)) {
        refuse(group, prize, MESSAGE_OF(&why.message));
        return NULL;
    }
    for (size_t i = 0; i < group->category_count; i++)
        if (categories_equal(&group->categories[i].conditions, &conditions))
            return &group->categories[i];
    if (group->category_count == PRIZE_MAX_CATEGORIES) {
        refuse(group, prize, MESSAGE_OF(MSG_PRIZE_TOO_MANY_CATEGORIES, PRIZE_MAX_CATEGORIES));
        return NULL;
    }

    struct prize_category *category = &group->categories[group->category_count++];
    *category = (struct prize_category){prize->category, conditions,
                                        categories_equal(&conditions, &(struct category){0})};
    return find_members(group, category, prize) ? category : NULL;
}

static int by_category_and_place(const void *left, const void *right)
{
    const struct offered_prize *a = left, *b = right;

    if (a->category->is_main != b->category->is_main)
        return a->category->is_main ? -1 : 1;
    if (a->category != b->category)
        return a->category < b->category ? -1 : 1;
    if (a->prize->place != b->prize->place)
        return a->prize->place - b->prize->place;
    return (a->prize > b->prize) - (a->prize < b->prize);
}

static bool has_trophy(const struct prize_group *group, const struct prize_category *category,
                       int place)
{
    for (size_t i = 0; i < group->trophy_count; i++)
        if (group->trophies[i].category == category && group->trophies[i].prize->place == place)
            return true;
    return false;
}

/* Only the main prizes go by position, so only they can leave a place out. */
static bool check_places(const struct prize_group *group)
{
    for (const struct offered_prize *o = group->cash; o < group->cash + group->cash_count; o++) {
        const struct prize *prize = o->prize;
        const struct prize *before =
            o > group->cash && o[-1].category == o->category ? o[-1].prize : NULL;
        bool follows = before && before->place == prize->place - 1;

        if (before && before->place == prize->place)
            return refuse(group, prize,
                          MESSAGE_OF(MSG_PRIZE_TWICE, prize->place, prize->category, before->line));
        if (prize->place == 1 || (follows && before->amount >= prize->amount))
            continue;
        if (!follows && !o->category->is_main && !has_trophy(group, o->category, prize->place - 1))
            return refuse(group, prize,
                          MESSAGE_OF(MSG_PRIZE_PLACE_MISSING, prize->category, prize->place));
        sink_report(group->sink, SEVERITY_WARNING, FINDING_BAD_SHEET, place_of(group, prize),
                    MSG_PRIZE_WORTH_MORE, prize->place, prize->category);
    }
    return true;
}

bool prize_group_open(struct prize_group *group, const char *name)
{
    const struct prize_fund *fund = group->fund;
    const char *section = section_own_name(group->list->table->section);

    group->name = name;
    group->category_count = group->cash_count = group->trophy_count = 0;
    group->cash = calloc(fund->count + 1, sizeof(*group->cash));
    group->trophies = calloc(fund->count + 1, sizeof(*group->trophies));
    group->awards = calloc((size_t)group->count + 1, sizeof(*group->awards));
    if (!group->cash || !group->trophies || !group->awards)
        return sink_out_of_memory(group->sink);
    for (const struct prize *prize = fund->prizes; prize < fund->prizes + fund->count; prize++) {
        if (!prize_is_for_section(prize, section) ||
            !player_field_keys_equal(slice_of(prize->group), slice_of(name)))
            continue;

        const struct offered_prize offered = {prize, category_of(group, prize)};
        if (!offered.category)
            return false;
        group->category_of[prize - fund->prizes] = offered.category;
        if (prize->amount)
            group->cash[group->cash_count++] = offered;
        else
            group->trophies[group->trophy_count++] = offered;
    }
    qsort(group->cash, group->cash_count, sizeof(*group->cash), by_category_and_place);
    qsort(group->trophies, group->trophy_count, sizeof(*group->trophies), by_category_and_place);
    return check_places(group);
}

void prize_group_close(struct prize_group *group)
{
    for (size_t i = 0; i < group->category_count; i++)
        free(group->categories[i].members);
    free(group->cash);
    free(group->trophies);
    free(group->awards);
}

void prize_pool_add(struct prize_group *group, struct prize_pool *pool,
                    struct offered_prize *offered)
{
    struct prize_list *list = group->list;

    offered->is_taken = true;
    pool->total += offered->prize->amount;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
    if (!ARRAY_RESERVE(list->pooled, list->pooled_capacity, list->pooled_count + 1)) {
        list->failed = true;
        return;
    }
    if (pool->count++ == 0)
        pool->first = list->pooled_count;
    list->pooled[list->pooled_count++] = offered->prize;
}

void prize_group_award(struct prize_group *group, int contender, struct prize_award award)
{
    struct prize_list *list = group->list;

    award.position = group->contenders[contender].position;
    award.group = group->name;
    if (ARRAY_RESERVE(list->awards, list->award_capacity, list->award_count + 1))
        list->awards[list->award_count++] = award;
    else
        list->failed = true;
}
