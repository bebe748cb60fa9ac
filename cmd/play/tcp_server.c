/* One thread serves all, a line from each in turn, and never waits for any of them. */
#include <signal.h>
#include <unistd.h>

#include "cmd/play/admission.h"
#include "cmd/play/console.h"
#include "cmd/play/modes.h"
#include "cmd/play/notifications.h"
#include "cmd/play/wait.h"
#include "formats/io/system_clock.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_UNREAD_BYTES = 256 << 10, /* a seat that leaves more than this unread is dropped */
    HOST = COLOUR_COUNT,          /* after the two seats, the console */
    PARTIES,
};

struct tcp_server {
    struct game_store *store;
    struct seats seats;
    struct admission admission;
    struct tcp_connection guests[COLOUR_COUNT];
    struct console console;
    struct notifications notifications;
    struct command_result result;
};

static struct audience audience_of(int party)
{
    if (party == HOST)
        return (struct audience){0};
    return (struct audience){.speaker = {true, (enum colour)party}};
}

/* The game must not wait for a log that nobody reads. */
static bool log_has_room(void)
{
    struct pollfd output = {STDOUT_FILENO, POLLOUT};

    wait_for(&output, 1, 0);
    return output.revents == POLLOUT;
}

static bool is_listening(const struct tcp_server *room, int party)
{
    return party == HOST ? log_has_room() : room->guests[party].fd >= 0;
}

/* Takes the message over. */
static void tell(struct tcp_server *room, int party, json_t *message)
{
    if (party == HOST) {
        console_show(&room->console, message);
        return;
    }
    message_write_json(message, &room->guests[party].out);
    json_decref(message);
}

/* Tells the others that `player` has done something to their connection. */
static void announce(struct tcp_server *room, enum colour player, const char *event)
{
    const struct live_game *live = &room->store->live;
    struct buffer text = {0};

    buffer_printf(&text, "%.*s has %s", SLICE_ARG(live_player_name(live, player)), event);
    for (int party = 0; party < PARTIES; party++)
        if (party != (int)player && is_listening(room, party))
            tell(room, party, protocol_event(live, event, buffer_slice(&text), audience_of(party)));
    buffer_free(&text);
}

static void spread_news(struct tcp_server *room)
{
    if (!notifications_gather(&room->notifications, room->store))
        return;
    for (int party = 0; party < PARTIES; party++)
        if (is_listening(room, party))
            tell(room, party,
                 notifications_message(&room->notifications, room->store, audience_of(party)));
}

static void log_trouble(struct tcp_server *room, const struct finding *why)
{
    const struct notifications notifications = {"trouble", *why, true};

    if (is_listening(room, HOST))
        tell(room, HOST, notifications_message(&notifications, room->store, audience_of(HOST)));
}

static void obey(struct tcp_server *room, int asker, struct slice line)
{
    const struct live_game *live = &room->store->live;
    struct command_result *result = &room->result;

    game_store_execute(room->store, line, audience_of(asker).speaker, result);
    tell(room, asker, protocol_answer(live, result, audience_of(asker)));
    if (result->is_refused && result->refusal.severity == SEVERITY_FATAL && asker != HOST)
        log_trouble(room, &result->refusal);
    if (result->is_refused || !verb_changes_game(result->verb))
        return;
    for (int party = 0; party < PARTIES; party++)
        if (party != asker && is_listening(room, party))
            tell(room, party, protocol_played(live, result, audience_of(party)));
}

/* The newer connection wins: the older may be dead without our knowing it. */
static void seat(struct tcp_server *room, enum colour player, struct tcp_connection connection)
{
    const struct live_game *live = &room->store->live;
    struct audience audience = audience_of((int)player);
    struct tcp_connection *guest = &room->guests[player];

    if (guest->fd >= 0) {
        tell(room, (int)player, protocol_event(live, "replaced", SLICE(""), audience));
        tcp_connection_flush(guest);
    }
    tcp_connection_close(guest);
    *guest = connection;
    tell(room, (int)player, protocol_event(live, "start", SLICE(""), audience));
    announce(room, player, "joined");
}

/* A guest is not heard again until it has taken all its answers. */
static bool can_be_heard(const struct tcp_connection *guest)
{
    return guest->fd >= 0 && !guest->out.len && line_reader_ready(&guest->in);
}

static void hear_guest(struct tcp_server *room, enum colour player, short revents)
{
    struct tcp_connection *guest = &room->guests[player];
    struct slice line;

    if (guest->fd >= 0 && (revents & ~POLLOUT) && !line_reader_ready(&guest->in))
        line_reader_read(&guest->in, guest->fd);
    if (can_be_heard(guest) && line_reader_next(&guest->in, &line) && !command_is_blank(line))
        obey(room, (int)player, line);
}

static void flush_guest(struct tcp_server *room, enum colour player)
{
    struct tcp_connection *guest = &room->guests[player];

    if (guest->fd < 0)
        return;
    if (!tcp_connection_flush(guest) || guest->out.len > MAX_UNREAD_BYTES ||
        (guest->in.has_ended && !line_reader_ready(&guest->in) && !guest->out.len)) {
        tcp_connection_close(guest);
        announce(room, player, "left");
    }
}

static void wait_for_anybody(struct tcp_server *room, struct pollfd *fds)
{
    int64_t wait_ms =
        admission_prepare(&room->admission, fds + PARTIES, system_clock_monotonic_ms());

    for (enum colour player = WHITE; player <= BLACK; player++) {
        const struct tcp_connection *guest = &room->guests[player];

        fds[player] = (struct pollfd){guest->fd, guest->out.len ? POLLOUT : POLLIN};
        if (can_be_heard(guest))
            wait_ms = 0;
    }
    fds[HOST] = (struct pollfd){console_fd(&room->console), POLLIN};
    wait_ms = MIN(wait_ms, console_wait_ms(&room->console));
    wait_for(fds, PARTIES + ADMISSION_FDS, MIN(wait_ms, game_store_wait_ms(room->store)));
}

static void serve(struct tcp_server *room)
{
    struct pollfd fds[PARTIES + ADMISSION_FDS];
    enum colour player;
    struct slice line;
    struct tcp_connection connection;

    wait_for_anybody(room, fds);
    spread_news(room);
    for (player = WHITE; player <= BLACK; player++) {
        flush_guest(room, player);
        hear_guest(room, player, fds[player].revents);
    }
    if (fds[HOST].revents)
        console_read(&room->console);
    if (console_next(&room->console, &line))
        obey(room, HOST, line);
    admission_serve(&room->admission, fds + PARTIES, system_clock_monotonic_ms());
    if (admission_admit(&room->admission, system_clock_monotonic_ms(), &connection, &player))
        seat(room, player, connection);
    for (player = WHITE; player <= BLACK; player++)
        flush_guest(room, player);
}

static void invite_program(struct tcp_server *room, struct slice address)
{
    json_t *message = protocol_event(&room->store->live, "open", SLICE(""), audience_of(HOST));

    json_object_set_new(message, "address", protocol_string(address));
    json_object_set_new(message, "white_code", json_string(room->seats.codes[WHITE]));
    json_object_set_new(message, "black_code", json_string(room->seats.codes[BLACK]));
    tell(room, HOST, message);
}

static void invite_people(struct tcp_server *room, const char *address)
{
    struct buffer text = {0};

    buffer_printf(&text, "The room is open on %s. Give each player their own line.\n", address);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct slice name = live_player_name(&room->store->live, player);

        buffer_add_string(&text, colour_title(player));
        if (!slice_is(name, colour_title(player))) {
            buffer_add_string(&text, " (");
            text_add_printable(&text, name);
            buffer_add_char(&text, ')');
        }
        buffer_printf(&text, ": arbiter play --join %s --seat %s\n", address,
                      room->seats.codes[player]);
    }
    run_flush(room->console.run, &text);
    buffer_free(&text);
}

static void invite(struct tcp_server *room)
{
    struct buffer address = {0};

    if (!tcp_write_address(room->admission.listener, &address))
        legacy_run_say(
            room->console.run, SEVERITY_WARNING, FINDING_CONNECTION, NULL,
            "the room is open to the network, and codes and moves travel unencrypted: on a "
            "network that you do not trust, listen on loopback and let the players in by SSH");
    if (room->console.form == CONSOLE_JSON)
        invite_program(room, buffer_slice(&address));
    else
        invite_people(room, buffer_string(&address));
    buffer_free(&address);
}

void tcp_server_run(struct run *run, struct game_store *store, int listener, bool follows)
{
    struct tcp_server room = {store, .admission = {listener, &room.seats}, .guests = {{-1}, {-1}}};
    struct finding why;

    if (!seats_open(&room.seats, store, &why)) {
        run_report(run, store->path, &why);
        return;
    }
    /* In the background of a shell, reading the terminal would stop the room. Now it just fails. */
    signal(SIGTTIN, SIG_IGN);
    wait_catch_signals();
    console_open(&room.console, run, store->path, true, follows);
    invite(&room);
    while (!room.console.has_quit && !wait_is_told_to_stop() && !run_failed(run))
        serve(&room);

    for (enum colour player = WHITE; player <= BLACK; player++)
        tcp_connection_close(&room.guests[player]);
    admission_close(&room.admission);
    console_close(&room.console);
    command_result_free(&room.result);
}
