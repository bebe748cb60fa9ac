#include "cmd/transport/terminal/wait.h"

#include <signal.h>

#include "lib/base/array.h"

static volatile sig_atomic_t told_to_stop, needs_redraw;

void wait_for(struct pollfd *fds, size_t count, int64_t timeout_ms)
{
    if (poll(fds, count, (int)MIN(MAX(timeout_ms, 0), LONGEST_WAIT_MS)) < 0)
        for (size_t i = 0; i < count; i++)
            fds[i].revents = 0;
}

static void note_signal(int number)
{
    if (number == SIGWINCH || number == SIGCONT)
        needs_redraw = true;
    else
        told_to_stop = true;
}

static void catch_unless_ignored(int number, int flags)
{
    struct sigaction action = {0};

    if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART | flags};
    sigaction(number, &action, NULL);
}

void wait_catch_signals(void)
{
    catch_unless_ignored(SIGINT, (int)SA_RESETHAND);
    catch_unless_ignored(SIGTERM, (int)SA_RESETHAND);
    catch_unless_ignored(SIGHUP, (int)SA_RESETHAND);
    catch_unless_ignored(SIGWINCH, 0);
    catch_unless_ignored(SIGCONT, 0);
}

bool wait_is_told_to_stop(void)
{
    return told_to_stop;
}

bool wait_take_redraw_signal(void)
{
    bool needed_redraw = needs_redraw;

    needs_redraw = false;
    return needed_redraw;
}
