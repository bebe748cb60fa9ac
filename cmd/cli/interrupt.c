/* All but interrupt_catch() may run in a signal handler, so they make only signal-safe calls. */
#include "cmd/cli/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "cmd/cli/tool.h"
#include "formats/io/replace.h"
#include "lib/base/array.h"

enum {
    MAX_WAIT_SECONDS = 10, /* for a reader that takes nothing more */
    PIPE_BYTES = 1024 * 1024,
    MAX_DIAGNOSTIC_BYTES = 256,
};

enum interrupt_state {
    STATE_FREE,
    STATE_HELD,
    STATE_WAITING, /* a signal has come while it was held */
    STATE_ENDING,
};

static atomic_int state;
static atomic_int first_signal;
static _Atomic(const char *) output_ending;
static int hold_depth;
static char diagnostic_line[MAX_DIAGNOSTIC_BYTES];

static void set_handler(int number, void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER};

    sigaction(number, &action, NULL);
}

static void die_of(int number)
{
    replacement_abandon_all();
    set_handler(number, SIG_DFL);
    (void)raise(number);
}

static void stop_now(int alarm_signal)
{
    (void)alarm_signal;
    if (!diagnostic_line[0] || replacement_has_committed_any())
        die_of(first_signal);
    replacement_abandon_all();
    _exit(EXIT_TROUBLE);
}

static void end_output_and_stop(void)
{
    set_handler(SIGPIPE, SIG_IGN);
    write_whole(STDOUT_FILENO, slice_of(output_ending));
    write_whole(STDERR_FILENO, slice_of(diagnostic_line));
    stop_now(0);
}

/* A wider pipe takes the rest of a write, and the ending, although its reader is busy. */
static void limit_wait(void)
{
#ifdef F_SETPIPE_SZ
    if (fcntl(STDOUT_FILENO, F_GETPIPE_SZ) < PIPE_BYTES)
        fcntl(STDOUT_FILENO, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    set_handler(SIGALRM, stop_now);
    alarm(MAX_WAIT_SECONDS);
}

static void take_signal(int number)
{
    int error = errno;
    int none = 0;

    if (atomic_compare_exchange_strong(&first_signal, &none, number)) {
        int before = state;

        limit_wait();
        while (!atomic_compare_exchange_weak(&state, &before,
                                             before == STATE_FREE ? STATE_ENDING : STATE_WAITING))
            continue;
        if (before == STATE_FREE)
            end_output_and_stop();
    }
    errno = error;
}

void interrupt_catch(struct slice diagnostic)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    struct sigaction before;

    if (diagnostic.len && diagnostic.len < sizeof(diagnostic_line))
        memcpy(diagnostic_line, diagnostic.data, diagnostic.len);
    for (size_t i = 0; i < ARRAY_LEN(numbers); i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            set_handler(numbers[i], take_signal);
    set_handler(SIGPIPE, die_of);
    set_handler(SIGXFSZ, SIG_IGN); /* then the write fails, and is reported */
}

void interrupt_hold(void)
{
    int expected = STATE_FREE;

    if (hold_depth++ || atomic_compare_exchange_strong(&state, &expected, STATE_HELD))
        return;
    /* Another thread is ending the output, and then the process. */
    for (;;)
        pause();
}

void interrupt_release(const char *ending)
{
    int expected = STATE_HELD;

    output_ending = ending;
    if (--hold_depth == 0 && !atomic_compare_exchange_strong(&state, &expected, STATE_FREE))
        end_output_and_stop();
}
