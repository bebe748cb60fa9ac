/* A seat in a room. Commands go one at a time, so that each answer is known to be whose it is. */
#include "cmd/play/console.h"
#include "cmd/play/modes.h"
#include "cmd/play/net.h"
#include "cmd/play/wait.h"
#include "formats/input/now.h"

enum {
    MAX_MESSAGE_BYTES = 256 << 10,
    ANSWER_PATIENCE_MS = 60000,
};

enum awaited {
    AWAIT_SEAT,
    AWAIT_NOTHING,
    AWAIT_ANSWER,
    AWAIT_TICK, /* the answer to a `board` that only the screen's clocks asked for */
};

struct guest {
    struct link link;
    struct console console;
    enum awaited awaited;
    int64_t asked_ms;
    json_t *start;       /* the room's greeting */
    const char *trouble; /* why we cannot go on */
};

static void ask(struct guest *guest, struct slice line, enum awaited awaited)
{
    buffer_add(&guest->link.out, line);
    buffer_add_char(&guest->link.out, '\n');
    guest->awaited = awaited;
    guest->asked_ms = now_steady_ms();
}

static void take_message(struct guest *guest, json_t *message)
{
    struct slice event = message_text(message, "event");

    if (slice_is(event, "replaced")) {
        guest->trouble = "the seat has been taken with the same code from somewhere else";
    } else if (guest->awaited == AWAIT_SEAT) {
        guest->start = json_incref(message);
        guest->awaited = AWAIT_NOTHING;
    } else if (!event.len) {
        guest->awaited = AWAIT_NOTHING;
    }
    console_show(&guest->console, message);
}

static void hear_room(struct guest *guest)
{
    struct slice line;

    lines_read(&guest->link.in, guest->link.fd);
    while (!guest->trouble && lines_next(&guest->link.in, &line)) {
        json_t *message = message_parse(line);

        if (message)
            take_message(guest, message);
        else
            guest->trouble = "what answers there is not a room";
    }
}

static const char *explain_loss(const struct guest *guest)
{
    if (guest->awaited == AWAIT_SEAT)
        return "the room did not let us in: check the code";
    if (guest->awaited == AWAIT_ANSWER)
        return "the connection was lost before the answer came: join again with the same code, "
               "and see on the board whether the command was carried out";
    return "the connection was lost: join again with the same code";
}

static void exchange(struct guest *guest)
{
    bool is_idle = guest->awaited == AWAIT_NOTHING;
    struct pollfd fds[] = {
        {guest->link.fd, guest->link.out.len ? POLLIN | POLLOUT : POLLIN},
        {is_idle ? console_fd(&guest->console) : -1, POLLIN},
    };
    struct slice line;

    wait_for(fds, 2, is_idle ? console_wait_ms(&guest->console) : WATCH_MS);
    if (fds[0].revents & ~POLLOUT)
        hear_room(guest);
    if (fds[1].revents)
        console_read(&guest->console);
    if (guest->trouble)
        return;
    if (guest->awaited == AWAIT_NOTHING && !guest->link.in.has_ended) {
        if (console_next(&guest->console, &line))
            ask(guest, line, AWAIT_ANSWER);
        else if (console_wants_tick(&guest->console))
            ask(guest, slice_of(verb_name(VERB_BOARD)), AWAIT_TICK);
    }
    if (guest->link.in.has_ended || !link_flush(&guest->link))
        guest->trouble = explain_loss(guest);
    else if (guest->awaited != AWAIT_NOTHING &&
             now_steady_ms() - guest->asked_ms > ANSWER_PATIENCE_MS)
        guest->trouble = "the room does not answer";
}

static bool is_done(const struct guest *guest)
{
    bool is_owed = guest->awaited == AWAIT_SEAT || guest->awaited == AWAIT_ANSWER;

    return guest->trouble || wait_is_told_to_stop() || run_failed(guest->console.run) ||
           (!is_owed && console_is_done(&guest->console));
}

/* A room that closes once the game is over has failed nobody, unless a command goes unanswered. */
static bool has_lost_something(const struct guest *guest)
{
    return guest->trouble && (!guest->console.is_over || guest->awaited == AWAIT_ANSWER ||
                              lines_ready(&guest->console.in));
}

void guest_join(struct run *run, const char *address, const char *code, bool follows)
{
    struct finding why;
    struct guest guest = {link_open(net_connect(address, &why), MAX_MESSAGE_BYTES)};

    if (guest.link.fd < 0) {
        run_report(run, NULL, &why);
        return;
    }
    console_open(&guest.console, run, address, false, follows);
    buffer_add_string(&guest.link.out, "seat ");
    ask(&guest, slice_of(code), AWAIT_SEAT);
    while (!is_done(&guest))
        exchange(&guest);

    bool has_failed = has_lost_something(&guest);

    if (guest.start && !guest.console.has_shown && !has_failed) {
        json_object_set_new(guest.start, "event", json_string("state"));
        console_show(&guest.console, json_incref(guest.start));
    }
    console_close(&guest.console);
    if (has_failed)
        legacy_run_say(run, SEVERITY_FATAL, FINDING_CONNECTION, address, "%s", guest.trouble);
    json_decref(guest.start);
    link_close(&guest.link);
}
