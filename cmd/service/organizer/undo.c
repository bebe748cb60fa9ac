#include "cmd/service/organizer/undo.h"

#include <stdlib.h>

#include "cmd/service/organizer/history.h"
#include "formats/io/path.h"
#include "lib/base/array.h"

MESSAGE(MSG_UNDO_AT_START, "there is nothing to undo: no earlier version of the event is kept");
MESSAGE(MSG_UNDO_CHANGED, "{cause}, and undo would lose that");
MESSAGE(MSG_UNDO_SEVERAL_SECTIONS,
        "the last change was to {count} sections; undo it in their folder, with all of them there");
MESSAGE(MSG_UNDO_DONE, "taken back: {change}");

struct section_undo {
    struct section_history history;
    struct buffer earlier, summary;
};

static bool refuse(struct event_files *files, const char *path, struct message_view cause)
{
    return event_job_fail_view(files->job, FINDING_REFUSED_CHANGE, path, cause);
}

static void tell(struct event_files *files, const struct event_section *section,
                 struct section_undo *undo)
{
    const struct section_history *history = &undo->history;
    const struct journal_note *note = &history_last(history)->note;
    size_t count = MIN((size_t)note->log_lines, history->line_count);

    for (size_t i = history->line_count - count; i < history->line_count; i++)
        event_files_tell(files, section, MSG_UNDO_DONE, history->lines[i]);
    if (*note->summary || count == 0)
        event_files_tell(files, section, MSG_UNDO_DONE, *note->summary ? note->summary : "?");
    buffer_add(&undo->summary, *note->summary || count == 0
                                   ? slice_of(note->summary)
                                   : history->lines[history->line_count - count]);
}

static bool prepare(struct event_files *files, const struct event_section *section,
                    struct section_undo *undo, struct store_change *out)
{
    const struct journal_entry *last = history_last(&undo->history);
    const char *path = section->edit.name;
    struct finding why;

    if (!digest_equal(last->after, undo->history.journal.present))
        return refuse(files, path, MESSAGE_OF(MSG_UNDO_CHANGED, MSG_JOURNAL_FILE_CHANGED));
    if (last->before.size == 0)
        return refuse(files, files->path, MESSAGE_OF(MSG_UNDO_AT_START));
    if (!journal_read_earlier(path, last, &undo->earlier, &why))
        return sink_fail(&files->job->sink, path, &why);
    tell(files, section, undo);
    *out = (struct store_change){files->is_folder ? path_base(path) : NULL,
                                 buffer_slice(&undo->earlier),
                                 .undone = buffer_string(&undo->summary)};
    return true;
}

/* `undos` and `changes` have room for each section. */
static bool take_back(struct event_files *files, struct section_undo *undos,
                      struct store_change *changes)
{
    const struct journal_entry *latest = NULL;
    struct finding why;
    size_t count = 0;

    for (size_t i = 0; i < files->count; i++) {
        if (!history_read(&files->sections[i], &undos[i].history, &why))
            return sink_fail(&files->job->sink, files->sections[i].edit.name, &why);

        const struct journal_entry *last = history_last(&undos[i].history);
        latest = last && (!latest || last->time_ms > latest->time_ms) ? last : latest;
    }
    if (!latest)
        return refuse(files, files->path, MESSAGE_OF(MSG_UNDO_AT_START));
    for (size_t i = 0; i < files->count; i++) {
        const struct journal_entry *last = history_last(&undos[i].history);

        if (last && last->time_ms == latest->time_ms &&
            !prepare(files, &files->sections[i], &undos[i], &changes[count++]))
            return false;
    }
    if (count < (size_t)latest->note.file_count)
        return refuse(files, files->path,
                      MESSAGE_OF(MSG_UNDO_SEVERAL_SECTIONS, latest->note.file_count));
    return event_store_commit(files->store, changes, count, &files->job->sink);
}

bool undo_last_change(struct event_files *files)
{
    struct section_undo *undos = calloc(files->count, sizeof(*undos));
    struct store_change *changes = calloc(files->count, sizeof(*changes));
    bool ok =
        undos && changes ? take_back(files, undos, changes) : sink_out_of_memory(&files->job->sink);

    for (size_t i = 0; undos && i < files->count; i++) {
        history_free(&undos[i].history);
        buffer_free(&undos[i].earlier);
        buffer_free(&undos[i].summary);
    }
    free(undos);
    free(changes);
    return ok;
}
