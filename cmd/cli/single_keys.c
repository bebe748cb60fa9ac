#include "cmd/cli/single_keys.h"

#include <errno.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "lib/base/array.h"

static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                              SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT,
                              SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTSTP};

static struct sigaction earlier_actions[ARRAY_LEN(signals)];
static struct termios usual_mode, key_mode;

/* The terminal is then another program's. */
static bool is_in_background(void)
{
    pid_t owner = tcgetpgrp(STDIN_FILENO);

    return owner > 0 && owner != getpgrp();
}

/* The earlier action returns after a stop, or when it puts the signal off. */
static void pass_signal_on(int number)
{
    int error = errno;
    struct sigaction own;
    size_t i = 0;

    while (signals[i] != number)
        i++;
    if (!is_in_background())
        tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
    sigaction(number, &earlier_actions[i], &own);
    (void)raise(number);
    if (number == SIGTSTP) {
        sigaction(number, &own, NULL);
        tcsetattr(STDIN_FILENO, TCSANOW, &key_mode);
    }
    errno = error;
}

bool single_keys_begin(void)
{
    const struct sigaction action = {.sa_handler = pass_signal_on,
                                     .sa_flags = SA_RESTART | SA_NODEFER};

    if (tcgetattr(STDIN_FILENO, &usual_mode) != 0)
        return false;
    key_mode = usual_mode;
    key_mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    key_mode.c_cc[VMIN] = 1;
    key_mode.c_cc[VTIME] = 0;
    for (size_t i = 0; i < ARRAY_LEN(signals); i++)
        if (sigaction(signals[i], NULL, &earlier_actions[i]) == 0 &&
            earlier_actions[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &key_mode);
    return true;
}

void single_keys_end(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
    tcflush(STDIN_FILENO, TCIFLUSH);
    for (size_t i = 0; i < ARRAY_LEN(signals); i++)
        sigaction(signals[i], &earlier_actions[i], NULL);
}
