#include "cmd/filter/progress.h"

#include <unistd.h>

#include "formats/io/system_clock.h"
#include "lib/clock/time.h"

PLURAL_MESSAGE(MSG_PROGRESS, "{count} game, {rate:,} a second",
               "{count:,} games, {rate:,} a second");
MESSAGE(MSG_PROGRESS_LEFT, ", {percent}%, {time} left");

enum {
    FIRST_AFTER_MS = 500,
    INTERVAL_MS = 200,
};

void progress_start(struct progress_line *p)
{
    p->is_on = isatty(STDERR_FILENO);
    p->start_ms = system_clock_monotonic_ms();
    p->due_ms = p->start_ms + FIRST_AFTER_MS;
}

static void add_time_left(struct buffer *line, const struct catalogue *catalogue, int64_t spent_ms,
                          double share)
{
    int64_t left_ms = (int64_t)((double)spent_ms * (1 - share) / share);
    struct buffer time = {0};

    duration_write((left_ms / SECOND_MS + 1) * SECOND_MS, &time);
    message_write(line, catalogue, MSG_PROGRESS_LEFT, (int)(share * 100), &time);
    buffer_free(&time);
}

void progress_show(struct progress_line *p, struct diagnostics *diagnostics, size_t games,
                   double share)
{
    if (!p->is_on || system_clock_monotonic_ms() < p->due_ms)
        return;

    int64_t spent_ms = system_clock_monotonic_ms() - p->start_ms;
    struct buffer line = {0};
    buffer_printf(&line, "%s: ", diagnostics->tool);
    message_write(&line, diagnostics->catalogue, MSG_PROGRESS, games,
                  games * SECOND_MS / (size_t)spent_ms);
    if (share > 0 && share < 1)
        add_time_left(&line, diagnostics->catalogue, spent_ms, share);
    diagnostics_progress(diagnostics, buffer_slice(&line));
    buffer_free(&line);
    p->due_ms = system_clock_monotonic_ms() + INTERVAL_MS;
}
