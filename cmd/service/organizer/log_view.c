/* Joins the logs of an event's sections to their journals, which tell when and by whom. */
#include <stdlib.h>

#include "cmd/service/organizer/event_views.h"
#include "cmd/service/organizer/history.h"
#include "formats/render/event/change_list.h"
#include "lib/base/array.h"

struct change_rows {
    struct listed_change *items;
    size_t count, capacity;
    bool failed;
};

static void add(struct change_rows *rows, const char *section, const struct journal_entry *entry,
                struct slice text)
{
    if (!ARRAY_RESERVE(rows->items, rows->capacity, rows->count + 1)) {
        rows->failed = true;
        return;
    }
    rows->items[rows->count] = (struct listed_change){entry ? entry->time_ms : 0,
                                                      entry ? entry->note.user : NULL,
                                                      section,
                                                      text,
                                                      entry && entry->note.is_undo,
                                                      rows->count};
    rows->count++;
}

/*
 * The first of the standing changes that lead to the present file with nothing else between them.
 * *line is where their lines begin in the log.
 */
static size_t first_unbroken(const struct section_history *history, size_t *line)
{
    struct digest next = history->journal.present;
    size_t first = history->standing_count;

    for (*line = history->line_count; first > 0; first--) {
        const struct journal_entry *entry = &history->journal.entries[history->standing[first - 1]];

        if (!digest_equal(entry->after, next) || (size_t)entry->note.log_lines > *line)
            break;
        *line -= (size_t)entry->note.log_lines;
        next = entry->before;
    }
    return first;
}

static void add_section(struct change_rows *rows, const char *name,
                        const struct section_history *history)
{
    const struct journal_entry *entries = history->journal.entries;
    size_t line, first = first_unbroken(history, &line);

    for (size_t i = 0; i < line; i++)
        add(rows, name, NULL, history->lines[i]);
    for (size_t i = first; i < history->standing_count; i++) {
        const struct journal_entry *entry = &entries[history->standing[i]];
        bool makes_event = !entry->before.exists;

        if (makes_event)
            add(rows, name, entry, slice_of(entry->note.summary));
        for (int k = 0; k < entry->note.log_lines; k++)
            add(rows, name, entry, history->lines[line++]);
        if (*entry->note.summary && !makes_event)
            add(rows, name, entry, slice_of(entry->note.summary));
    }
    for (size_t i = 0; i < history->journal.count; i++)
        if (entries[i].note.is_undo)
            add(rows, name, &entries[i], slice_of(entries[i].note.summary));
}

static int by_time(const void *left, const void *right)
{
    const struct listed_change *a = left, *b = right;

    if (a->time_ms != b->time_ms)
        return a->time_ms < b->time_ms ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

bool event_views_log(struct event_files *files, struct event_output *output)
{
    struct section_history *histories = calloc(files->count, sizeof(*histories));
    struct document document = event_views_document(files, output);
    struct change_rows rows = {.failed = !histories};
    struct finding why;

    for (size_t i = 0; histories && i < files->count; i++) {
        const struct event_section *section = &files->sections[i];

        if (!event_files_means(files, section))
            continue;
        /* The log itself is whole without its journal. */
        if (!history_read(section, &histories[i], &why))
            event_job_report(files->job, SEVERITY_WARNING, why.code, section->edit.name,
                             &why.message);
        add_section(&rows, section->name, &histories[i]);
    }
    if (rows.count)
        qsort(rows.items, rows.count, sizeof(*rows.items), by_time);

    bool ok = rows.failed
                  ? finding_out_of_memory(&why)
                  : change_list_write(&document, rows.items, rows.count, output->fields, &why);
    for (size_t i = 0; histories && i < files->count; i++)
        history_free(&histories[i]);
    free(histories);
    free(rows.items);
    return ok || sink_fail(&files->job->sink, NULL, &why);
}
