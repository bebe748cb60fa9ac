#include "cmd/service/event/store/event_store.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cmd/service/event/store/commit.h"
#include "cmd/service/event/store/pending_commit.h"
#include "formats/io/input.h"
#include "formats/io/lock.h"
#include "formats/io/output.h"
#include "formats/io/path.h"
#include "formats/io/system_clock.h"
#include "formats/io/system_files.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_STORE_FOLDER_UNREADABLE, "cannot list the sections: {cause}");
MESSAGE(MSG_STORE_SAME_FILE, "this section is the same file as {other}");
MESSAGE(MSG_STORE_BAD_SECTION_NAME, "'{name}' cannot be the file of a new section");
MESSAGE(MSG_STORE_HALF_CHANGED,
        "a change of several sections was interrupted; the next change will take it back");

enum {
    LOCK_WAIT_MS = 60000
};

struct locked_file {
    struct stored_file file;
    struct lock *lock;
};

/*
 * A folder's lock is taken before those of its files, and whoever holds only the lock of one file
 * waits for no other. So no two programs wait for each other.
 */
struct event_store {
    enum store_access access;
    char *folder; /* NULL for a store of one file */
    struct lock *folder_lock;
    struct locked_file *files;
    size_t count, capacity;
};

void event_store_close(struct event_store *store)
{
    if (!store)
        return;
    for (size_t i = 0; i < store->count; i++) {
        lock_release(store->files[i].lock);
        event_free(store->files[i].file.event);
        free(store->files[i].file.path);
    }
    lock_release(store->folder_lock);
    free(store->files);
    free(store->folder);
    free(store);
}

size_t event_store_count(const struct event_store *store)
{
    return store->count;
}

const struct stored_file *event_store_file(const struct event_store *store, size_t index)
{
    return &store->files[index].file;
}

static struct lock *take_lock(const char *path, const struct sink *sink)
{
    struct finding why;
    struct lock *lock = lock_take(path, LOCK_WAIT_MS, &why);

    if (!lock)
        sink_fail(sink, path, &why);
    return lock;
}

/* Takes `path` over, which is NULL if memory has run out. A store for writing locks the file. */
static bool add_file(struct event_store *store, char *path, const struct sink *sink)
{
    if (!path || !ARRAY_RESERVE(store->files, store->capacity, store->count + 1)) {
        free(path);
        return sink_out_of_memory(sink);
    }

    struct locked_file *added = &store->files[store->count++];
    *added = (struct locked_file){.file.path = path};
    for (const struct locked_file *other = store->files; other < added; other++) {
        if (path_is_same_file(path, other->file.path)) {
            sink_report(sink, SEVERITY_FATAL, FINDING_BAD_EVENT, (struct place){.file = path},
                        MSG_STORE_SAME_FILE, other->file.path);
            return false;
        }
    }
    if (store->access == STORE_READ)
        return true;
    added->lock = take_lock(path, sink);
    return added->lock != NULL;
}

static struct stored_file *find_section(const struct event_store *store, const char *name)
{
    for (size_t i = 0; i < store->count; i++)
        if (strcmp(path_base(store->files[i].file.path), name) == 0)
            return &store->files[i].file;
    return NULL;
}

/* Reads the contents of `file` from `source`, which is its own path or that of a staged copy. */
static void load(struct stored_file *file, const char *source, const struct store_options *options)
{
    struct file_sink in_file = {options->load_sink, file->path};
    struct sink sink = file_sink_open(&in_file);
    struct buffer text = {0};
    struct finding why;
    struct stat status;

    if (stat(source, &status) != 0 || status.st_size == 0)
        return;
    if (input_read_text(source, options->encoding, TRF_MAX_BYTES, &text, &why)) {
        file->holds_event = trf_sniff(buffer_slice(&text));
        file->format = file->holds_event ? trf_format(buffer_slice(&text)) : 0;
        file->event = file->holds_event ? trf_read(buffer_slice(&text), &sink) : NULL;
        file->progress = event_progress_of(file->event);
    } else {
        file->holds_event = slice_is_caseless(output_extension(file->path), "trf");
        sink_fail(&sink, file->path, &why);
    }
    buffer_free(&text);
}

/* Locks the folder, and finishes a commit that a program has left behind. */
static struct lock *lock_and_recover(const char *folder, const struct sink *sink)
{
    char *name = path_join(folder, SLICE("sections"));
    struct event_store *locks = calloc(1, sizeof(*locks));
    struct pending_commit pending = {.folder = folder};
    struct lock *lock = NULL;

    if (name && locks) {
        locks->access = STORE_WRITE;
        lock = take_lock(name, sink);
    } else {
        sink_out_of_memory(sink);
    }

    bool ok = lock && pending_commit_read(&pending, sink);
    for (size_t i = 0; ok && i < pending.count; i++)
        ok = add_file(locks, strdup(pending.files[i].path), sink);
    if (ok && pending.count)
        ok = pending_commit_finish(&pending, SEVERITY_WARNING, sink) != PENDING_LEFT;
    event_store_close(locks);
    pending_commit_free(&pending);
    free(name);
    if (ok)
        return lock;
    lock_release(lock);
    return NULL;
}

/*
 * A file that is opened alone may be a section. While we hold its lock, a commit that names it is
 * not being made, but was interrupted. A list that cannot be read does not keep a file from use.
 */
static bool is_in_pending_commit(const char *folder, const char *path)
{
    struct pending_commit pending = {.folder = folder};
    bool found =
        pending_commit_read(&pending, NULL) && pending_commit_find(&pending, path_base(path));

    pending_commit_free(&pending);
    return found;
}

static bool recover_section(struct locked_file *section, const struct sink *sink)
{
    const char *path = section->file.path;
    char *folder = path_folder(path);

    if (!folder)
        return sink_out_of_memory(sink);
    while (section->lock && is_in_pending_commit(folder, path)) {
        lock_release(section->lock);

        struct lock *folder_lock = lock_and_recover(folder, sink);
        section->lock = folder_lock ? take_lock(path, sink) : NULL;
        lock_release(folder_lock);
    }
    free(folder);
    return section->lock != NULL;
}

static bool open_file(struct event_store *store, const char *path,
                      const struct store_options *options, const struct sink *sink)
{
    if (!add_file(store, strdup(path), sink) ||
        (store->access == STORE_WRITE && !recover_section(&store->files[0], sink)))
        return false;
    load(&store->files[0].file, path, options);
    return true;
}

static bool is_section_name(const char *name)
{
    return slice_ends(slice_of(name), ".trf") && !strpbrk(name, "/\n") &&
           !path_is_system_file(slice_of(name));
}

static int compare_files(const void *left, const void *right)
{
    const struct locked_file *a = left, *b = right;

    return strcmp(a->file.path, b->file.path);
}

static bool add_section(struct event_store *store, const char *name, const struct sink *sink)
{
    return add_file(store, path_join(store->folder, slice_of(name)), sink);
}

static bool add_listed_sections(struct event_store *store, const struct sink *sink)
{
    DIR *listing = opendir(store->folder);
    bool ok = true;

    if (!listing) {
        sink_report(sink, SEVERITY_FATAL, FINDING_UNREADABLE_FILE,
                    (struct place){.file = store->folder}, MSG_STORE_FOLDER_UNREADABLE,
                    strerror(errno));
        return false;
    }
    for (const struct dirent *entry; ok && (entry = readdir(listing));) {
        struct stat status;

        if (is_section_name(entry->d_name) &&
            fstatat(dirfd(listing), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
            ok = add_section(store, entry->d_name, sink);
    }
    closedir(listing);
    return ok;
}

/* The files that `pending` has staged are read in place of those that they are to replace. */
static bool load_sections(struct event_store *store, const struct pending_commit *pending,
                          const struct store_options *options, const struct sink *sink)
{
    if (!add_listed_sections(store, sink))
        return false;
    for (size_t i = 0; i < pending->count; i++) {
        const char *name = path_base(pending->files[i].path);

        if (pending->files[i].state == PENDING_WAITING && !find_section(store, name) &&
            !add_section(store, name, sink))
            return false;
    }
    if (store->count)
        qsort(store->files, store->count, sizeof(*store->files), compare_files);
    for (size_t i = 0; i < store->count; i++) {
        struct stored_file *file = &store->files[i].file;
        const struct pending_file *change = pending_commit_find(pending, path_base(file->path));

        load(file, change && change->state == PENDING_WAITING ? change->staged : file->path,
             options);
    }
    return true;
}

static bool read_folder(struct event_store *store, const struct store_options *options,
                        const struct sink *sink)
{
    struct pending_commit pending = {.folder = store->folder};
    int hold = pending_commit_hold_off(store->folder);
    bool ok = pending_commit_read(&pending, sink) && pending_commit_examine(&pending, sink);

    if (ok && pending_commit_blocker(&pending)) {
        sink_report(sink, SEVERITY_FATAL, FINDING_BAD_EVENT, (struct place){.file = store->folder},
                    MSG_STORE_HALF_CHANGED);
        ok = false;
    }
    ok = ok && load_sections(store, &pending, options, sink);
    if (hold >= 0)
        close(hold);
    pending_commit_free(&pending);
    return ok;
}

static bool open_folder(struct event_store *store, const char *path,
                        const struct store_options *options, const struct sink *sink)
{
    store->folder = strdup(path);
    if (!store->folder)
        return sink_out_of_memory(sink);
    if (store->access == STORE_READ)
        return read_folder(store, options, sink);
    store->folder_lock = lock_and_recover(path, sink);
    return store->folder_lock && load_sections(store, &(struct pending_commit){0}, options, sink);
}

struct event_store *event_store_open(const char *path, const struct store_options *options,
                                     const struct sink *sink)
{
    struct event_store *store = calloc(1, sizeof(*store));
    struct stat status;
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);

    if (!store) {
        sink_out_of_memory(sink);
        return NULL;
    }
    store->access = options->access;
    if ((is_folder ? open_folder : open_file)(store, path, options, sink))
        return store;
    event_store_close(store);
    return NULL;
}

/* Whatever has that name already was not loaded as a section, and is not ours to replace. */
static const struct stored_file *add_new_section(struct event_store *store, const char *name,
                                                 const struct sink *sink)
{
    struct stat status;

    if (is_section_name(name)) {
        if (!add_section(store, name, sink))
            return NULL;
        if (lstat(store->files[store->count - 1].file.path, &status) != 0)
            return &store->files[store->count - 1].file;
    }
    sink_report(sink, SEVERITY_FATAL, FINDING_WRITE_FAILED, (struct place){.file = store->folder},
                MSG_STORE_BAD_SECTION_NAME, name);
    return NULL;
}

static struct file_change change_of(const struct stored_file *file,
                                    const struct store_change *change)
{
    struct file_change out = {file->path, file->holds_event || change->event, change->bytes};
    struct buffer summary = {0};

    buffer_add(&summary, slice_of(change->undone));
    if (change->event) {
        event_progress_describe(file->progress, change->event, &summary);
        out.note.log_lines = (int)change->event->log_count;
    }
    out.note.is_undo = change->undone != NULL;

    struct slice text = text_clip(buffer_slice(&summary), sizeof(out.note.summary) - 1);
    snprintf(out.note.summary, sizeof(out.note.summary), "%.*s", SLICE_ARG(text));
    buffer_free(&summary);
    return out;
}

/* Only their time tells which entries are of one commit, so it rises whatever the clock does. */
static int64_t next_time_ms(const struct event_store *store)
{
    int64_t time_ms = system_clock_now_ms();

    for (size_t i = 0; i < store->count; i++) {
        struct journal journal;

        if (journal_read(store->files[i].file.path, &journal, NULL) && journal.count &&
            journal.entries[journal.count - 1].time_ms < INT64_MAX)
            time_ms = MAX(time_ms, journal.entries[journal.count - 1].time_ms + 1);
        free(journal.entries);
    }
    return time_ms;
}

static bool is_as_stored(const struct stored_file *file, struct slice bytes)
{
    struct digest present;

    return digest_read_file(file->path, &present, NULL) && digest_equal(present, digest_of(bytes));
}

static bool commit_sections(struct event_store *store, const struct store_change *changes,
                            size_t count, const struct sink *sink)
{
    struct file_change *files = calloc(count, sizeof(*files));
    size_t changed = 0;
    bool ok = true;

    if (!files)
        return sink_out_of_memory(sink);
    for (size_t i = 0; ok && i < count; i++) {
        const struct stored_file *file = find_section(store, changes[i].name);

        file = file ? file : add_new_section(store, changes[i].name, sink);
        if (file && !is_as_stored(file, changes[i].bytes))
            files[changed++] = change_of(file, &changes[i]);
        ok = file != NULL;
    }
    for (size_t i = 0; i < changed; i++)
        files[i].note.file_count = (int)changed;
    ok = ok && (!changed || commit_files(store->folder, files, changed, next_time_ms(store), sink));
    free(files);
    return ok;
}

bool event_store_commit(struct event_store *store, const struct store_change *changes, size_t count,
                        const struct sink *sink)
{
    assert(store->access == STORE_WRITE && count > 0 && (store->folder || count == 1));
    if (store->folder)
        return commit_sections(store, changes, count, sink);

    const struct file_change change = change_of(event_store_file(store, 0), changes);
    return commit_file(&change, sink);
}
