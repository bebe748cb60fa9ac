#include "formats/io/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/io/path.h"

enum {
    COPY_BLOCK_BYTES = 64 * 1024
};

/* A temporary file that a signal handler must find. Slots are used again, and never freed. */
struct temporary_slot {
    _Atomic(const char *) path;
    struct temporary_slot *next;
};

static _Atomic(struct temporary_slot *) slots;
static atomic_int vacant_slots; /* spares the search while many files wait */
static atomic_bool has_committed_any;

struct replacement {
    char *name;      /* as it was given */
    char *target;    /* where its links lead */
    char *temporary; /* NULL when writing in place, and after the rename */
    struct temporary_slot *slot;
    int fd;
};

static struct temporary_slot *claim_slot(const char *path)
{
    struct temporary_slot *slot;

    for (slot = slots; slot && vacant_slots > 0; slot = slot->next) {
        const char *vacant = NULL;

        if (atomic_compare_exchange_strong(&slot->path, &vacant, path)) {
            vacant_slots--;
            return slot;
        }
    }
    slot = calloc(1, sizeof(*slot));
    if (!slot)
        return NULL;
    slot->path = path;
    while (!atomic_compare_exchange_weak(&slots, &slot->next, slot))
        continue;
    return slot;
}

void replacement_abandon_all(void)
{
    for (struct temporary_slot *slot = slots; slot; slot = slot->next) {
        const char *path = slot->path;

        if (path)
            unlink(path);
    }
}

bool replacement_has_committed_any(void)
{
    return has_committed_any;
}

static void forget_temporary(struct replacement *r)
{
    if (r->slot) {
        r->slot->path = NULL;
        vacant_slots++;
    }
    r->slot = NULL;
    free(r->temporary);
    r->temporary = NULL;
}

static bool name_temporary(struct replacement *r)
{
    static atomic_uint serial;

    r->temporary = path_beside(r->target, "%ld-%u.tmp", (long)getpid(), serial++);
    r->slot = r->temporary ? claim_slot(r->temporary) : NULL;
    if (!r->slot)
        forget_temporary(r);
    return r->slot != NULL;
}

static bool create_temporary(struct replacement *r, mode_t mode)
{
    for (;;) {
        if (name_temporary(r))
            r->fd = open(r->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (r->fd >= 0)
            return true;
        forget_temporary(r);
        if (errno != EEXIST)
            return false;
    }
}

/* Only root may give a file away, and some file systems have no modes: neither stops the work. */
static void inherit(int fd, const struct stat *old, enum file_access access)
{
    mode_t mode = old->st_mode & (access == ACCESS_PRIVATE ? S_IRWXU : ACCESSPERMS);

    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        mode = (mode & ~(mode_t)S_IRWXG) | (mode & S_IRWXO) << 3; /* ours is another group */
    fchmod(fd, mode);
}

/* The descriptor that a name like /dev/stdout stands for, or -1. */
static int named_descriptor(const char *path)
{
    struct slice name = slice_of(path);
    int64_t fd;

    if (slice_is(name, "/dev/stdout"))
        return STDOUT_FILENO;
    if (slice_is(name, "/dev/stderr"))
        return STDERR_FILENO;
    if ((slice_skip(&name, "/dev/fd/") || slice_skip(&name, "/proc/self/fd/")) &&
        slice_to_int(name, 0, INT_MAX, &fd))
        return (int)fd;
    return -1;
}

/* False with errno set. */
static bool start(struct replacement *r, enum file_access access)
{
    struct stat old;
    int descriptor = named_descriptor(r->name);
    bool exists = stat(r->name, &old) == 0;

    if (descriptor >= 0) {
        r->fd = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
        return r->fd >= 0;
    }
    if (!exists && (errno != ENOENT || !*r->name))
        return false;
    if (exists && !S_ISREG(old.st_mode)) {
        r->fd = open(r->name, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return r->fd >= 0;
    }
    /* A rename would go round the file's own write protection. */
    if (exists && faccessat(AT_FDCWD, r->name, W_OK, AT_EACCESS) != 0)
        return false;
    r->target = path_follow(r->name);
    if (!r->target || !create_temporary(r, exists || access == ACCESS_PRIVATE ? 0600 : 0666))
        return false;
    if (exists)
        inherit(r->fd, &old, access);
    return true;
}

struct replacement *replacement_open(const char *path, enum file_access access, struct finding *why)
{
    struct replacement *r = calloc(1, sizeof(*r));

    if (r) {
        r->fd = -1;
        r->name = strdup(path);
        if (r->name && start(r, access))
            return r;
    }
    path_fail(why, MSG_CANNOT_WRITE, path, NULL);
    replacement_free(r);
    return NULL;
}

/* False with errno set. */
static bool copy_contents(const char *original, int fd)
{
    char block[COPY_BLOCK_BYTES];
    int source = open(original, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    ssize_t got;

    if (source < 0)
        return false;
    while ((got = read(source, block, sizeof(block))) > 0 &&
           write_whole(fd, (struct slice){block, (size_t)got}))
        continue;

    int error = errno;
    close(source);
    errno = error;
    return got == 0;
}

/* A file with other names could be changed through those, and its copy with it. */
static bool start_copy(struct replacement *r, const char *original)
{
    struct stat old;

    if (stat(original, &old) != 0)
        return false;
    if (old.st_nlink == 1 && name_temporary(r)) {
        if (linkat(AT_FDCWD, original, AT_FDCWD, r->temporary, AT_SYMLINK_FOLLOW) == 0)
            return true;
        forget_temporary(r);
    }
    if (!create_temporary(r, S_IRUSR | S_IWUSR))
        return false;
    inherit(r->fd, &old, ACCESS_USUAL);
    return copy_contents(original, r->fd);
}

struct replacement *replacement_open_copy(const char *path, const char *original,
                                          struct finding *why)
{
    struct replacement *r = calloc(1, sizeof(*r));

    if (r)
        *r = (struct replacement){.name = strdup(path), .target = strdup(path), .fd = -1};
    if (!r || !r->name || !r->target || !start_copy(r, original))
        path_fail(why, MSG_CANNOT_WRITE, path, NULL);
    else if (r->fd < 0 || replacement_prepare(r, why))
        return r;
    replacement_free(r);
    return NULL;
}

int replacement_fd(const struct replacement *replacement)
{
    return replacement->fd;
}

bool replacement_prepare(struct replacement *r, struct finding *why)
{
    int fd = r->fd;

    if (r->temporary && fsync(fd) != 0 && errno != EINVAL)
        return path_fail(why, MSG_CANNOT_WRITE, r->name, NULL);
    r->fd = -1;
    return close(fd) == 0 || path_fail(why, MSG_CANNOT_WRITE, r->name, NULL);
}

const char *replacement_temporary(const struct replacement *replacement)
{
    return replacement->temporary;
}

bool replacement_commit(struct replacement *r, struct finding *why)
{
    if (r->fd >= 0 && !replacement_prepare(r, why))
        return false;
    if (!r->temporary)
        return true;
    has_committed_any = true;
    if (rename(r->temporary, r->target) != 0)
        return path_fail(why, MSG_CANNOT_REPLACE, r->name, NULL);
    forget_temporary(r);
    path_sync_folder(r->target);
    return true;
}

void replacement_free(struct replacement *r)
{
    if (!r)
        return;
    if (r->fd >= 0)
        close(r->fd);
    if (r->temporary)
        unlink(r->temporary);
    forget_temporary(r);
    free(r->target);
    free(r->name);
    free(r);
}

bool replace_file(const char *path, struct slice contents, enum file_access access,
                  struct finding *why)
{
    struct replacement *r = replacement_open(path, access, why);

    if (!r)
        return false;

    bool done = write_whole(r->fd, contents) ? replacement_commit(r, why)
                                             : path_fail(why, MSG_CANNOT_WRITE, path, NULL);
    replacement_free(r);
    return done;
}

bool write_whole(int fd, struct slice bytes)
{
    while (bytes.len) {
        ssize_t written = write(fd, bytes.data, bytes.len);

        if (written >= 0)
            bytes = slice_drop(bytes, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}
