#include "lib/clock/timeline.h"

#include <stdlib.h>

#include "lib/base/array.h"

void timeline_start(struct timeline *t, size_t plies)
{
    *t = (struct timeline){
        .plies = plies,
        .start_ms = TIME_UNKNOWN,
        .since_ms = TIME_UNKNOWN,
        .opening_ms = {TIME_UNKNOWN, TIME_UNKNOWN},
        .latest_ms = TIME_UNKNOWN,
        .leaves = t->leaves,
        .leave_capacity = t->leave_capacity,
        .presses = t->presses,
        .press_capacity = t->press_capacity,
        .storage = t->storage,
        .capacity = t->capacity,
    };
}

bool timeline_open(struct timeline *t)
{
    if (t->stamps)
        return true;
    if (!ARRAY_RESERVE(t->storage, t->capacity, t->plies + 1))
        return false;
    t->stamps = t->storage;
    for (size_t i = 0; i <= t->plies; i++)
        t->stamps[i] = (struct recorded_times){
            .left_ms = TIME_UNKNOWN,
            .spent_ms = TIME_UNKNOWN,
            .at_ms = TIME_UNKNOWN,
        };
    return true;
}

bool timeline_add_leave(struct timeline *t, struct leave leave)
{
    size_t i = t->leave_count;

    if (!ARRAY_RESERVE(t->leaves, t->leave_capacity, t->leave_count + 1))
        return false;
    for (; i > 0 && t->leaves[i - 1].from_ms > leave.from_ms; i--)
        t->leaves[i] = t->leaves[i - 1];
    t->leaves[i] = leave;
    t->leave_count++;
    return true;
}

bool timeline_add_press(struct timeline *t, struct press press)
{
    if (!ARRAY_RESERVE(t->presses, t->press_capacity, t->press_count + 1))
        return false;
    for (int player = 0; player < COLOUR_COUNT; player++) {
        press.adjust_ms[player] = t->stamps[press.ply].adjust_ms[player];
        t->stamps[press.ply].adjust_ms[player] = 0;
    }
    t->presses[t->press_count++] = press;
    return true;
}

int64_t timeline_leave_ms(const struct timeline *t, enum colour player, int64_t from_ms,
                          int64_t to_ms)
{
    int64_t total_ms = 0;

    /* Moving `from_ms` on keeps leaves that overlap from counting twice. */
    for (size_t i = 0; i < t->leave_count; i++) {
        int64_t begin_ms = MAX(t->leaves[i].from_ms, from_ms);
        int64_t end_ms = MIN(t->leaves[i].to_ms, to_ms);

        if (t->leaves[i].player == player && begin_ms < end_ms) {
            total_ms += end_ms - begin_ms;
            from_ms = end_ms;
        }
    }
    return total_ms;
}

int64_t timeline_after(const struct timeline *t, enum colour player, int64_t from_ms,
                       int64_t run_ms)
{
    for (size_t i = 0; i < t->leave_count; i++) {
        const struct leave *leave = &t->leaves[i];
        int64_t before_ms = MAX(leave->from_ms - from_ms, 0);

        if (leave->player != player || leave->to_ms <= from_ms)
            continue;
        if (before_ms > run_ms)
            break;
        run_ms -= before_ms;
        from_ms = leave->to_ms;
    }
    return from_ms + run_ms;
}

void timeline_free(struct timeline *t)
{
    free(t->leaves);
    free(t->presses);
    free(t->storage);
    *t = (struct timeline){0};
}
