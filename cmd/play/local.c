#include "cmd/play/console.h"
#include "cmd/play/modes.h"
#include "cmd/play/notifications.h"
#include "cmd/play/wait.h"
#include "lib/base/array.h"

struct local_session {
    struct game_store *store;
    struct console console;
    struct audience audience;
    struct notifications notifications;
    struct command_result result;
};

static void show_event(struct local_session *t, const char *event)
{
    console_show(&t->console, protocol_event(&t->store->live, event, SLICE(""), t->audience));
}

static void wait_for_input(struct local_session *t, int64_t wait_ms)
{
    struct pollfd input = {console_fd(&t->console), POLLIN};

    wait_for(&input, 1, MIN(wait_ms, console_wait_ms(&t->console)));
    if (input.revents)
        console_read(&t->console);
}

/* Answers a command if there is one: its answer then carries any news. */
static void take_turn(struct local_session *t)
{
    struct slice line;

    if (console_next(&t->console, &line)) {
        game_store_execute(t->store, line, t->audience.speaker, &t->result);
        t->store->change = GAME_CHANGE_NONE;
        console_show(&t->console, protocol_answer(&t->store->live, &t->result, t->audience));
    } else if (notifications_gather(&t->notifications, t->store)) {
        console_show(&t->console, notifications_message(&t->notifications, t->store, t->audience));
    } else if (console_wants_tick(&t->console)) {
        show_event(t, "tick");
    }
}

void local_play(struct run *run, struct game_store *store, bool follows)
{
    struct local_session t = {store};

    console_open(&t.console, run, store->path, false, follows);
    t.audience.guards_hands = t.console.form == CONSOLE_SCREEN;
    if (t.console.form != CONSOLE_JSON)
        store->change = GAME_CHANGE_NONE;
    show_event(&t, "start");
    while (!console_is_done(&t.console)) {
        wait_for_input(&t, game_store_wait_ms(store));
        take_turn(&t);
    }
    if (!t.console.has_shown && !run_failed(run))
        show_event(&t, "state");
    console_close(&t.console);
    command_result_free(&t.result);
}
