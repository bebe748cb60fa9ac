#include "cmd/service/organizer/history.h"

#include <stdlib.h>

#include "formats/trf/trf.h"
#include "lib/base/array.h"

static bool read_lines(const struct event *event, struct section_history *out)
{
    size_t index = 0, capacity = 0;

    for (struct slice line; trf_next_log_line(event, &index, &line);) {
        if (!ARRAY_RESERVE(out->lines, capacity, out->line_count + 1))
            return false;
        out->lines[out->line_count++] = line;
    }
    return true;
}

bool history_read(const struct event_section *section, struct section_history *out,
                  struct finding *why)
{
    *out = (struct section_history){0};
    if (!read_lines(section->edit.event, out))
        return finding_out_of_memory(why);
    if (!journal_read(section->edit.name, &out->journal, why))
        return false;
    out->standing = calloc(out->journal.count + 1, sizeof(*out->standing));
    if (!out->standing)
        return finding_out_of_memory(why);
    for (size_t i = 0; i < out->journal.count; i++) {
        if (!out->journal.entries[i].note.is_undo)
            out->standing[out->standing_count++] = i;
        else if (out->standing_count)
            out->standing_count--;
    }
    return true;
}

void history_free(struct section_history *history)
{
    free(history->journal.entries);
    free(history->standing);
    free(history->lines);
}

const struct journal_entry *history_last(const struct section_history *history)
{
    if (history->standing_count == 0)
        return NULL;
    return &history->journal.entries[history->standing[history->standing_count - 1]];
}
