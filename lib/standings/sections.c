/* Dividing a ledger's games into contests, by section and by point system. */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/standings/section.h"

enum {
    SYSTEM_HINT_COUNT = 1 + COLOUR_COUNT /* a game's event and its players */
};

/* A kept game or a tally, and the table that it goes to. */
struct section_item {
    int section, system;
    const struct reported_game *game;
    const struct reported_totals *counts;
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
static int person_in(const struct section_grouping *d, const struct section_item *item,
                     enum colour colour)
{
    if (item->game)
        return roster_person(&d->reported->roster, item->game->result.players[colour]);
    return colour == WHITE ? roster_person(&d->reported->roster, item->counts->spelling) : NOBODY;
}

static int add_system(struct section_grouping *d, struct scoring scoring)
{
    if (d->options->forces_points) {
        scoring.win = d->options->scoring.win;
        scoring.draw = d->options->scoring.draw;
        scoring.loss = d->options->scoring.loss;
    }
    for (int i = 0; i < d->system_count; i++) {
        if (!scoring_same_points(&d->systems[i], &scoring))
            continue;
        if (d->systems[i].is_presumed)
            d->systems[i] = scoring;
        return i;
    }
    d->systems[d->system_count] = scoring;
    return d->system_count++;
}

static void find_systems(struct section_grouping *d)
{
    for (size_t i = 0; i < d->reported->scoring_count; i++) {
        const struct scoring *scoring = &d->reported->scorings[i];

        if (scoring->evidence == SCORING_UNKNOWN)
            scoring = &d->options->scoring;
        d->system_of[i] = scoring->evidence == SCORING_UNKNOWN ? NOBODY : add_system(d, *scoring);
    }
    if (d->system_count == 0)
        add_system(d, d->options->scoring);
}

static void list_items(struct section_grouping *d)
{
    const struct reported_games *l = d->reported;

    for (size_t i = 0; i < l->game_count; i++) {
        const struct reported_game *game = &l->games[i];

        if (!game->dropped && !reported_game_is_self_paired(game))
            d->items[d->item_count++] =
                (struct section_item){game->section, d->system_of[game->scoring], game, NULL};
    }
    for (size_t i = 0; i < l->tally_count; i++) {
        const struct reported_totals *counts = &l->tallies[i];

        d->items[d->item_count++] =
            (struct section_item){counts->section, d->system_of[counts->scoring], NULL, counts};
    }
}

static size_t games_in(const struct section_item *item)
{
    return item->game ? COLOUR_COUNT : (size_t)result_counts_played(&item->counts->all);
}

static bool is_presumed(const struct section_grouping *d, const struct section_item *item)
{
    return d->reported->scorings[item->game ? item->game->scoring : item->counts->scoring]
        .is_presumed;
}

static bool is_decided(const struct section_grouping *d, const struct section_item *item)
{
    return item->system != NOBODY && !is_presumed(d, item);
}

static int commonest_system(struct section_grouping *d)
{
    int commonest = 0;

    for (const struct section_item *item = d->items; item < d->items + d->item_count; item++) {
        if (is_decided(d, item))
            d->game_counts[item->system] += games_in(item);
    }
    for (int i = 1; i < d->system_count; i++)
        commonest = d->game_counts[i] > d->game_counts[commonest] ? i : commonest;
    return commonest;
}

/* Where the system, from 1, of an item's event and of its players is noted; NULL for none. */
static void find_hints(const struct section_grouping *d, const struct section_item *item,
                       int *hints[SYSTEM_HINT_COUNT])
{
    struct slice event = slice_of(item->game ? item->game->event : "");

    hints[0] = event.len ? &d->by_event[intern_find(&d->reported->roster.strings, event)] : NULL;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        int person = person_in(d, item, colour);

        hints[1 + colour] = person == NOBODY ? NULL : &d->by_person[person];
    }
}

static void note_hints(struct section_grouping *d, const struct section_item *item, int commonest)
{
    int *hints[SYSTEM_HINT_COUNT];

    find_hints(d, item, hints);
    for (int i = 0; i < SYSTEM_HINT_COUNT; i++) {
        if (hints[i] && (!*hints[i] || item->system == commonest))
            *hints[i] = item->system + 1;
    }
}

static int hinted_system(const struct section_grouping *d, const struct section_item *item,
                         int commonest)
{
    int *hints[SYSTEM_HINT_COUNT];

    find_hints(d, item, hints);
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
static void assign_undecided(struct section_grouping *d)
{
    struct section_item *end = d->items + d->item_count;
    int commonest = commonest_system(d);

    for (const struct section_item *item = d->items; item < end && d->system_count > 1; item++) {
        if (is_decided(d, item))
            note_hints(d, item, commonest);
    }
    for (struct section_item *item = d->items; item < end; item++) {
        if (is_decided(d, item))
            continue;

        int hinted = hinted_system(d, item, commonest);
        if (item->system == NOBODY || d->systems[hinted].game->family == FAMILY_DRAUGHTS)
            item->system = hinted;
    }
    memset(d->by_person, 0, d->reported->roster.people_count * sizeof(*d->by_person));
}

static bool same_table(const struct section_item *a, const struct section_item *b)
{
    return a->section == b->section && a->system == b->system;
}

/* Within a table, the order of the input: it tells the boards of a team match. */
static int by_table(const void *left, const void *right)
{
    const struct section_item *a = left, *b = right;

    if (!same_table(a, b))
        return a->section != b->section ? a->section - b->section : a->system - b->system;
    if (!a->game || !b->game)
        return (b->game != NULL) - (a->game != NULL);
    return (a->game > b->game) - (a->game < b->game);
}

static int by_value(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static void add_member(struct section_grouping *d, int person, int *members, int *count)
{
    if (person != NOBODY && d->by_person[person]++ == 0)
        members[(*count)++] = person;
}

/* Makes the field of the people in `items`, and leaves their places in `by_person`. */
static struct crosstable *new_crosstable(struct section_grouping *d,
                                         const struct section_item *items, size_t count,
                                         bool with_listed)
{
    const struct roster *roster = &d->reported->roster;
    size_t room = with_listed ? roster->people_count : MIN(roster->people_count, 2 * count);
    int *members = calloc(room + 1, sizeof(*members)), member_count = 0;

    if (!members)
        return NULL;
    for (size_t i = 0; with_listed && i < roster->people_count && roster->people[i].listed; i++)
        add_member(d, (int)i, members, &member_count);
    for (size_t i = 0; i < count; i++) {
        add_member(d, person_in(d, &items[i], WHITE), members, &member_count);
        add_member(d, person_in(d, &items[i], BLACK), members, &member_count);
    }
    qsort(members, (size_t)member_count, sizeof(*members), by_value);

    struct crosstable *crosstable = crosstable_new(member_count);
    for (int i = 0; crosstable && i < member_count; i++) {
        crosstable_row_set_player(&crosstable->rows[i], &roster->people[members[i]]);
        d->by_person[members[i]] = i;
    }
    free(members);
    return crosstable;
}

static void add_counted_games(struct section *target, int who, const struct reported_totals *counts)
{
    struct crosstable_row *c = &target->crosstable->rows[who];
    bool keeps_points = section_keeps_points(target, counts->scoring);
    const struct result_counts *unpriced = keeps_points ? &counts->unpriced : &counts->all;

    c->points += keeps_points ? counts->points : 0;
    for (int kind = 0; kind < ENTRY_KIND_COUNT; kind++) {
        struct reported_game game = {.result.kinds = {(uint8_t)kind}};

        c->counts.of[kind] += counts->all.of[kind];
        c->points += unpriced->of[kind] * section_points(target, &game, WHITE);
    }
}

static bool add_side(struct section_grouping *d, struct section *target,
                     const struct section_item *item, enum colour colour)
{
    const struct reported_game *game = item->game;
    int person = person_in(d, item, colour), other = person_in(d, item, colour_other(colour));
    struct round_result result = {
        .points = section_points(target, game, colour),
        .opponent = other == NOBODY ? NOBODY : d->by_person[other],
        .round = game->round,
        .kind = game->result.kinds[colour],
        .seat = colour == WHITE ? SEAT_WHITE : SEAT_BLACK,
    };

    if (person == NOBODY)
        return true;
    if (reported_game_is_bye(game))
        result.seat = SEAT_NONE;
    if (!target->crosstable->counts_only)
        return crosstable_add(target->crosstable, d->by_person[person], result);

    struct crosstable_row *c = &target->crosstable->rows[d->by_person[person]];
    c->points += result.points;
    c->counts.of[result.kind]++;
    return true;
}

static bool add_results(struct section_grouping *d, struct section *target,
                        const struct section_item *items, size_t count)
{
    struct crosstable *crosstable = target->crosstable;

    crosstable->win = target->scoring.win;
    crosstable->draw = target->scoring.draw;
    crosstable->counts_only = count && items[count - 1].counts;
    for (const struct section_item *item = items; item < items + count; item++) {
        if (item->counts) {
            add_counted_games(target, d->by_person[person_in(d, item, WHITE)], item->counts);
            continue;
        }
        target->reports[target->report_count++] = item->game;
        if (!add_side(d, target, item, WHITE) || !add_side(d, target, item, BLACK))
            return false;
    }
    for (int i = 0; i < crosstable->count; i++)
        d->by_person[crosstable->rows[i].player - d->reported->roster.people] = 0;
    return section_finish(target, d->options);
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

static bool add_section(struct section_grouping *d, struct section_list *list,
                        const struct section_item *items, size_t count)
{
    const struct reported_section none = {.name = "", .event = "", .site = ""};
    const struct reported_section *section = count ? &d->reported->sections[items->section] : &none;

    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        return false;

    struct section *target = &list->items[list->count++];
    *target = (struct section){
        .name = section->several_events ? "" : section->event,
        .site = section->several_events ? "" : section->site,
        .section = section->name,
        .first_day = section->first_day,
        .last_day = section->last_day,
        .scoring = d->systems[count ? items->system : 0],
        .reported = d->reported,
        .ignores_row_points = d->options->forces_points,
    };
    target->crosstable = new_crosstable(d, items, count, count == d->item_count);
    target->reports = calloc(count + 1, sizeof(struct reported_game *));
    if (!target->crosstable || !target->reports || !add_results(d, target, items, count))
        return false;
    if (section->several_events && !target->crosstable->counts_only)
        target->name = sole_event(target);
    return true;
}

static bool add_sections(struct section_grouping *d, struct section_list *list)
{
    size_t first = 0;

    find_systems(d);
    list_items(d);
    assign_undecided(d);
    if (d->system_count > 1 || d->reported->section_count > 1)
        qsort(d->items, d->item_count, sizeof(*d->items), by_table);
    do {
        size_t end = first;

        while (end < d->item_count && same_table(&d->items[first], &d->items[end]))
            end++;
        if (!add_section(d, list, d->items + first, end - first))
            return false;
        first = end;
    } while (first < d->item_count);
    return true;
}

/* An order that does not depend on the order of the input. */
static int by_section_and_points(const void *left, const void *right)
{
    const struct section *a = left, *b = right;
    const struct scoring *x = &a->scoring, *y = &b->scoring;
    int order = strverscmp(a->section, b->section);

    order = order ? order : (x->win > y->win) - (x->win < y->win);
    order = order ? order : (x->draw > y->draw) - (x->draw < y->draw);
    return order ? order : (x->loss > y->loss) - (x->loss < y->loss);
}

bool sections_add_reported(struct section_list *list, const struct reported_games *reported,
                           const struct section_options *options)
{
    struct section_item *items =
        calloc(reported->game_count + reported->tally_count + 1, sizeof(*items));
    int *by_person = calloc(reported->roster.people_count + 1, sizeof(*by_person));
    int *by_event = calloc(reported->roster.strings.count + 1, sizeof(*by_event));
    struct section_grouping d = {reported, options, .items = items, .by_person = by_person,
                                 .by_event = by_event};
    size_t first = list->count;
    bool added = items && by_person && by_event && add_sections(&d, list);

    if (added)
        qsort(list->items + first, list->count - first, sizeof(*list->items),
              by_section_and_points);
    free(items);
    free(by_person);
    free(by_event);
    return added;
}
