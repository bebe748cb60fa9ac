#include "formats/io/folder_walk.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <search.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/io/file_stream.h"
#include "formats/io/path.h"
#include "formats/io/system_files.h"

MESSAGE(MSG_CANNOT_OPEN, "cannot open: {cause}");

struct folder {
    struct folder *outer;
    size_t path_len;
    struct dirent **entries;
    int count;
    int taken;
};

static int compare_identities(const void *left, const void *right)
{
    const struct file_identity *a = left;
    const struct file_identity *b = right;

    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static int is_wanted(const struct dirent *entry)
{
    struct slice name = slice_of(entry->d_name);

    return !slice_is(name, ".") && !slice_is(name, "..") && !path_is_system_file(name);
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void fail_to_open(struct finding *failure)
{
    struct message cause;

    system_cause(&cause, strerror(errno));
    stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_CANNOT_OPEN, &cause);
}

static bool is_first_visit(struct folder_walk *walk, const struct stat *status,
                           struct finding *failure)
{
    struct file_identity identity = {status->st_dev, status->st_ino};

    if (tfind(&identity, &walk->visited, compare_identities))
        return false;

    struct file_identity *kept = malloc(sizeof(*kept));
    if (kept) {
        *kept = identity;
        if (tsearch(kept, &walk->visited, compare_identities))
            return true;
    }
    free(kept);
    stream_fail_memory(failure);
    return false;
}

static void enter_folder(struct folder_walk *walk, struct finding *failure)
{
    struct folder *folder = calloc(1, sizeof(*folder));

    if (!folder) {
        stream_fail_memory(failure);
        return;
    }
    folder->count = scandir(buffer_string(&walk->path), &folder->entries, is_wanted, by_name);
    if (folder->count < 0) {
        fail_to_open(failure);
        free(folder);
        return;
    }
    if (!slice_ends(buffer_slice(&walk->path), "/"))
        buffer_add_char(&walk->path, '/');
    folder->path_len = walk->path.len;
    folder->outer = walk->folder;
    walk->folder = folder;
}

static void leave_folder(struct folder_walk *walk)
{
    struct folder *folder = walk->folder;

    for (int i = 0; i < folder->count; i++)
        free(folder->entries[i]);
    free(folder->entries);
    walk->folder = folder->outer;
    free(folder);
}

/* Moves walk->path on. */
static bool advance(struct folder_walk *walk)
{
    walk->is_named = walk->is_fresh;
    walk->is_fresh = false;
    if (walk->is_named)
        return true;
    while (walk->folder && walk->folder->taken == walk->folder->count)
        leave_folder(walk);
    if (!walk->folder)
        return false;
    walk->path.len = walk->folder->path_len;
    buffer_add_string(&walk->path, walk->folder->entries[walk->folder->taken++]->d_name);
    return true;
}

/* Reading what we write, as in `validate games >games/all.pgn`, would never end. */
static bool is_our_output(const struct stat *status)
{
    struct stat output;

    return S_ISREG(status->st_mode) && fstat(STDOUT_FILENO, &output) == 0 &&
           stat_is_same_file(&output, status);
}

/* The output of an earlier run is no input, and neither is a backup of a file. */
static bool is_passed_over(struct folder_walk *walk, const struct stat *status)
{
    const struct file_identity identity = {status->st_dev, status->st_ino};

    if (!S_ISDIR(status->st_mode) && path_is_backup(buffer_slice(&walk->path)))
        return true;
    for (size_t i = 0; i < walk->passed_over_count; i++) {
        if (compare_identities(&identity, &walk->passed_over[i]) == 0) {
            walk->has_met_output = true;
            return true;
        }
    }
    return false;
}

/* Negative for what is passed over, or fails. */
static int open_path(struct folder_walk *walk, struct finding *failure)
{
    const char *path = buffer_string(&walk->path);
    bool is_stdin = walk->is_named && strcmp(path, "-") == 0;
    struct stat status;
    int fd = -1;

    if ((is_stdin ? fstat(STDIN_FILENO, &status) : stat(path, &status)) != 0) {
        if (walk->is_named || errno != ELOOP)
            fail_to_open(failure);
    } else if (!walk->is_named && is_passed_over(walk, &status)) {
        return -1;
    } else if (S_ISDIR(status.st_mode) && !is_stdin) {
        if (is_first_visit(walk, &status, failure))
            enter_folder(walk, failure);
    } else if (is_our_output(&status)) {
        if (walk->is_named)
            stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_INPUT_IS_OUTPUT);
    } else if (walk->is_named || S_ISREG(status.st_mode)) {
        fd = is_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                      : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
        if (fd < 0)
            fail_to_open(failure);
    }
    return fd;
}

void folder_walk_pass_over(struct folder_walk *walk, const char *path)
{
    struct stat status;

    assert(walk->passed_over_count < MAX_PASSED_OVER);
    if (path && stat(path, &status) == 0)
        walk->passed_over[walk->passed_over_count++] =
            (struct file_identity){status.st_dev, status.st_ino};
}

void folder_walk_start(struct folder_walk *walk, const char *path)
{
    folder_walk_end(walk);
    buffer_add_string(&walk->path, path);
    walk->is_fresh = true;
}

struct stream *folder_walk_next(struct folder_walk *walk, struct finding *failure)
{
    while (failure->code == FINDING_NONE && advance(walk)) {
        if (walk->path.failed) {
            stream_fail_memory(failure);
            break;
        }

        int fd = open_path(walk, failure);
        if (fd >= 0)
            return file_stream_new(fd, failure);
    }
    return NULL;
}

double folder_walk_progress(const struct folder_walk *walk, double in_file)
{
    double done = in_file;

    for (const struct folder *folder = walk->folder; folder; folder = folder->outer)
        done = folder->taken ? (folder->taken - 1 + done) / folder->count : 0;
    return done;
}

void folder_walk_end(struct folder_walk *walk)
{
    while (walk->folder)
        leave_folder(walk);
    tdestroy(walk->visited, free);
    buffer_free(&walk->path);
    walk->visited = NULL;
    walk->is_named = walk->is_fresh = false;
}
