#include "cmd/play/bulletin.h"
#include "cmd/play/console.h"
#include "cmd/play/modes.h"
#include "cmd/play/wait.h"
#include "lib/base/array.h"

struct table_top {
    struct keeper *keeper;
    struct console console;
    struct audience audience;
    struct bulletin bulletin;
    struct deed deed;
};

static void show_event(struct table_top *t, const char *event)
{
    console_show(&t->console, message_event(&t->keeper->live, event, SLICE(""), t->audience));
}

static void wait_for_input(struct table_top *t, int64_t wait_ms)
{
    struct pollfd input = {console_fd(&t->console), POLLIN};

    wait_for(&input, 1, MIN(wait_ms, console_wait_ms(&t->console)));
    if (input.revents)
        console_read(&t->console);
}

/* Answers a command if there is one: its answer then carries any news. */
static void take_turn(struct table_top *t)
{
    struct slice line;

    if (console_next(&t->console, &line)) {
        keeper_obey(t->keeper, line, t->audience.speaker, &t->deed);
        t->keeper->news = NEWS_NONE;
        console_show(&t->console, message_answer(&t->keeper->live, &t->deed, t->audience));
    } else if (bulletin_gather(&t->bulletin, t->keeper)) {
        console_show(&t->console, bulletin_message(&t->bulletin, t->keeper, t->audience));
    } else if (console_wants_tick(&t->console)) {
        show_event(t, "tick");
    }
}

void local_play(struct run *run, struct keeper *keeper, bool follows)
{
    struct table_top t = {keeper};

    console_open(&t.console, run, keeper->path, false, follows);
    t.audience.guards_hands = t.console.form == CONSOLE_SCREEN;
    if (t.console.form != CONSOLE_JSON)
        keeper->news = NEWS_NONE;
    show_event(&t, "start");
    while (!console_is_done(&t.console)) {
        wait_for_input(&t, keeper_wait_ms(keeper));
        take_turn(&t);
    }
    if (!t.console.has_shown && !run_failed(run))
        show_event(&t, "state");
    console_close(&t.console);
    deed_free(&t.deed);
}
