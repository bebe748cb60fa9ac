#include "cmd/pairing/desk.h"

#include "lib/event/intake/lookup.h"
#include "lib/event/lots.h"

bool desk_refuse(struct desk *desk, struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    run_report(desk->run, desk->path, why);
    return false;
}

int desk_player(struct desk *desk, struct slice text)
{
    const struct event *event = desk->event;
    struct finding why;
    int64_t number;

    /* A number is one from the wall, which knows nothing of this command's late entries. */
    if (slice_to_int(slice_trim(text), 1, INT16_MAX, &number)) {
        for (size_t i = 0; i < desk->inserted.count; i++)
            number += number >= desk->inserted.numbers[i];
        if (event_player(event, (int)number))
            return (int)number;
    }

    const struct event_player *player =
        players_lookup(event->players, event->player_count, text, &why);
    return player ? player->number : desk_refuse(desk, &why);
}

void desk_seed(struct desk *desk)
{
    if (!desk->event->has_seed)
        desk->event->seed = lots_seed_from_entries(desk->event);
    desk->event->has_seed = true;
}
