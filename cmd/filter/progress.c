#include "cmd/filter/progress.h"

#include <unistd.h>

#include "formats/io/system_clock.h"
#include "formats/render/style.h"
#include "lib/clock/time.h"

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

void progress_show(struct progress_line *p, struct diagnostics *diagnostics, size_t games,
                   double share)
{
    if (!p->is_on || system_clock_monotonic_ms() < p->due_ms)
        return;

    int64_t spent_ms = system_clock_monotonic_ms() - p->start_ms;
    struct buffer line = {0};
    buffer_printf(&line, "%s: ", diagnostics->tool);
    style_add_count(&line, games, "game", "games");
    buffer_add_string(&line, ", ");
    style_add_count(&line, games * SECOND_MS / (size_t)spent_ms, "a second", "a second");
    if (share > 0 && share < 1) {
        int64_t left_ms = (int64_t)((double)spent_ms * (1 - share) / share);

        buffer_printf(&line, ", %d%%, ", (int)(share * 100));
        duration_write((left_ms / SECOND_MS + 1) * SECOND_MS, &line);
        buffer_add_string(&line, " left");
    }
    diagnostics_progress(diagnostics, buffer_slice(&line));
    buffer_free(&line);
    p->due_ms = system_clock_monotonic_ms() + INTERVAL_MS;
}
