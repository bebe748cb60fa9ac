#include "lib/pairing/past_rounds.h"

struct event_entry past_rounds_entry(const struct event *event, const struct player *player,
                                     int round)
{
    struct event_entry entry = event_entry(event, player->number, round);

    if (entry.opponent && event_player(event, entry.opponent)->stand_in)
        return (struct event_entry){.kind = ENTRY_PAIRING_BYE};
    return entry;
}

bool past_rounds_include(const struct event *event, const struct player *player, int last_round)
{
    for (int round = 1; round <= last_round; round++)
        if (entry_was_paired(event_entry(event, player->number, round)))
            return !player->stand_in;
    return false;
}

static const struct player *first_with_colour(const struct event *event, int round)
{
    const struct player *first = NULL;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        if (event_entry(event, player->number, round).seat &&
            (!first || event_order(event, player) < event_order(event, first)))
            first = player;
    }
    return first;
}

enum seat past_rounds_initial_colour(const struct event *event)
{
    int rounds = event->initial_seat ? 0 : event_paired_rounds(event);

    for (int round = 1; round <= rounds; round++) {
        const struct player *first = first_with_colour(event, round);
        int ahead = 0;

        if (!first)
            continue;
        for (size_t i = 0; i < event->player_count; i++)
            ahead += event_order(event, &event->players[i]) < event_order(event, first) &&
                     past_rounds_include(event, &event->players[i], round);

        enum seat seat = event_entry(event, first->number, round).seat;
        return ahead % 2 == 0 ? seat : seat_other(seat);
    }
    return event->initial_seat;
}

bool past_rounds_advances(struct event_entry entry)
{
    return entry.advances || entry.kind == ENTRY_WIN || entry.kind == ENTRY_FORFEIT_WIN ||
           entry.kind == ENTRY_PAIRING_BYE;
}

bool past_rounds_is_tied(const struct event *event, int round, int number)
{
    struct event_entry own = event_entry(event, number, round);

    if (!own.opponent)
        return false;

    struct event_entry other = event_entry(event, own.opponent, round);
    return (own.kind == ENTRY_DRAW || other.kind == ENTRY_DRAW) && !past_rounds_advances(own) &&
           !past_rounds_advances(other);
}
