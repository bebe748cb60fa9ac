#include "cmd/service/event/store/event_progress.h"

struct event_progress event_progress_of(const struct event *event)
{
    if (!event)
        return (struct event_progress){0};

    struct event_progress progress = {true, event_paired_rounds(event)};
    for (int round = 1; (size_t)round <= event->round_count; round++) {
        const struct event_round *played = event_round(event, round);

        for (size_t i = 0; i < played->game_count; i++)
            progress.results += !event_game_is_out(&played->games[i]);
    }
    return progress;
}

void event_progress_describe(struct event_progress before, const struct event *event,
                             struct buffer *out)
{
    struct event_progress now = event_progress_of(event);

    if (!before.exists) {
        buffer_printf(out, "the event is made, with %zu player%s", event->player_count,
                      event->player_count == 1 ? "" : "s");
        return;
    }
    if (now.results > before.results + event->log_count)
        buffer_printf(out, "%zu result%s read", now.results - before.results,
                      now.results - before.results == 1 ? " is" : "s are");
    if (now.paired_rounds > before.paired_rounds)
        buffer_printf(out, "%sround %d is paired", out->len ? ", and " : "", now.paired_rounds);
    if (out->len == 0 && event->log_count == 0)
        buffer_add_string(out, "the event is saved with other changes");
}
