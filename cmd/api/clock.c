/* The clocks of arbiter.h. */
#include <stdlib.h>

#include "cmd/api/handles.h"
#include "cmd/service/adjudicate/clock_setup.h"
#include "lib/base/array.h"

struct arbiter_clock {
    struct clock clock;
};

struct arbiter_clock *arbiter_clock_new(const char *control, struct arbiter_error *error)
{
    struct clock clock;
    struct finding why;

    if (!clock_setup_from_text(slice_of(control), &clock, &why)) {
        api_refuse(error, &why);
        return NULL;
    }

    struct arbiter_clock *handle = calloc(1, sizeof(*handle));
    if (!handle) {
        api_out_of_memory(error);
        return NULL;
    }
    handle->clock = clock;
    return handle;
}

void arbiter_clock_free(struct arbiter_clock *clock)
{
    free(clock);
}

static enum colour colour_of(enum arbiter_colour player)
{
    return player == ARBITER_WHITE ? WHITE : BLACK;
}

bool arbiter_clock_press(struct arbiter_clock *clock, enum arbiter_colour player, int64_t spent_ms)
{
    return clock_press(&clock->clock, colour_of(player), MAX(spent_ms, 0));
}

int64_t arbiter_clock_left_ms(const struct arbiter_clock *clock, enum arbiter_colour player,
                              int64_t spent_ms)
{
    return clock_shows_ms(&clock->clock, colour_of(player), MAX(spent_ms, 0));
}
