/* One thread serves all, a line from each in turn, and never waits for any of them. */
#include <signal.h>
#include <unistd.h>

#include "cmd/play/bulletin.h"
#include "cmd/play/console.h"
#include "cmd/play/door.h"
#include "cmd/play/modes.h"
#include "cmd/play/wait.h"
#include "formats/input/now.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_UNREAD_BYTES = 256 << 10, /* a seat that leaves more than this unread is dropped */
    HOST = COLOUR_COUNT,          /* after the two seats, the console */
    PARTIES,
};

struct room {
    struct keeper *keeper;
    struct seats seats;
    struct door door;
    struct link guests[COLOUR_COUNT];
    struct console console;
    struct bulletin bulletin;
    struct deed deed;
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

static bool is_listening(const struct room *room, int party)
{
    return party == HOST ? log_has_room() : room->guests[party].fd >= 0;
}

/* Takes the message over. */
static void tell(struct room *room, int party, json_t *message)
{
    if (party == HOST) {
        console_show(&room->console, message);
        return;
    }
    message_write_json(message, &room->guests[party].out);
    json_decref(message);
}

/* Tells the others that `player` has done something to their connection. */
static void announce(struct room *room, enum colour player, const char *event)
{
    const struct live *live = &room->keeper->live;
    struct buffer text = {0};

    buffer_printf(&text, "%.*s has %s", SLICE_ARG(live_player_name(live, player)), event);
    for (int party = 0; party < PARTIES; party++)
        if (party != (int)player && is_listening(room, party))
            tell(room, party, message_event(live, event, buffer_slice(&text), audience_of(party)));
    buffer_free(&text);
}

static void spread_news(struct room *room)
{
    if (!bulletin_gather(&room->bulletin, room->keeper))
        return;
    for (int party = 0; party < PARTIES; party++)
        if (is_listening(room, party))
            tell(room, party, bulletin_message(&room->bulletin, room->keeper, audience_of(party)));
}

static void log_trouble(struct room *room, const struct finding *why)
{
    const struct bulletin bulletin = {"trouble", *why, true};

    if (is_listening(room, HOST))
        tell(room, HOST, bulletin_message(&bulletin, room->keeper, audience_of(HOST)));
}

static void obey(struct room *room, int asker, struct slice line)
{
    const struct live *live = &room->keeper->live;
    struct deed *deed = &room->deed;

    keeper_obey(room->keeper, line, audience_of(asker).speaker, deed);
    tell(room, asker, message_answer(live, deed, audience_of(asker)));
    if (deed->is_refused && deed->refusal.severity == SEVERITY_FATAL && asker != HOST)
        log_trouble(room, &deed->refusal);
    if (deed->is_refused || !verb_changes_game(deed->verb))
        return;
    for (int party = 0; party < PARTIES; party++)
        if (party != asker && is_listening(room, party))
            tell(room, party, message_deed(live, deed, audience_of(party)));
}

/* The newer connection wins: the older may be dead without our knowing it. */
static void seat(struct room *room, enum colour player, struct link link)
{
    const struct live *live = &room->keeper->live;
    struct audience audience = audience_of((int)player);
    struct link *guest = &room->guests[player];

    if (guest->fd >= 0) {
        tell(room, (int)player, message_event(live, "replaced", SLICE(""), audience));
        link_flush(guest);
    }
    link_close(guest);
    *guest = link;
    tell(room, (int)player, message_event(live, "start", SLICE(""), audience));
    announce(room, player, "joined");
}

/* A guest is not heard again until it has taken all its answers. */
static bool can_be_heard(const struct link *guest)
{
    return guest->fd >= 0 && !guest->out.len && lines_ready(&guest->in);
}

static void hear_guest(struct room *room, enum colour player, short revents)
{
    struct link *guest = &room->guests[player];
    struct slice line;

    if (guest->fd >= 0 && (revents & ~POLLOUT) && !lines_ready(&guest->in))
        lines_read(&guest->in, guest->fd);
    if (can_be_heard(guest) && lines_next(&guest->in, &line) && !request_is_blank(line))
        obey(room, (int)player, line);
}

static void flush_guest(struct room *room, enum colour player)
{
    struct link *guest = &room->guests[player];

    if (guest->fd < 0)
        return;
    if (!link_flush(guest) || guest->out.len > MAX_UNREAD_BYTES ||
        (guest->in.has_ended && !lines_ready(&guest->in) && !guest->out.len)) {
        link_close(guest);
        announce(room, player, "left");
    }
}

static void wait_for_anybody(struct room *room, struct pollfd *fds)
{
    int64_t wait_ms = door_prepare(&room->door, fds + PARTIES, now_steady_ms());

    for (enum colour player = WHITE; player <= BLACK; player++) {
        const struct link *guest = &room->guests[player];

        fds[player] = (struct pollfd){guest->fd, guest->out.len ? POLLOUT : POLLIN};
        if (can_be_heard(guest))
            wait_ms = 0;
    }
    fds[HOST] = (struct pollfd){console_fd(&room->console), POLLIN};
    wait_ms = MIN(wait_ms, console_wait_ms(&room->console));
    wait_for(fds, PARTIES + DOOR_FDS, MIN(wait_ms, keeper_wait_ms(room->keeper)));
}

static void serve(struct room *room)
{
    struct pollfd fds[PARTIES + DOOR_FDS];
    enum colour player;
    struct slice line;
    struct link link;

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
    door_serve(&room->door, fds + PARTIES, now_steady_ms());
    if (door_admit(&room->door, now_steady_ms(), &link, &player))
        seat(room, player, link);
    for (player = WHITE; player <= BLACK; player++)
        flush_guest(room, player);
}

static void invite_program(struct room *room, struct slice address)
{
    json_t *message = message_event(&room->keeper->live, "open", SLICE(""), audience_of(HOST));

    json_object_set_new(message, "address", message_string(address));
    json_object_set_new(message, "white_code", json_string(room->seats.codes[WHITE]));
    json_object_set_new(message, "black_code", json_string(room->seats.codes[BLACK]));
    tell(room, HOST, message);
}

static void invite_people(struct room *room, const char *address)
{
    struct buffer text = {0};

    buffer_printf(&text, "The room is open on %s. Give each player their own line.\n", address);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct slice name = live_player_name(&room->keeper->live, player);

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

static void invite(struct room *room)
{
    struct buffer address = {0};

    if (!net_write_address(room->door.listener, &address))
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

void room_host(struct run *run, struct keeper *keeper, int listener, bool follows)
{
    struct room room = {keeper, .door = {listener, &room.seats}, .guests = {{-1}, {-1}}};
    struct finding why;

    if (!seats_open(&room.seats, keeper, &why)) {
        run_report(run, keeper->path, &why);
        return;
    }
    /* In the background of a shell, reading the terminal would stop the room. Now it just fails. */
    signal(SIGTTIN, SIG_IGN);
    wait_catch_signals();
    console_open(&room.console, run, keeper->path, true, follows);
    invite(&room);
    while (!room.console.has_quit && !wait_is_told_to_stop() && !run_failed(run))
        serve(&room);

    for (enum colour player = WHITE; player <= BLACK; player++)
        link_close(&room.guests[player]);
    door_close(&room.door);
    console_close(&room.console);
    deed_free(&room.deed);
}
