#include "lib/standings/section_grouping.h"

#include <stdlib.h>

enum {
    SYSTEM_HINT_COUNT = 1 + COLOUR_COUNT /* a game's event and its players */
};

int section_item_person(const struct section_grouping *grouping, const struct section_item *item,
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
        int person = section_item_person(grouping, item, colour);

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

bool section_grouping_init(struct section_grouping *grouping, const struct reported_games *reported,
                           const struct section_options *options)
{
    *grouping = (struct section_grouping){
        .reported = reported,
        .options = options,
        .items =
            calloc(reported->game_count + reported->totals_count + 1, sizeof(*grouping->items)),
        .by_person = calloc(reported->roster.people_count + 1, sizeof(*grouping->by_person)),
        .by_event = calloc(reported->roster.strings.count + 1, sizeof(*grouping->by_event)),
    };
    if (!grouping->items || !grouping->by_person || !grouping->by_event)
        return false;
    find_systems(grouping);
    list_items(grouping);
    assign_undecided(grouping);
    if (grouping->system_count > 1 || reported->section_count > 1)
        qsort(grouping->items, grouping->item_count, sizeof(*grouping->items), by_section);
    return true;
}

void section_grouping_free(struct section_grouping *grouping)
{
    free(grouping->items);
    free(grouping->by_person);
    free(grouping->by_event);
}

size_t section_grouping_length(const struct section_grouping *grouping, size_t first)
{
    size_t end = first;

    while (end < grouping->item_count &&
           same_section(&grouping->items[first], &grouping->items[end]))
        end++;
    return end - first;
}
