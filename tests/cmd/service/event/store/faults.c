#include "tests/cmd/service/event/store/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/suites.h"

enum {
    STATUS_SUCCEEDED = 1,
    STATUS_WAS_HIT = 2,
};

static enum injected_fault chosen_fault;
static int chosen_step; /* 0 outside the child of faults_run() */
static int steps_taken;

static bool step_fails(bool needs_room)
{
    if (chosen_step == 0 || ++steps_taken < chosen_step)
        return false;
    if (chosen_fault == INJECT_KILL)
        (void)raise(SIGKILL);
    if (steps_taken > chosen_step && !(chosen_fault == INJECT_FULL_DISK && needs_room))
        return false;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */
int rename(const char *from, const char *to)
{
    return step_fails(true) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    return step_fails(false) ? -1 : unlinkat(AT_FDCWD, path, 0);
}

/* The death of a process loses nothing that is unsynced, so the child need not wait for the disk.
 */
int fsync(int fd)
{
    if (step_fails(true))
        return -1;
    return chosen_step ? 0 : (int)syscall(SYS_fsync, fd);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

struct faulty_run faults_run(bool (*work)(void), enum injected_fault fault, int step)
{
    pid_t child = fork();
    int status;

    if (child == 0) {
        chosen_fault = fault;
        chosen_step = step;
        status = work() ? STATUS_SUCCEEDED : 0;
        _exit(status | (steps_taken >= step ? STATUS_WAS_HIT : 0));
    }
    ck_assert(child > 0 && waitpid(child, &status, 0) == child);
    if (WIFSIGNALED(status)) {
        ck_assert(fault == INJECT_KILL && WTERMSIG(status) == SIGKILL);
        return (struct faulty_run){.was_hit = true};
    }
    return (struct faulty_run){WEXITSTATUS(status) & STATUS_WAS_HIT,
                               WEXITSTATUS(status) & STATUS_SUCCEEDED};
}
