#include "lib/prizes/prize_list.h"
#include "lib/players/player_field.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/prizes/prize_group.h"

MESSAGE(MSG_PRIZES_MAY_HAVE_WITHDRAWN,
        "{name} was absent from the last round, and would get no prize if that was a withdrawal");

void prize_list_free(struct prize_list *list)
{
    free(list->awards);
    free((void *)list->pooled);
    free(list->passed);
    free(list->unawarded);
}

/* A play-off orders those who are level, as a tie-break does. In a knockout it is a match. */
static bool is_level_with_next(const struct standings_table *table, int position)
{
    const struct placing *upper = &table->placings[position];
    const struct event *event = table->section->event;

    if (upper->decided_by == RANKING_PLAY_OFF && event && pairing_system_of(event)->eliminates)
        return false;
    return ranking_value(table->ranking, 0, upper[0].who) ==
           ranking_value(table->ranking, 0, upper[1].who);
}

static int list_contenders(const struct prize_list *list, const struct prize_rules *rules,
                           struct prize_contender *out)
{
    const struct standings_table *table = list->table;
    int count = 0;

    for (int position = 0, score = 0; position < table->count; position++) {
        const struct crosstable_row *row = prize_list_row(list, position);
        int left = row->player ? row->player->withdrawn_from : 0;

        score += position > 0 && !is_level_with_next(table, position - 1);
        if (table->section->games && row->player && !row->points && !crosstable_row_games(row))
            continue;
        if (row->player && player_has_moved_away(row->player))
            continue;
        out[count++] = (struct prize_contender){position, table->placings[position].rank, score,
                                                rules->method == SHARE_US_CHESS && left &&
                                                    left <= table->section->crosstable->rounds};
    }
    return count;
}

static bool shares_in(const struct prize_group *group, int contender,
                      const struct prize_category *category)
{
    const struct prize_pool *pool = &group->awards[contender].pool;

    for (size_t i = 0; i < pool->count; i++)
        if (group->category_of[group->list->pooled[pool->first + i] - group->fund->prizes] ==
            category)
            return true;
    return false;
}

/* How far down the contenders the category's money has gone. */
static int count_reached(const struct prize_group *group, const struct prize_category *category)
{
    int reached = group->count;

    for (size_t i = 0; i < group->cash_count; i++)
        if (group->cash[i].category == category && !group->cash[i].is_taken)
            return reached;
    while (reached && !shares_in(group, reached - 1, category))
        reached--;
    return reached;
}

static void note_passed(struct prize_group *group, const struct prize_category *category)
{
    struct prize_list *list = group->list;
    int reached = count_reached(group, category);

    for (int i = 0; i < reached; i++) {
        bool holds_other =
            !category->is_main && group->awards[i].amount && !shares_in(group, i, category);

        if (!category->members[i] || !(holds_other || group->contenders[i].is_barred))
            continue;
        if (ARRAY_RESERVE(list->passed, list->passed_capacity, list->passed_count + 1))
            list->passed[list->passed_count++] = (struct passed_player){
                group->contenders[i].position, category->name, group->awards[i].amount};
        else
            list->failed = true;
    }
}

static void note_unawarded(struct prize_list *list, const struct offered_prize *prizes,
                           size_t count)
{
    for (const struct offered_prize *o = prizes; o < prizes + count; o++) {
        list->offered += o->prize->amount;
        if (o->is_taken)
            continue;
        list->not_awarded += o->prize->amount;
        if (ARRAY_RESERVE(list->unawarded, list->unawarded_capacity, list->unawarded_count + 1))
            list->unawarded[list->unawarded_count++] =
                (struct unawarded_prize){o->prize, o->is_undecided};
        else
            list->failed = true;
    }
}

/* Another program's report file does not tell a withdrawal from a bye. */
static void warn_of_absence(const struct prize_group *group, int contender)
{
    const struct crosstable_row *row =
        prize_list_row(group->list, group->contenders[contender].position);
    const struct round_result *last =
        row->result_count ? &row->results[row->result_count - 1] : NULL;

    if (group->rules->method == SHARE_US_CHESS && last && round_result_is_absence(last) &&
        !last->points)
        sink_report(group->sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                    MSG_PRIZES_MAY_HAVE_WITHDRAWN, row->name);
}

static void pay(struct prize_group *group)
{
    money_cents unit = MAX(group->rules->unit, 1);

    for (int i = 0; i < group->count; i++) {
        struct prize_award *award = &group->awards[i];

        if (award->basis != AWARD_WHOLE)
            award->amount -= award->amount % unit;
        if (!award->amount)
            continue;
        prize_group_award(group, i, *award);
        warn_of_absence(group, i);
        group->list->paid += award->amount;
    }
}

static bool award_group(struct prize_group *group)
{
    bool is_us_chess = group->rules->method == SHARE_US_CHESS;

    if (!(is_us_chess ? us_chess_prizes_award : main_and_category_prizes_award)(group) ||
        !trophies_award(group))
        return sink_out_of_memory(group->sink);
    pay(group);
    for (size_t i = 0; i < group->category_count; i++)
        note_passed(group, &group->categories[i]);
    note_unawarded(group->list, group->cash, group->cash_count);
    note_unawarded(group->list, group->trophies, group->trophy_count);
    return !group->list->failed || sink_out_of_memory(group->sink);
}

static bool opens_group(const struct prize_fund *fund, const struct prize *prize)
{
    for (const struct prize *earlier = fund->prizes; earlier < prize; earlier++)
        if (player_field_keys_equal(slice_of(earlier->group), slice_of(prize->group)))
            return false;
    return true;
}

static int by_position(const void *left, const void *right)
{
    const struct prize_award *a = left, *b = right;

    if (a->position != b->position)
        return a->position - b->position;
    if (!a->amount != !b->amount)
        return a->amount ? -1 : 1;
    return (a->pool.first > b->pool.first) - (a->pool.first < b->pool.first);
}

bool prize_list_make(struct prize_list *list, const struct standings_table *table,
                     const struct prize_fund *fund, const struct prize_rules *rules,
                     const struct sink *sink)
{
    struct prize_contender *contenders = calloc((size_t)table->count + 1, sizeof(*contenders));
    struct prize_group *group = malloc(sizeof(*group));
    bool ok = contenders && group;

    *list = (struct prize_list){.table = table};
    if (ok)
        *group = (struct prize_group){list, fund,       rules,
                                      sink, contenders, list_contenders(list, rules, contenders)};
    else
        sink_out_of_memory(sink);
    for (size_t i = 0; ok && i < fund->count; i++) {
        if (!opens_group(fund, &fund->prizes[i]))
            continue;
        ok = prize_group_open(group, fund->prizes[i].group) && award_group(group);
        prize_group_close(group);
    }
    if (list->award_count)
        qsort(list->awards, list->award_count, sizeof(*list->awards), by_position);
    list->left_by_rounding = list->offered - list->not_awarded - list->paid;
    free(contenders);
    free(group);
    return ok;
}
