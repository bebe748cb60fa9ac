#include "lib/event/check_in.h"

bool check_in_awaits(const struct event *event, const struct player *player, int round)
{
    return player->checked_in_round != round && event_expects(event, player, round);
}

struct check_in_count check_in_count(const struct event *event)
{
    int round = event_paired_rounds(event) + 1;
    struct check_in_count count = {0};

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        count.absent += check_in_awaits(event, player, round);
        count.present += player->checked_in_round == round && event_expects(event, player, round);
    }
    return count;
}
