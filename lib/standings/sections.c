/* Makes a section, with its crosstable, of each group of reported games. */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/standings/section_grouping.h"
#include "lib/standings/section_matches.h"

static int by_value(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static void add_member(struct section_grouping *grouping, int person, int *members, int *count)
{
    if (person != NOBODY && grouping->by_person[person]++ == 0)
        members[(*count)++] = person;
}

/* Makes the crosstable of the people in `items`, and leaves their rows in `by_person`. */
static struct crosstable *new_crosstable(struct section_grouping *grouping,
                                         const struct section_item *items, size_t count,
                                         bool with_listed)
{
    const struct roster *roster = &grouping->reported->roster;
    size_t room = with_listed ? roster->people_count : MIN(roster->people_count, 2 * count);
    int *members = calloc(room + 1, sizeof(*members)), member_count = 0;

    if (!members)
        return NULL;
    for (size_t i = 0; with_listed && i < roster->people_count && roster->people[i].listed; i++)
        add_member(grouping, (int)i, members, &member_count);
    for (size_t i = 0; i < count; i++) {
        add_member(grouping, section_item_person(grouping, &items[i], WHITE), members,
                   &member_count);
        add_member(grouping, section_item_person(grouping, &items[i], BLACK), members,
                   &member_count);
    }
    qsort(members, (size_t)member_count, sizeof(*members), by_value);

    struct crosstable *crosstable = crosstable_new(member_count);
    for (int i = 0; crosstable && i < member_count; i++) {
        crosstable_row_set_player(&crosstable->rows[i], &roster->people[members[i]]);
        grouping->by_person[members[i]] = i;
    }
    free(members);
    return crosstable;
}

static void add_counted_games(struct section *target, int who, const struct reported_totals *totals)
{
    struct crosstable_row *row = &target->crosstable->rows[who];
    bool keeps_points = section_keeps_points(target, totals->scoring);
    const struct result_counts *without_points =
        keeps_points ? &totals->without_points : &totals->all;

    row->points += keeps_points ? totals->points : 0;
    for (int kind = 0; kind < ENTRY_KIND_COUNT; kind++) {
        struct reported_game game = {.result.kinds = {(uint8_t)kind}};

        row->counts.of[kind] += totals->all.of[kind];
        row->game_counts.of[kind] += totals->all.of[kind];
        row->points += without_points->of[kind] * section_points(target, &game, WHITE);
    }
}

static int row_in(const struct section_grouping *grouping, const struct section_item *item,
                  enum colour colour)
{
    int person = section_item_person(grouping, item, colour);

    return person == NOBODY ? NOBODY : grouping->by_person[person];
}

static bool add_game(const struct section_grouping *grouping, struct section *target,
                     const struct section_item *item)
{
    const struct reported_game *game = item->game;
    struct match match = reported_game_match(game);
    struct scored_match scored = {game->round, &match, &game->result};

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        scored.rows[colour] = row_in(grouping, item, colour);
        scored.points[colour] = section_points(target, game, colour);
    }
    if (!reported_game_is_bye(game))
        return crosstable_add_match(target->crosstable, &scored);
    return scored.rows[WHITE] == NOBODY ||
           crosstable_add_bye(target->crosstable, scored.rows[WHITE], game->round,
                              game->result.kinds[WHITE], scored.points[WHITE]);
}

/* Two who meet twice in a round of two events have played no match. */
static bool may_have_matches(const struct section_grouping *grouping, const struct section *target,
                             const struct section_item *items)
{
    const struct section_options *options = grouping->options;

    if (target->report_count == 0 || target->crosstable->counts_only || options->match_games == 1)
        return false;
    return options->match_games || options->match_points.scores_whole ||
           !grouping->reported->sections[items->section].several_events;
}

static bool add_results(struct section_grouping *grouping, struct section *target,
                        const struct section_item *items, size_t count)
{
    struct crosstable *crosstable = target->crosstable;

    crosstable->win = target->scoring.win;
    crosstable->draw = target->scoring.draw;
    crosstable->counts_only = count && items[count - 1].totals;
    for (const struct section_item *item = items; item < items + count; item++) {
        if (item->totals)
            add_counted_games(target, row_in(grouping, item, WHITE), item->totals);
        else
            target->reports[target->report_count++] = item->game;
    }
    if (may_have_matches(grouping, target, items) &&
        !section_matches_add(target, grouping->options, grouping->by_person))
        return false;
    for (size_t i = 0; i < count && !crosstable->has_matches; i++)
        if (items[i].game && !add_game(grouping, target, &items[i]))
            return false;
    for (int i = 0; i < crosstable->count; i++)
        grouping->by_person[crosstable->rows[i].player - grouping->reported->roster.people] = 0;
    return section_finish(target, grouping->options);
}

/* The event that all the games name, or "". */
static const char *sole_event(const struct section *target)
{
    const char *name = "";

    for (size_t i = 0; i < target->report_count; i++) {
        const char *own = target->reports[i]->event;

        if (*own && *name && own != name)
            return "";
        name = *own ? own : name;
    }
    return name;
}

static bool add_section(struct section_grouping *grouping, struct section_list *list,
                        const struct section_item *items, size_t count)
{
    const struct reported_section none = {.name = "", .event = "", .site = ""};
    const struct reported_section *section =
        count ? &grouping->reported->sections[items->section] : &none;

    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        return false;

    struct section *target = &list->items[list->count++];
    *target = (struct section){
        .name = section->several_events ? "" : section->event,
        .site = section->several_events ? "" : section->site,
        .label = section->name,
        .first_day = section->first_day,
        .last_day = section->last_day,
        .scoring = grouping->systems[count ? items->system : 0],
        .matches.games = 1,
        .reported = grouping->reported,
        .ignores_row_points = grouping->options->forces_points,
    };
    target->crosstable = new_crosstable(grouping, items, count, count == grouping->item_count);
    target->reports = calloc(count + 1, sizeof(struct reported_game *));
    if (!target->crosstable || !target->reports || !add_results(grouping, target, items, count))
        return false;
    if (section->several_events && !target->crosstable->counts_only)
        target->name = sole_event(target);
    return true;
}

/* Without any games there is one section, of the listed players. */
static bool add_sections(struct section_grouping *grouping, struct section_list *list)
{
    size_t first = 0;

    do {
        size_t count = section_grouping_length(grouping, first);

        if (!add_section(grouping, list, grouping->items + first, count))
            return false;
        first += count;
    } while (first < grouping->item_count);
    return true;
}

/* An order that does not depend on the order of the input. */
static int by_section_and_points(const void *left, const void *right)
{
    const struct section *a = left, *b = right;
    const struct scoring *x = &a->scoring, *y = &b->scoring;
    int order = strverscmp(a->label, b->label);

    order = order ? order : (x->win > y->win) - (x->win < y->win);
    order = order ? order : (x->draw > y->draw) - (x->draw < y->draw);
    return order ? order : (x->loss > y->loss) - (x->loss < y->loss);
}

bool sections_add_reported(struct section_list *list, const struct reported_games *reported,
                           const struct section_options *options)
{
    struct section_grouping grouping;
    size_t first = list->count;
    bool added =
        section_grouping_init(&grouping, reported, options) && add_sections(&grouping, list);

    if (added)
        qsort(list->items + first, list->count - first, sizeof(*list->items),
              by_section_and_points);
    section_grouping_free(&grouping);
    return added;
}
