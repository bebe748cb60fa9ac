/*
 * New connections wait here until they have given a seat's code. Nothing is ever sent to them from
 * here. A code is too long to guess, so a wrong one holds up nobody. The caller passes the time in,
 * from system_clock_monotonic_ms().
 */
#ifndef CMD_TRANSPORT_TCP_ADMISSION_H
#define CMD_TRANSPORT_TCP_ADMISSION_H

#include <poll.h>

#include "cmd/service/live/command.h"
#include "cmd/service/live/seats.h"
#include "cmd/transport/tcp/tcp.h"

enum {
    MAX_PENDING = 256,
    ADMISSION_FDS = MAX_PENDING + 1,
    CODE_TIMEOUT_MS = 10000,       /* how long a connection has to give a code */
    CROWDED_CODE_TIMEOUT_MS = 250, /* or, when others are waiting for the place, this long */
    WRONG_CODE_CLOSE_MS = 1000,    /* a wrong code is left waiting, unless its place is needed */
};

struct pending_connection {
    struct tcp_connection connection;
    int64_t since_ms; /* of its coming, or of its wrong code */
    bool is_refused;
};

struct admission {
    int listener; /* borrowed */
    const struct seats *seats;
    struct pending_connection pending[MAX_PENDING]; /* in order of coming */
    size_t count;
};

/* Fills in ADMISSION_FDS entries, and returns how long it can wait for them. */
int64_t admission_prepare(const struct admission *admission, struct pollfd *fds, int64_t now_ms);

/* Accepts, reads and closes, as those entries say. */
void admission_serve(struct admission *admission, const struct pollfd *fds, int64_t now_ms);

/* Hands over the next connection whose code is right. */
bool admission_admit(struct admission *admission, int64_t now_ms, struct tcp_connection *connection,
                     enum colour *player);

/* Whose seat the line `seat CODE` asks for. */
bool admission_read_code(const struct seats *seats, struct slice line, enum colour *player);

void admission_close(struct admission *admission);

#endif
