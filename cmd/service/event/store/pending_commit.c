#include "cmd/service/event/store/pending_commit.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "cmd/service/event/store/journal.h"
#include "formats/io/path.h"
#include "formats/io/replace.h"
#include "lib/base/array.h"

MESSAGE(MSG_PENDING_UNREADABLE, "cannot finish an interrupted change: {cause}");
MESSAGE(MSG_PENDING_DAMAGED, "this list of an interrupted change is damaged");
MESSAGE(MSG_PENDING_BLOCKED,
        "a change of several sections is taken back, because this file is not as it expects");

#define LIST_NAME ".arbiter-commit"
#define FIRST_LINE "arbiter commit 1\n"

void pending_commit_free(struct pending_commit *pending)
{
    for (size_t i = 0; i < pending->count; i++) {
        free(pending->files[i].path);
        free(pending->files[i].target);
        free(pending->files[i].staged);
    }
    free(pending->files);
}

const struct pending_file *pending_commit_add(struct pending_commit *pending, struct slice name,
                                              struct digest before, struct digest after)
{
    struct pending_file file = {path_join(pending->folder, name), .before = before, .after = after};

    file.target = file.path ? path_follow(file.path) : NULL;
    file.staged = file.target ? path_beside(file.target, "%s.new", path_base(file.target)) : NULL;
    if (file.staged && ARRAY_RESERVE(pending->files, pending->capacity, pending->count + 1)) {
        pending->files[pending->count] = file;
        return &pending->files[pending->count++];
    }
    free(file.path);
    free(file.target);
    free(file.staged);
    return NULL;
}

const struct pending_file *pending_commit_find(const struct pending_commit *pending,
                                               const char *name)
{
    for (size_t i = 0; i < pending->count; i++)
        if (strcmp(path_base(pending->files[i].path), name) == 0)
            return &pending->files[i];
    return NULL;
}

bool pending_commit_write(const struct pending_commit *pending, const struct sink *sink)
{
    enum file_access access = pending->is_private ? ACCESS_PRIVATE : ACCESS_USUAL;
    char *path = path_join(pending->folder, SLICE(LIST_NAME));
    struct buffer text = {0};
    struct finding why;
    bool ok;

    buffer_add_string(&text, FIRST_LINE);
    for (size_t i = 0; i < pending->count; i++) {
        digest_write(pending->files[i].before, &text);
        buffer_add_char(&text, ' ');
        digest_write(pending->files[i].after, &text);
        buffer_printf(&text, " %s\n", path_base(pending->files[i].path));
    }
    if (!path || text.failed)
        ok = sink_out_of_memory(sink);
    else
        ok = replace_file(path, buffer_slice(&text), access, &why) || sink_fail(sink, path, &why);
    buffer_free(&text);
    free(path);
    return ok;
}

static bool fail_to_read(const char *path, const struct sink *sink)
{
    sink_report(sink, SEVERITY_FATAL, FINDING_UNREADABLE_FILE, (struct place){.file = path},
                MSG_PENDING_UNREADABLE, strerror(errno));
    return false;
}

static bool parse_list(struct pending_commit *pending, struct slice text, struct finding *why)
{
    if (!slice_skip(&text, FIRST_LINE))
        return finding_set(why, FINDING_UNREADABLE_FILE, MSG_PENDING_DAMAGED);
    for (struct slice line; text.len && slice_split(&text, '\n', &line);) {
        struct digest before, after;

        if (!digest_parse(&line, &before) || !digest_parse(&line, &after) ||
            !slice_skip(&line, " ") || !line.len || slice_find(line, "/"))
            return finding_set(why, FINDING_UNREADABLE_FILE, MSG_PENDING_DAMAGED);
        if (!pending_commit_add(pending, line, before, after))
            return finding_out_of_memory(why);
    }
    return true;
}

/* In a folder like /tmp, others may add files but not replace ours, so their list is not obeyed. */
static bool has_list(const char *folder, const char *path)
{
    struct stat list, parent;

    return lstat(path, &list) == 0 && S_ISREG(list.st_mode) && stat(folder, &parent) == 0 &&
           (!(parent.st_mode & S_ISVTX) || list.st_uid == geteuid());
}

bool pending_commit_read(struct pending_commit *pending, const struct sink *sink)
{
    char *path = path_join(pending->folder, SLICE(LIST_NAME));
    struct buffer text = {0};
    struct digest list = {0};
    struct finding why;
    bool ok = true;

    if (!path)
        return sink_out_of_memory(sink);
    if (has_list(pending->folder, path))
        ok = digest_read_file(path, &list, &text) || fail_to_read(path, sink);
    if (ok && list.exists)
        ok = parse_list(pending, buffer_slice(&text), &why) || sink_fail(sink, path, &why);
    buffer_free(&text);
    free(path);
    return ok;
}

static enum pending_state state_of(const struct pending_file *file, struct digest present,
                                   struct digest staged)
{
    if (digest_equal(present, file->after))
        return PENDING_REPLACED;
    if (digest_equal(present, file->before))
        return digest_equal(staged, file->after) ? PENDING_WAITING : PENDING_BLOCKED;
    return staged.exists ? PENDING_BLOCKED : PENDING_EDITED;
}

bool pending_commit_examine(struct pending_commit *pending, const struct sink *sink)
{
    for (size_t i = 0; i < pending->count; i++) {
        struct pending_file *file = &pending->files[i];
        struct digest present, staged;

        if (!digest_read_file(file->target, &present, NULL) ||
            !digest_read_file(file->staged, &staged, NULL))
            return fail_to_read(file->path, sink);
        file->state = state_of(file, present, staged);
    }
    return true;
}

const struct pending_file *pending_commit_blocker(const struct pending_commit *pending)
{
    for (size_t i = 0; i < pending->count; i++)
        if (pending->files[i].state == PENDING_BLOCKED)
            return &pending->files[i];
    return NULL;
}

static bool replace_waiting(struct pending_commit *pending, struct finding *why)
{
    const struct pending_file *blocker = pending_commit_blocker(pending);

    if (blocker) {
        finding_set(why, FINDING_WRITE_FAILED, MSG_PENDING_BLOCKED);
        why->place.file = blocker->path;
        return false;
    }
    for (size_t i = 0; i < pending->count; i++) {
        struct pending_file *file = &pending->files[i];

        if (file->state != PENDING_WAITING)
            continue;
        if (rename(file->staged, file->target) != 0) {
            path_fail(why, MSG_CANNOT_REPLACE, file->path, NULL);
            why->place.file = file->path;
            return false;
        }
        file->state = PENDING_REPLACED;
        path_sync_folder(file->target);
    }
    return true;
}

/* A file that is restored has lost its staged contents, so a later try goes the same way. */
static bool restore_replaced(const struct pending_commit *pending, const struct sink *sink)
{
    struct finding why;

    for (size_t i = 0; i < pending->count; i++) {
        const struct pending_file *file = &pending->files[i];

        if (file->state == PENDING_REPLACED && !journal_restore(file->path, &why))
            return sink_fail(sink, file->path, &why);
    }
    return true;
}

void pending_commit_remove_staged(const struct pending_commit *pending)
{
    for (size_t i = 0; i < pending->count; i++)
        unlink(pending->files[i].staged);
}

/* The list goes first, because a missing staged file says that its rename was made. */
static bool clean_up(const struct pending_commit *pending, const struct sink *sink)
{
    char *path = path_join(pending->folder, SLICE(LIST_NAME));
    struct finding why;

    if (!path)
        return sink_out_of_memory(sink);

    bool ok = unlink(path) == 0;
    if (ok) {
        path_sync_folder(path);
        pending_commit_remove_staged(pending);
    } else {
        path_fail(&why, MSG_CANNOT_WRITE, path, NULL);
        sink_fail(sink, path, &why);
    }
    free(path);
    return ok;
}

/* Where a folder cannot be locked, readers do without. */
static int lock_folder(const char *folder, int operation)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    while (fd >= 0 && flock(fd, operation) != 0 && errno == EINTR)
        continue;
    return fd;
}

int pending_commit_hold_off(const char *folder)
{
    return lock_folder(folder, LOCK_SH);
}

static enum pending_outcome finish(struct pending_commit *pending, enum severity severity,
                                   const struct sink *sink)
{
    struct finding why;

    if (!pending_commit_examine(pending, sink))
        return PENDING_LEFT;
    if (replace_waiting(pending, &why))
        return clean_up(pending, sink) ? PENDING_COMPLETED : PENDING_LEFT;
    why.severity = severity;
    sink_take(sink, &why);
    return restore_replaced(pending, sink) && clean_up(pending, sink) ? PENDING_TAKEN_BACK
                                                                      : PENDING_LEFT;
}

enum pending_outcome pending_commit_finish(struct pending_commit *pending, enum severity severity,
                                           const struct sink *sink)
{
    int readers = lock_folder(pending->folder, LOCK_EX);
    enum pending_outcome outcome = finish(pending, severity, sink);

    if (readers >= 0)
        close(readers);
    return outcome;
}
