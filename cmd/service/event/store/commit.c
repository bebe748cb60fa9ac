#include "cmd/service/event/store/commit.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cmd/service/event/store/journal.h"
#include "cmd/service/event/store/pending_commit.h"
#include "formats/io/backup.h"
#include "formats/io/output.h"
#include "formats/io/path.h"
#include "formats/io/system_clock.h"
#include "formats/io/system_user.h"

MESSAGE(MSG_STORE_NO_COPY, "cannot keep a copy: {cause}");
MESSAGE(MSG_STORE_NO_JOURNAL, "cannot write the journal: {cause}");
MESSAGE(MSG_STORE_JOURNAL_GAP,
        "the event is saved, but its journal cannot be written and lacks this change: {cause}");

/* A file whose new contents are on disk, and wait for the rename. */
struct prepared_file {
    struct output *output;
    struct buffer earlier;
    struct journal_entry entry;
};

static bool is_private(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && (status.st_mode & (S_IRGRP | S_IROTH)) == 0;
}

/* It comes after all that may fail for want of room, so that a failure leaves the old backup. */
static bool keep_backup(const struct file_change *change, const struct sink *sink)
{
    struct finding why;

    return !change->holds_event || access(change->path, F_OK) != 0 ||
           backup_keep(change->path, NULL, &why) || sink_fail(sink, change->path, &why);
}

static bool read_earlier(const char *path, struct prepared_file *file, const struct sink *sink)
{
    if (digest_read_file(path, &file->entry.before, &file->earlier))
        return true;
    sink_report(sink, SEVERITY_FATAL, FINDING_UNREADABLE_FILE, (struct place){.file = path},
                MSG_STORE_NO_COPY, strerror(errno));
    return false;
}

static bool prepare(const struct file_change *change, struct prepared_file *file,
                    const struct sink *sink)
{
    struct finding why;

    file->entry.note = change->note;
    system_user_name(file->entry.note.user, sizeof(file->entry.note.user));
    file->output = (change->note.is_undo ? output_open_unpacked : output_open)(change->path, &why);
    return (file->output && output_write(file->output, change->bytes, &why) &&
            output_prepare(file->output, &why)) ||
           sink_fail(sink, change->path, &why);
}

/* Only the file on disk tells what packing has made of the bytes. False with errno set. */
static bool add_to_journal(const char *path, struct prepared_file *file)
{
    const char *temporary = output_temporary(file->output);
    struct journal_entry *entry = &file->entry;

    errno = ENOTSUP;
    return temporary && digest_read_file(temporary, &entry->after, NULL) &&
           (digest_equal(entry->before, entry->after) ||
            journal_add(path, entry, buffer_slice(&file->earlier)));
}

static void prepared_file_free(struct prepared_file *file)
{
    output_free(file->output);
    buffer_free(&file->earlier);
}

bool commit_file(const struct file_change *change, const struct sink *sink)
{
    struct prepared_file file = {.entry.time_ms = system_clock_now_ms()};
    struct finding why;
    bool ok = (!change->holds_event || read_earlier(change->path, &file, sink)) &&
              prepare(change, &file, sink) && keep_backup(change, sink);

    /* The journal comes second, so that on a disk that is nearly full the event gets the room. */
    int error = ok && change->holds_event && !add_to_journal(change->path, &file) ? errno : 0;

    ok = ok && (output_commit(file.output, &why) || sink_fail(sink, change->path, &why));
    if (ok && error)
        sink_report(sink, SEVERITY_WARNING, FINDING_WRITE_FAILED,
                    (struct place){.file = change->path}, MSG_STORE_JOURNAL_GAP, strerror(error));
    prepared_file_free(&file);
    return ok;
}

/* A signal removes temporary files, so the new contents get a name that outlasts this process. */
static bool stage(const char *path, struct prepared_file *file, struct pending_commit *pending,
                  const struct sink *sink)
{
    struct finding why;

    if (!add_to_journal(path, file)) {
        sink_report(sink, SEVERITY_FATAL, FINDING_WRITE_FAILED, (struct place){.file = path},
                    MSG_STORE_NO_JOURNAL, strerror(errno));
        return false;
    }
    if (digest_equal(file->entry.before, file->entry.after))
        return true;

    const struct pending_file *added = pending_commit_add(pending, slice_of(path_base(path)),
                                                          file->entry.before, file->entry.after);
    if (!added)
        return sink_out_of_memory(sink);
    if (rename(output_temporary(file->output), added->staged) != 0) {
        path_fail(&why, MSG_CANNOT_WRITE, path, NULL);
        return sink_fail(sink, path, &why);
    }
    path_sync_folder(added->staged);
    pending->is_private |= is_private(added->staged);
    return true;
}

bool commit_files(const char *folder, const struct file_change *changes, size_t count,
                  int64_t time_ms, const struct sink *sink)
{
    struct pending_commit pending = {.folder = folder};
    bool ok = true;

    for (size_t i = 0; ok && i < count; i++) {
        struct prepared_file file = {.entry.time_ms = time_ms};

        ok = read_earlier(changes[i].path, &file, sink) && prepare(&changes[i], &file, sink) &&
             stage(changes[i].path, &file, &pending, sink);
        prepared_file_free(&file);
    }
    for (size_t i = 0; ok && i < count; i++)
        ok = keep_backup(&changes[i], sink);
    if (ok && pending_commit_write(&pending, sink)) {
        ok = pending_commit_finish(&pending, SEVERITY_FATAL, sink) == PENDING_COMPLETED;
    } else {
        pending_commit_remove_staged(&pending);
        ok = false;
    }
    pending_commit_free(&pending);
    return ok;
}
