/* Divides reported games into sections, by the section that they name and by point system. */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/standings/section.h"

enum {
    SYSTEM_HINT_COUNT = 1 + COLOUR_COUNT /* a game's event and its players */
};

/* A game, or the totals of one spelling's games that were not kept, and where it goes. */
struct section_item {
    int section, system;
    const struct reported_game *game;
    const struct reported_totals *totals;
};

struct section_grouping {
    const struct reported_games *reported;
    const struct section_options *options;
    struct scoring systems[REPORTED_MAX_SCORINGS + 1]; /* one for each distinct WIN,DRAW,LOSS */
    size_t game_counts[REPORTED_MAX_SCORINGS + 1];     /* how many games each has */
    int system_count;
    int system_of[REPORTED_MAX_SCORINGS]; /* by scoring; NOBODY when the other games decide */
    struct section_item *items;
    size_t item_count;
    int *by_person; /* scratch, and all zeros between uses */
    int *by_event;  /* scratch, by the number of the name among the roster's strings */
};

/* The people of an item; NOBODY for a side that has none. */
static int person_in(const struct section_grouping *grouping, const struct section_item *item,
                     enum colour colour)
{
    if (item->game)
        return roster_person(&grouping->reported->roster, item->game->result.players[colour]);
    return colour == WHITE ? roster_person(&grouping->reported->roster, item->totals->spelling)
                           : NOBODY;
}

static int add_system(struct section_grouping *grouping, struct scoring scoring)
{
    if (grouping->options->forces_points) {
        scoring.win = grouping->options->scoring.win;
        scoring.draw = grouping->options->scoring.draw;
        scoring.loss = grouping->options->scoring.loss;
    }
    for (int i = 0; i < grouping->system_count; i++) {
        if (!scoring_same_points(&grouping->systems[i], &scoring))
            continue;
        if (grouping->systems[i].is_presumed)
            grouping->systems[i] = scoring;
        return i;
    }
    grouping->systems[grouping->system_count] = scoring;
    return grouping->system_count++;
}

static void find_systems(struct section_grouping *grouping)
{
    for (size_t i = 0; i < grouping->reported->scoring_count; i++) {
        const struct scoring *scoring = &grouping->reported->scorings[i];

        if (scoring->evidence == SCORING_UNKNOWN)
            scoring = &grouping->options->scoring;
        grouping->system_of[i] =
            scoring->evidence == SCORING_UNKNOWN ? NOBODY : add_system(grouping, *scoring);
    }
    if (grouping->system_count == 0)
        add_system(grouping, grouping->options->scoring);
}

static void list_items(struct section_grouping *grouping)
{
    const struct reported_games *reported = grouping->reported;

    for (size_t i = 0; i < reported->game_count; i++) {
        const struct reported_game *game = &reported->games[i];

        if (!game->dropped && !reported_game_is_self_paired(game))
            grouping->items[grouping->item_count++] = (struct section_item){
                game->section, grouping->system_of[game->scoring], game, NULL};
    }
    for (size_t i = 0; i < reported->totals_count; i++) {
        const struct reported_totals *totals = &reported->totals[i];

        grouping->items[grouping->item_count++] = (struct section_item){
            totals->section, grouping->system_of[totals->scoring], NULL, totals};
    }
}

static size_t games_in(const struct section_item *item)
{
    return item->game ? COLOUR_COUNT : (size_t)result_counts_played(&item->totals->all);
}

static bool is_presumed(const struct section_grouping *grouping, const struct section_item *item)
{
    return grouping->reported->scorings[item->game ? item->game->scoring : item->totals->scoring]
        .is_presumed;
}

static bool is_decided(const struct section_grouping *grouping, const struct section_item *item)
{
    return item->system != NOBODY && !is_presumed(grouping, item);
}

static int commonest_system(struct section_grouping *grouping)
{
    int commonest = 0;

    for (const struct section_item *item = grouping->items;
         item < grouping->items + grouping->item_count; item++) {
        if (is_decided(grouping, item))
            grouping->game_counts[item->system] += games_in(item);
    }
    for (int i = 1; i < grouping->system_count; i++)
        commonest = grouping->game_counts[i] > grouping->game_counts[commonest] ? i : commonest;
    return commonest;
}

/* The slots that note which system (from 1) the item's event and players have; NULL for none. */
static void find_hints(const struct section_grouping *grouping, const struct section_item *item,
                       int *hints[SYSTEM_HINT_COUNT])
{
    struct slice event = slice_of(item->game ? item->game->event : "");

    hints[0] = event.len
                   ? &grouping->by_event[intern_find(&grouping->reported->roster.strings, event)]
                   : NULL;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        int person = person_in(grouping, item, colour);

        hints[1 + colour] = person == NOBODY ? NULL : &grouping->by_person[person];
    }
}

static void note_hints(struct section_grouping *grouping, const struct section_item *item,
                       int commonest)
{
    int *hints[SYSTEM_HINT_COUNT];

    find_hints(grouping, item, hints);
    for (int i = 0; i < SYSTEM_HINT_COUNT; i++) {
        if (hints[i] && (!*hints[i] || item->system == commonest))
            *hints[i] = item->system + 1;
    }
}

static int hinted_system(const struct section_grouping *grouping, const struct section_item *item,
                         int commonest)
{
    int *hints[SYSTEM_HINT_COUNT];

    find_hints(grouping, item, hints);
    for (int i = 0; i < SYSTEM_HINT_COUNT; i++) {
        if (hints[i] && *hints[i])
            return *hints[i] - 1;
    }
    return commonest;
}

/*
 * A game that tells no system goes with its event, or where its players have played, or else with
 * most games. One that was presumed to be chess leaves its system only for draughts.
 */
static void assign_undecided(struct section_grouping *grouping)
{
    struct section_item *end = grouping->items + grouping->item_count;
    int commonest = commonest_system(grouping);

    for (const struct section_item *item = grouping->items;
         item < end && grouping->system_count > 1; item++) {
        if (is_decided(grouping, item))
            note_hints(grouping, item, commonest);
    }
    for (struct section_item *item = grouping->items; item < end; item++) {
        if (is_decided(grouping, item))
            continue;

        int hinted = hinted_system(grouping, item, commonest);
        if (item->system == NOBODY || scoring_takes_presumed(&grouping->systems[hinted]))
            item->system = hinted;
    }
    memset(grouping->by_person, 0,
           grouping->reported->roster.people_count * sizeof(*grouping->by_person));
}

static bool same_section(const struct section_item *a, const struct section_item *b)
{
    return a->section == b->section && a->system == b->system;
}

/* Within a section, the order of the input: it tells the boards of a team match. */
static int by_section(const void *left, const void *right)
{
    const struct section_item *a = left, *b = right;

    if (!same_section(a, b))
        return a->section != b->section ? a->section - b->section : a->system - b->system;
    if (!a->game || !b->game)
        return (b->game != NULL) - (a->game != NULL);
    return (a->game > b->game) - (a->game < b->game);
}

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
        add_member(grouping, person_in(grouping, &items[i], WHITE), members, &member_count);
        add_member(grouping, person_in(grouping, &items[i], BLACK), members, &member_count);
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
        row->points += without_points->of[kind] * section_points(target, &game, WHITE);
    }
}

static int row_in(const struct section_grouping *grouping, const struct section_item *item,
                  enum colour colour)
{
    int person = person_in(grouping, item, colour);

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

static bool add_results(struct section_grouping *grouping, struct section *target,
                        const struct section_item *items, size_t count)
{
    struct crosstable *crosstable = target->crosstable;

    crosstable->win = target->scoring.win;
    crosstable->draw = target->scoring.draw;
    crosstable->counts_only = count && items[count - 1].totals;
    for (const struct section_item *item = items; item < items + count; item++) {
        if (item->totals) {
            add_counted_games(target, row_in(grouping, item, WHITE), item->totals);
            continue;
        }
        target->reports[target->report_count++] = item->game;
        if (!add_game(grouping, target, item))
            return false;
    }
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

static bool add_sections(struct section_grouping *grouping, struct section_list *list)
{
    size_t first = 0;

    find_systems(grouping);
    list_items(grouping);
    assign_undecided(grouping);
    if (grouping->system_count > 1 || grouping->reported->section_count > 1)
        qsort(grouping->items, grouping->item_count, sizeof(*grouping->items), by_section);
    do {
        size_t end = first;

        while (end < grouping->item_count &&
               same_section(&grouping->items[first], &grouping->items[end]))
            end++;
        if (!add_section(grouping, list, grouping->items + first, end - first))
            return false;
        first = end;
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
    struct section_item *items =
        calloc(reported->game_count + reported->totals_count + 1, sizeof(*items));
    int *by_person = calloc(reported->roster.people_count + 1, sizeof(*by_person));
    int *by_event = calloc(reported->roster.strings.count + 1, sizeof(*by_event));
    struct section_grouping grouping = {reported, options, .items = items, .by_person = by_person,
                                        .by_event = by_event};
    size_t first = list->count;
    bool added = items && by_person && by_event && add_sections(&grouping, list);

    if (added)
        qsort(list->items + first, list->count - first, sizeof(*list->items),
              by_section_and_points);
    free(items);
    free(by_person);
    free(by_event);
    return added;
}
