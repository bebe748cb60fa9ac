#include "cmd/transport/tcp/tcp_client.h"

#include "cmd/transport/tcp/tcp.h"
#include "cmd/transport/terminal/console.h"
#include "cmd/transport/terminal/wait.h"
#include "formats/io/system_clock.h"

MESSAGE(MSG_JOIN_SEAT_TAKEN, "the seat has been taken with the same code from somewhere else");
MESSAGE(MSG_JOIN_NOT_A_ROOM, "what answers there is not a room");
MESSAGE(MSG_JOIN_NOT_ADMITTED, "the room did not let us in: check the code");
MESSAGE(MSG_JOIN_ANSWER_LOST,
        "the connection was lost before the answer came: join again with the same code, "
        "and see on the board whether the command was carried out");
MESSAGE(MSG_JOIN_CONNECTION_LOST, "the connection was lost: join again with the same code");
MESSAGE(MSG_JOIN_NO_ANSWER, "the room does not answer");

enum {
    MAX_OBJECT_BYTES = 256 << 10,
    ANSWER_TIMEOUT_MS = 60000,
};

enum awaited_reply {
    AWAIT_SEAT,
    AWAIT_NOTHING,
    AWAIT_ANSWER,
    AWAIT_TICK, /* the answer to a `board` that only the screen's clocks asked for */
};

struct tcp_client {
    struct tcp_connection connection;
    struct console console;
    enum awaited_reply awaited;
    int64_t asked_ms;
    json_t *start;                      /* the room's greeting */
    const struct message_code *trouble; /* why we cannot go on */
};

/* Commands go one at a time, so that it is known which one an answer belongs to. */
static void ask(struct tcp_client *client, struct slice line, enum awaited_reply awaited)
{
    buffer_add(&client->connection.out, line);
    buffer_add_char(&client->connection.out, '\n');
    client->awaited = awaited;
    client->asked_ms = system_clock_monotonic_ms();
}

static void take_object(struct tcp_client *client, json_t *object)
{
    struct slice event = protocol_text(object, "event");

    if (slice_is(event, "replaced")) {
        client->trouble = MSG_JOIN_SEAT_TAKEN;
    } else if (client->awaited == AWAIT_SEAT) {
        client->start = json_incref(object);
        client->awaited = AWAIT_NOTHING;
    } else if (!event.len) {
        client->awaited = AWAIT_NOTHING;
    }
    console_show(&client->console, object);
}

static void read_from_room(struct tcp_client *client)
{
    struct slice line;

    line_reader_read(&client->connection.in, client->connection.fd);
    while (!client->trouble && line_reader_next(&client->connection.in, &line)) {
        json_t *object = protocol_parse(line);

        if (object)
            take_object(client, object);
        else
            client->trouble = MSG_JOIN_NOT_A_ROOM;
    }
}

static const struct message_code *explain_loss(const struct tcp_client *client)
{
    if (client->awaited == AWAIT_SEAT)
        return MSG_JOIN_NOT_ADMITTED;
    if (client->awaited == AWAIT_ANSWER)
        return MSG_JOIN_ANSWER_LOST;
    return MSG_JOIN_CONNECTION_LOST;
}

static void exchange(struct tcp_client *client)
{
    bool is_idle = client->awaited == AWAIT_NOTHING;
    struct pollfd fds[] = {
        {client->connection.fd, client->connection.out.len ? POLLIN | POLLOUT : POLLIN},
        {is_idle ? console_fd(&client->console) : -1, POLLIN},
    };
    struct slice line;

    wait_for(fds, 2, is_idle ? console_wait_ms(&client->console) : LONGEST_WAIT_MS);
    if (fds[0].revents & ~POLLOUT)
        read_from_room(client);
    if (fds[1].revents)
        console_read(&client->console);
    if (client->trouble)
        return;
    if (client->awaited == AWAIT_NOTHING && !client->connection.in.has_ended) {
        if (console_next(&client->console, &line))
            ask(client, line, AWAIT_ANSWER);
        else if (console_wants_tick(&client->console))
            ask(client, slice_of(verb_name(VERB_BOARD)), AWAIT_TICK);
    }
    if (client->connection.in.has_ended || !tcp_connection_flush(&client->connection))
        client->trouble = explain_loss(client);
    else if (client->awaited != AWAIT_NOTHING &&
             system_clock_monotonic_ms() - client->asked_ms > ANSWER_TIMEOUT_MS)
        client->trouble = MSG_JOIN_NO_ANSWER;
}

static bool is_done(const struct tcp_client *client)
{
    bool is_owed = client->awaited == AWAIT_SEAT || client->awaited == AWAIT_ANSWER;

    return client->trouble || wait_is_told_to_stop() || run_failed(client->console.run) ||
           (!is_owed && console_is_done(&client->console));
}

/* A room that closes once the game is over has failed nobody, unless a command goes unanswered. */
static bool has_lost_something(const struct tcp_client *client)
{
    return client->trouble && (!client->console.is_over || client->awaited == AWAIT_ANSWER ||
                               line_reader_ready(&client->console.in));
}

void tcp_client_run(struct run *run, const char *address, const char *code, bool follows)
{
    struct finding why;
    struct tcp_client client = {tcp_connection_open(tcp_connect(address, &why), MAX_OBJECT_BYTES)};

    if (client.connection.fd < 0) {
        sink_fail(&run->sink, NULL, &why);
        return;
    }
    console_open(&client.console, run, address, false, follows);
    buffer_add_string(&client.connection.out, "seat ");
    ask(&client, slice_of(code), AWAIT_SEAT);
    while (!is_done(&client))
        exchange(&client);

    bool has_failed = has_lost_something(&client);

    if (client.start && !client.console.has_shown && !has_failed) {
        json_object_set_new(client.start, "event", json_string("state"));
        console_show(&client.console, json_incref(client.start));
    }
    console_close(&client.console);
    if (has_failed)
        sink_report(&run->sink, SEVERITY_FATAL, FINDING_CONNECTION, (struct place){.file = address},
                    client.trouble);
    json_decref(client.start);
    tcp_connection_close(&client.connection);
}
