#include "lib/event_edit/numbering.h"

#include <stdlib.h>

#include "lib/event/boards.h"
#include "lib/event/renumber.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"

enum {
    LAST_ROUND_WITH_OPEN_NUMBERS = 3
};

/* By the old starting number, the new one. */
struct new_numbers {
    int *of;
    int highest;
};

bool numbering_is_open(const struct event *event)
{
    int last = pairing_system_of(event)->open_field ? LAST_ROUND_WITH_OPEN_NUMBERS : 0;

    return event_paired_rounds(event) <= last && !event_is_for_teams(event);
}

enum number_order numbering_order_of(const struct event *event)
{
    enum number_order order = NUMBERS_BY_STRENGTH;

    if (!numbering_is_open(event) || event->ranked_as_listed || pairing_system_of(event)->cycles)
        return NUMBERS_FIXED;
    for (size_t i = 1; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        if (player_seeding_rating(player) > player_seeding_rating(player - 1))
            return NUMBERS_FIXED;
        if (entrants_compare_strength(player - 1, player) > 0)
            order = NUMBERS_BY_RATING;
    }
    return order;
}

static int by_rating_and_number(const void *left, const void *right)
{
    const struct player *a = left, *b = right;
    int order = player_seeding_rating(b) - player_seeding_rating(a);

    return order ? order : a->number - b->number;
}

static int new_number(int number, const void *context)
{
    const struct new_numbers *numbers = context;

    return number <= numbers->highest && numbers->of[number] ? numbers->of[number] : number;
}

/* Returns how many differ from the old ones. */
static size_t find_numbers(struct event *event, enum number_order order, struct new_numbers *out)
{
    size_t count = event->player_count, moved = 0;
    struct player *sorted = calloc(count, sizeof(*sorted));

    out->highest = event->players[count - 1].number;
    out->of = calloc((size_t)out->highest + 1, sizeof(*out->of));
    if (sorted && out->of) {
        memcpy(sorted, event->players, count * sizeof(*sorted));
        qsort(sorted, count, sizeof(*sorted),
              order == NUMBERS_BY_RATING ? by_rating_and_number : entrants_compare_strength);
        for (size_t i = 0; i < count; i++) {
            out->of[sorted[i].number] = event->players[i].number;
            moved += sorted[i].number != event->players[i].number;
        }
    } else {
        event_out_of_memory(event);
    }
    free(sorted);
    return moved;
}

/* Adds the same virtual points for the same players, as ranges of their new numbers. */
static void add_moved_ranges(struct event *event, struct acceleration old,
                             const struct new_numbers *numbers)
{
    bool *has_points = calloc((size_t)numbers->highest + 2, sizeof(*has_points));

    event->failed |= !has_points;
    for (int n = old.first_player; has_points && n <= old.last_player && n <= numbers->highest; n++)
        has_points[new_number(n, numbers)] = true;
    for (int n = 1, first = 0; has_points && n <= numbers->highest; n++) {
        first = has_points[n - 1] ? first : n;

        struct acceleration *added =
            has_points[n] && !has_points[n + 1] ? event_add_acceleration(event) : NULL;
        if (added) {
            *added = old;
            added->first_player = first;
            added->last_player = n;
        }
    }
    free(has_points);
}

/* Before round 1, virtual points are meant for the top seeds, whoever they are. */
static void renumber(struct event *event, const struct new_numbers *numbers)
{
    struct acceleration *old = event->accelerations;
    size_t count = event->acceleration_count;

    event->accelerations = NULL;
    event->acceleration_count = 0;
    event_renumber(event, &(struct renumbering){COMPETITOR_PLAYER, new_number, numbers});
    for (size_t i = 0; i < event->player_count; i++)
        event->players[i].listed = (int)i + 1;
    if (event_paired_rounds(event) == 0) {
        event->accelerations = old;
        event->acceleration_count = count;
        return;
    }
    for (size_t i = 0; i < count; i++)
        add_moved_ranges(event, old[i], numbers);
    free(old);
}

void numbering_keep_past_rounds(struct event *event)
{
    int paired = event_paired_rounds(event);

    if (paired == 0)
        return;
    if (event->baku && event->acceleration_count == 0)
        entrants_fix_baku_group(event);
    event->initial_seat = past_rounds_initial_colour(event);
    for (int round = 1; round <= paired; round++)
        event->failed |= !boards_keep_numbers(event, round);
}

size_t numbering_follow_ratings(struct event *event, enum number_order order)
{
    struct new_numbers numbers = {0};
    size_t moved =
        order == NUMBERS_FIXED || !event->player_count ? 0 : find_numbers(event, order, &numbers);

    if (moved) {
        numbering_keep_past_rounds(event);
        renumber(event, &numbers);
        event_log(event, "before round %d: %zu starting numbers change with the ratings",
                  event_paired_rounds(event) + 1, moved);
    }
    free(numbers.of);
    return moved;
}
