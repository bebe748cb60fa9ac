/*
 * usage: stopwatch RUNS COMMAND...
 * Prints the least CPU and wall seconds of the runs, and the peak MiB. time(1) counts in
 * hundredths of a second, which is too coarse for our shorter jobs.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "lib/base/array.h"

struct measurement {
    double cpu_s, wall_s, peak_mib;
};

static double now_s(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static bool run(char **command, struct measurement *out)
{
    double start_s = now_s();
    pid_t child = fork();

    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);

        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execvp(command[0], command);
        _exit(127);
    }

    struct rusage usage;
    int status;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return false;
    out->wall_s = now_s() - start_s;
    out->cpu_s = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    out->peak_mib = (double)usage.ru_maxrss / 1024;
    return WIFEXITED(status) && WEXITSTATUS(status) <= 1;
}

int main(int argc, char **argv)
{
    struct measurement best = {1e9, 1e9, 0};

    if (argc < 3)
        return 2;
    for (long runs = strtol(argv[1], NULL, 10); runs > 0; runs--) {
        struct measurement one;

        if (!run(argv + 2, &one)) {
            fprintf(stderr, "stopwatch: %s failed\n", argv[2]);
            return 2;
        }
        best.cpu_s = MIN(best.cpu_s, one.cpu_s);
        best.wall_s = MIN(best.wall_s, one.wall_s);
        best.peak_mib = MAX(best.peak_mib, one.peak_mib);
    }
    printf("%.6f %.6f %.1f\n", best.cpu_s, best.wall_s, best.peak_mib);
    return 0;
}
