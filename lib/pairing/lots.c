#include "lib/pairing/lots.h"

#include "lib/base/random.h"
#include "lib/event/reported/scoring.h"

enum {
    SEED_LIMIT = 1000000000 /* short enough to copy by hand */
};

uint64_t lots_seed_from_entries(const struct event *event)
{
    uint64_t sum = slice_hash(slice_of(event->info[INFO_NAME])) +
                   random_mix(slice_hash(slice_of(event->info[INFO_START])));

    for (size_t i = 0; i < event->player_count; i++)
        sum += random_mix(slice_hash(slice_of(event->players[i].name)));
    for (size_t i = 0; i < event->team_count && event->player_count == 0; i++)
        sum += random_mix(slice_hash(slice_of(event->teams[i].name)));
    return random_mix(sum) % SEED_LIMIT;
}

bool lots_decide_sides(const struct event *event)
{
    return strcmp(scoring_of_event(event).rules, "shashki") == 0;
}

enum seat lots_seat(const struct event *event, int round, int number)
{
    struct random lot = {event->seed + random_mix((uint64_t)round << 32 | (uint64_t)number)};

    return random_below(&lot, 2) == 0 ? SEAT_WHITE : SEAT_BLACK;
}

void lots_draw_numbers(struct event *event)
{
    struct random lot = {event->seed};

    for (size_t left = event->player_count; left > 0; left--) {
        struct player *drawn = &event->players[random_below(&lot, left)];
        struct player player = *drawn;

        *drawn = event->players[left - 1];
        player.number = player.listed = (int)left;
        event->players[left - 1] = player;
    }
}
