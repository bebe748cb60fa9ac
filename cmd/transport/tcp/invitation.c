#include "cmd/transport/tcp/invitation.h"

#include "cmd/transport/tcp/tcp.h"

MESSAGE(MSG_INVITATION_HEADING, "The room is open on {address}. Give each player their own line.");
MESSAGE(MSG_INVITATION_SIDE, "{side}: {command}");
MESSAGE(MSG_INVITATION_PLAYER, "{side} ({player}): {command}");
MESSAGE(MSG_INVITATION_UNENCRYPTED,
        "the room is open to the network, and codes and moves travel unencrypted: on a "
        "network that you do not trust, listen on loopback and let the players in by SSH");

static void show_to_program(struct console *console, json_t *start, const char *address,
                            const struct seats *seats)
{
    json_object_set_new(start, "event", json_string("open"));
    json_object_set_new(start, "address", protocol_string(slice_of(address)));
    json_object_set_new(start, "white_code", json_string(seats->codes[WHITE]));
    json_object_set_new(start, "black_code", json_string(seats->codes[BLACK]));
    console_show(console, json_incref(start));
}

static void show_to_people(struct run *run, const json_t *start, const char *address,
                           const struct seats *seats)
{
    struct buffer text = {0}, command = {0};

    message_write(&text, run->catalogue, MSG_INVITATION_HEADING, address);
    buffer_add_char(&text, '\n');
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct slice name = protocol_text(start, colour_name(player));

        buffer_clear(&command);
        buffer_printf(&command, "arbiter play --join %s --seat %s", address, seats->codes[player]);
        if (name.len)
            message_write(&text, run->catalogue, MSG_INVITATION_PLAYER, colour_word(player), name,
                          &command);
        else
            message_write(&text, run->catalogue, MSG_INVITATION_SIDE, colour_word(player),
                          &command);
        buffer_add_char(&text, '\n');
    }
    text.failed |= command.failed || !start;
    run_flush(run, &text);
    buffer_free(&text);
    buffer_free(&command);
}

void invitation_show(struct console *console, json_t *start, int listener,
                     const struct seats *seats)
{
    struct buffer address = {0};

    if (!tcp_write_address(listener, &address))
        sink_report(&console->run->sink, SEVERITY_WARNING, FINDING_CONNECTION, (struct place){0},
                    MSG_INVITATION_UNENCRYPTED);
    if (console->form == CONSOLE_JSON)
        show_to_program(console, start, buffer_string(&address), seats);
    else
        show_to_people(console->run, start, buffer_string(&address), seats);
    buffer_free(&address);
    json_decref(start);
}
