/*
 * Decides which reported games are ranked together: those that name the same section and have the
 * same point system. Private to this folder.
 */
#ifndef LIB_STANDINGS_SECTION_GROUPING_H
#define LIB_STANDINGS_SECTION_GROUPING_H

#include "lib/standings/section.h"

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

/*
 * Lists the items, with those of each section together. Borrows its arguments. False when out of
 * memory; the grouping is to be freed either way.
 */
bool section_grouping_init(struct section_grouping *grouping, const struct reported_games *reported,
                           const struct section_options *options);
void section_grouping_free(struct section_grouping *grouping);

/* How many items from `first` on are of one section. */
size_t section_grouping_length(const struct section_grouping *grouping, size_t first);

/* An index into the roster's people; NOBODY for a side that has none. */
int section_item_person(const struct section_grouping *grouping, const struct section_item *item,
                        enum colour colour);

#endif
