#include "lib/clock/clock.h"

#include <stdlib.h>

#include "cmd/api/handles.h"
#include "lib/base/array.h"

struct arbiter_clock {
    struct clock clock;
};

struct arbiter_clock *arbiter_clock_new(const char *control, struct arbiter_error *error)
{
    struct control parsed;
    struct finding why;

    if (!control_parse(slice_of(control), &parsed, &why)) {
        api_refuse(error, &why);
        return NULL;
    }
    if (!control_runs(&parsed)) {
        legacy_api_fail(error, FINDING_UNKNOWN_CONTROL, "that control runs no clock");
        return NULL;
    }

    struct arbiter_clock *handle = calloc(1, sizeof(*handle));
    if (!handle) {
        api_out_of_memory(error);
        return NULL;
    }
    handle->clock.sides[WHITE].control = handle->clock.sides[BLACK].control = parsed;
    clock_start(&handle->clock);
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
