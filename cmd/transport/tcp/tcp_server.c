#include "cmd/transport/tcp/tcp_server.h"

#include <errno.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "cmd/transport/protocol/mailbox.h"
#include "cmd/transport/tcp/admission.h"
#include "cmd/transport/tcp/invitation.h"
#include "cmd/transport/terminal/wait.h"
#include "formats/io/system_clock.h"
#include "lib/base/array.h"

enum {
    MAX_UNREAD_BYTES = 256 << 10, /* a seat that leaves more than this unread is dropped */
    /* For each seat, the connection that has it and a newer one that is about to take it. */
    MAX_CONNECTIONS = 2 * COLOUR_COUNT,
};

/* What poll() is given: first the connections, and then these. */
enum {
    CONSOLE_FD_INDEX = MAX_CONNECTIONS,
    WAKE_FD_INDEX,
    ADMISSION_FD_INDEX,
    FD_COUNT = ADMISSION_FD_INDEX + ADMISSION_FDS,
};

struct seat_connection {
    struct mailbox *mailbox; /* NULL if the place is free */
    struct tcp_connection tcp;
};

struct tcp_server {
    struct room *room;
    int wake_fd; /* readable when a mailbox may have an event */
    struct admission admission;
    struct seat_connection connections[MAX_CONNECTIONS];
    struct console console;
    struct mailbox *arbiter;
};

static bool is_open(const struct tcp_server *server)
{
    return !server->console.has_quit && !wait_is_told_to_stop() && !run_failed(server->console.run);
}

/* A seat's next line is not taken until it has had all its answers. */
static bool is_idle(const struct seat_connection *seat)
{
    return seat->mailbox && !mailbox_is_waiting(seat->mailbox) && !seat->tcp.out.len;
}

static void receive_line(struct seat_connection *seat, short revents)
{
    struct line_reader *in = &seat->tcp.in;
    struct slice line;

    if (!is_idle(seat))
        return;
    if ((revents & ~POLLOUT) && !line_reader_ready(in))
        line_reader_read(in, seat->tcp.fd);
    if (line_reader_next(in, &line) && !command_is_blank(line) &&
        !mailbox_send(seat->mailbox, line))
        seat->tcp.out.failed = true;
}

static void send_events(struct seat_connection *seat)
{
    struct tcp_connection *tcp = &seat->tcp;
    bool is_replaced = false;
    enum room_event_kind kind;
    json_t *object;

    if (!seat->mailbox)
        return;
    while (mailbox_next(seat->mailbox, &kind, &object)) {
        is_replaced |= kind == ROOM_EVENT_REPLACED;
        protocol_write(object, &tcp->out);
        json_decref(object);
    }
    if (!tcp_connection_flush(tcp) || is_replaced || tcp->out.len > MAX_UNREAD_BYTES ||
        (tcp->in.has_ended && !line_reader_ready(&tcp->in) && is_idle(seat))) {
        tcp_connection_close(tcp);
        mailbox_leave(seat->mailbox);
        seat->mailbox = NULL;
    }
}

static void receive_from_arbiter(struct tcp_server *server, short revents)
{
    struct slice line;

    if (mailbox_is_waiting(server->arbiter))
        return;
    if (revents)
        console_read(&server->console);
    if (console_next(&server->console, &line) && !mailbox_send(server->arbiter, line))
        sink_out_of_memory(&server->console.run->sink);
}

/* The game must not wait for a log that nobody reads. */
static bool can_write_log(void)
{
    struct pollfd output = {STDOUT_FILENO, POLLOUT};

    wait_for(&output, 1, 0);
    return output.revents == POLLOUT;
}

static void show_events(struct tcp_server *server)
{
    const struct admission *admission = &server->admission;
    enum room_event_kind kind;
    json_t *object;

    while (mailbox_next(server->arbiter, &kind, &object)) {
        if (kind == ROOM_EVENT_START)
            invitation_show(&server->console, object, admission->listener, admission->seats);
        else if (kind == ROOM_EVENT_ANSWER || can_write_log())
            console_show(&server->console, object);
        else
            json_decref(object);
    }
}

static struct seat_connection *free_place(struct tcp_server *server)
{
    for (size_t i = 0; i < MAX_CONNECTIONS; i++)
        if (!server->connections[i].mailbox)
            return &server->connections[i];
    return NULL;
}

static void admit(struct tcp_server *server, const struct pollfd *fds)
{
    struct seat_connection *seat = free_place(server);
    enum colour player;

    admission_serve(&server->admission, fds, system_clock_monotonic_ms());
    if (!seat ||
        !admission_admit(&server->admission, system_clock_monotonic_ms(), &seat->tcp, &player))
        return;
    seat->mailbox = mailbox_join(server->room, role_seat(player), server->console.run->catalogue,
                                 server->wake_fd);
    if (!seat->mailbox)
        tcp_connection_close(&seat->tcp);
}

static void wait_for_anybody(struct tcp_server *server, struct pollfd fds[FD_COUNT])
{
    int64_t admission_ms = admission_prepare(&server->admission, &fds[ADMISSION_FD_INDEX],
                                             system_clock_monotonic_ms());
    int64_t wait_ms = free_place(server) ? admission_ms : INT64_MAX;

    for (size_t i = 0; i < MAX_CONNECTIONS; i++) {
        const struct seat_connection *seat = &server->connections[i];

        fds[i] = (struct pollfd){-1};
        if (is_idle(seat) || seat->tcp.out.len)
            fds[i] = (struct pollfd){seat->tcp.fd, seat->tcp.out.len ? POLLOUT : POLLIN};
        if (is_idle(seat) && line_reader_ready(&seat->tcp.in))
            wait_ms = 0;
    }
    fds[CONSOLE_FD_INDEX] = (struct pollfd){-1, POLLIN};
    if (!mailbox_is_waiting(server->arbiter)) {
        fds[CONSOLE_FD_INDEX].fd = console_fd(&server->console);
        wait_ms = MIN(wait_ms, console_wait_ms(&server->console));
    }
    fds[WAKE_FD_INDEX] = (struct pollfd){server->wake_fd, POLLIN};
    wait_for(fds, FD_COUNT, wait_ms);
}

/* Clears the wake-up first, so that an event which comes meanwhile causes another. */
static void deliver(struct tcp_server *server, bool is_woken)
{
    eventfd_t count;

    if (is_woken)
        eventfd_read(server->wake_fd, &count);
    show_events(server);
    for (size_t i = 0; i < MAX_CONNECTIONS; i++)
        send_events(&server->connections[i]);
}

/* Lines are taken before anything is written, since they are timed as the room gets them. */
static void serve(struct tcp_server *server)
{
    struct pollfd fds[FD_COUNT];

    wait_for_anybody(server, fds);
    for (size_t i = 0; i < MAX_CONNECTIONS; i++)
        receive_line(&server->connections[i], fds[i].revents);
    receive_from_arbiter(server, fds[CONSOLE_FD_INDEX].revents);
    admit(server, &fds[ADMISSION_FD_INDEX]);
    deliver(server, fds[WAKE_FD_INDEX].revents);
}

static void serve_room(struct tcp_server *server, struct run *run, const char *path, bool follows)
{
    /* In the background of a shell, reading the terminal would stop the room. So it just fails. */
    signal(SIGTTIN, SIG_IGN);
    wait_catch_signals();
    server->admission.seats = room_seats(server->room);
    server->arbiter = mailbox_join(server->room, (struct member_role){ROLE_ARBITER}, run->catalogue,
                                   server->wake_fd);
    if (!server->arbiter) {
        sink_out_of_memory(&run->sink);
        return;
    }
    console_open(&server->console, run, path, true, follows);
    while (is_open(server))
        serve(server);
    /* A move that the room has been given is saved, answered and told to the others. */
    room_finish(server->room);
    deliver(server, false);
    for (size_t i = 0; i < MAX_CONNECTIONS; i++)
        if (server->connections[i].mailbox)
            tcp_connection_close(&server->connections[i].tcp);
    admission_close(&server->admission);
    console_close(&server->console);
}

void tcp_server_run(struct run *run, const struct room_settings *settings, int listener,
                    bool follows)
{
    struct tcp_server server = {.wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                                .admission = {listener}};

    if (server.wake_fd < 0) {
        sink_report(&run->sink, SEVERITY_FATAL, FINDING_CONNECTION, (struct place){0}, MSG_VERBATIM,
                    strerror(errno));
        return;
    }

    /* The jobs of one room never run side by side, so one worker is all that it can use. */
    struct workers *workers = workers_new(1, NULL);

    if (workers)
        server.room = room_open(workers, settings, &run->sink);
    else
        sink_out_of_memory(&run->sink);
    if (server.room)
        serve_room(&server, run, settings->path, follows);
    room_close(server.room);
    workers_free(workers);
    close(server.wake_fd);
}
