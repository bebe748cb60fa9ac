#include "formats/io/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/io/path.h"

MESSAGE(MSG_FILE_IN_USE, "another program is using it");

enum {
    RETRY_MS = 10,
    MAX_NAME_BYTES = 200,
};

struct lock {
    char *path;
    int fd;
};

/* A holder removes the file before it lets go, so a lock on a removed file is worth nothing. */
static bool is_current(const struct lock *lock)
{
    struct stat held;
    struct stat named;

    return fstat(lock->fd, &held) == 0 && stat(lock->path, &named) == 0 &&
           stat_is_same_file(&held, &named);
}

/* False with errno set: EWOULDBLOCK while another holds it. */
static bool try_to_take(struct lock *lock)
{
    const int flags = O_CREAT | O_CLOEXEC | O_NOFOLLOW;

    for (;;) {
        /* NFS locks only what is open for writing; another user's file may be open only to read. */
        lock->fd = open(lock->path, O_RDWR | flags, 0666);
        if (lock->fd < 0 && errno == EACCES)
            lock->fd = open(lock->path, O_RDONLY | flags, 0666);
        if (lock->fd < 0)
            return false;

        int error = flock(lock->fd, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        if (!error && is_current(lock))
            return true;
        close(lock->fd);
        errno = error;
        if (error)
            return false;
    }
}

struct lock *lock_take(const char *path, int timeout_ms, struct finding *why)
{
    struct lock *lock = calloc(1, sizeof(*lock));
    char *target = lock ? path_follow(path) : NULL;

    if (target)
        lock->path = path_beside(target, "%.*s.lock", MAX_NAME_BYTES, path_base(target));
    free(target);
    for (int waited_ms = 0; lock && lock->path; waited_ms += RETRY_MS) {
        if (try_to_take(lock))
            return lock;
        if (errno != EWOULDBLOCK || waited_ms >= timeout_ms)
            break;
        poll(NULL, 0, RETRY_MS);
    }

    struct message in_use;
    message_set(&in_use, MSG_FILE_IN_USE);
    path_fail(why, MSG_CANNOT_LOCK, path, errno == EWOULDBLOCK ? &in_use : NULL);
    if (lock)
        free(lock->path);
    free(lock);
    return NULL;
}

void lock_release(struct lock *lock)
{
    if (!lock)
        return;
    unlink(lock->path);
    close(lock->fd);
    free(lock->path);
    free(lock);
}
