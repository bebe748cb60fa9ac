/* There is nobody else to serve, so the room's jobs run on this thread, between reads. */
#include "cmd/transport/terminal/local.h"

#include "cmd/transport/terminal/console.h"
#include "cmd/transport/terminal/wait.h"
#include "lib/base/array.h"

struct local_session {
    struct workers *workers;
    struct room *room;
    struct room_member *member;
    struct console console;
};

static void show_event(void *context, const struct room_event *event)
{
    struct console *console = context;

    console_show(console, protocol_event(event, console->run->catalogue));
}

static void show_state(struct local_session *session)
{
    room_ask_state(session->member);
    workers_run(session->workers);
}

static void wait_for_input(struct local_session *session)
{
    struct console *console = &session->console;
    struct pollfd input = {console_fd(console), POLLIN};

    wait_for(&input, 1, MIN(workers_wait_ms(session->workers), console_wait_ms(console)));
    if (input.revents)
        console_read(console);
}

static void serve(struct local_session *session)
{
    struct slice line;

    wait_for_input(session);
    if (!console_next(&session->console, &line))
        room_refresh(session->room);
    else if (!room_send_command(session->member, line))
        sink_out_of_memory(&session->console.run->sink);
    workers_run(session->workers);
    if (console_wants_tick(&session->console))
        show_state(session);
}

static void play(struct local_session *session)
{
    struct console *console = &session->console;
    const struct member_settings settings = {
        .recipient = {.is_shared_screen = console->form == CONSOLE_SCREEN,
                      .take = show_event,
                      .context = console},
        .gets_changes_in_answers = true,
    };

    session->member = room_join(session->room, &settings);
    if (!session->member) {
        sink_out_of_memory(&console->run->sink);
        return;
    }
    workers_run(session->workers);
    while (!console_is_done(console))
        serve(session);
    if (!console->has_shown && !run_failed(console->run))
        show_state(session);
}

void local_play(struct run *run, const struct room_settings *settings, bool follows)
{
    struct local_session session = {workers_new(0, NULL)};

    if (!session.workers) {
        sink_out_of_memory(&run->sink);
        return;
    }
    session.room = room_open(session.workers, settings, &run->sink);
    if (session.room) {
        console_open(&session.console, run, settings->path, false, follows);
        play(&session);
        room_close(session.room);
        console_close(&session.console);
    }
    workers_free(session.workers);
}
