/* Takes a player out of an event, with every reference to them. */
#include <stdlib.h>

#include "lib/event/renumber.h"

static void remove_from_list(struct number_list *list, int number)
{
    size_t count = 0;

    for (size_t i = 0; i < list->count; i++)
        if (list->numbers[i] != number)
            list->numbers[count++] = list->numbers[i];
    list->count = count;
}

static void remove_from_round(struct event_round *round, int number)
{
    size_t count = 0;

    for (size_t i = 0; i < round->paired_score_count; i++)
        if (round->paired_scores[i].player != number)
            round->paired_scores[count++] = round->paired_scores[i];
    round->paired_score_count = count;
    for (size_t i = 0; i < round->lineup_count; i++)
        for (size_t board = 0; board < round->lineups[i].players.count; board++)
            if (round->lineups[i].players.numbers[board] == number)
                round->lineups[i].players.numbers[board] = 0;
}

static void remove_from_forbidden(struct event *event, int number)
{
    size_t count = 0;

    for (size_t i = 0; i < event->forbidden_count; i++) {
        struct forbidden_group group = event->forbidden[i];

        remove_from_list(&group.players, number);
        if (group.players.count > 1)
            event->forbidden[count++] = group;
        else
            free(group.players.numbers);
    }
    event->forbidden_count = count;
}

/* An adjustment that names nobody would hold for everybody. */
static void remove_from_adjustments(struct event *event, int number)
{
    size_t count = 0;

    for (size_t i = 0; i < event->adjustment_count; i++) {
        struct point_adjustment adjustment = event->adjustments[i];
        bool was_named = number_list_has(&adjustment.who, number);

        remove_from_list(&adjustment.who, number);
        if (!was_named || adjustment.who.count)
            event->adjustments[count++] = adjustment;
        else
            free(adjustment.who.numbers);
    }
    event->adjustment_count = count;
}

static void drop_empty_accelerations(struct event *event)
{
    size_t count = 0;

    for (size_t i = 0; i < event->acceleration_count; i++)
        if (event->accelerations[i].first_player <= event->accelerations[i].last_player)
            event->accelerations[count++] = event->accelerations[i];
    event->acceleration_count = count;
}

static int closed_up(int number, const void *removed)
{
    return number - (number >= *(const int *)removed);
}

bool event_remove_player(struct event *event, int number)
{
    struct player *player = event_player(event, number);
    int listed = player->listed;

    for (int round = event_last_entry(event, number); round >= 1; round--)
        event_clear_player(event, round, number);
    for (size_t i = 0; i < event->round_count; i++)
        remove_from_round(&event->rounds[i], number);
    for (size_t i = 0; i < event->team_count; i++)
        remove_from_list(&event->teams[i].players, number);
    if (!event_is_for_teams(event)) {
        remove_from_forbidden(event, number);
        remove_from_adjustments(event, number);
    }
    if (event->source)
        event->source->ops->forget_player(event->source, number);
    event->player_count--;
    memmove(player, player + 1,
            (size_t)(event->players + event->player_count - player) * sizeof(*player));
    for (size_t i = 0; i < event->player_count; i++)
        event->players[i].listed = closed_up(event->players[i].listed, &listed);

    bool ok = event_renumber(event, &(struct renumbering){COMPETITOR_PLAYER, closed_up, &number});
    drop_empty_accelerations(event);
    return ok;
}
