#include "cmd/transport/terminal/screen.h"

#include "cmd/transport/terminal/layout.h"
#include "cmd/transport/terminal/transcript.h"
#include "cmd/transport/terminal/wait.h"
#include "formats/io/system_clock.h"
#include "lib/base/text.h"

MESSAGE(MSG_SCREEN_HAND_HIDDEN, "press Enter by itself first");

#define ENTER_ALTERNATE_SCREEN "\033[?1049h"
#define LEAVE_ALTERNATE_SCREEN "\033[H\033[2J\033[?1049l"

static bool is_shared(const json_t *object)
{
    return json_is_array(json_object_get(object, "hand")) && !protocol_text(object, "seat").len;
}

static void set_note(struct screen *screen, struct slice text, bool is_error)
{
    buffer_clear(&screen->note);
    text_add_printable(&screen->note, text);
    screen->is_note_error = is_error;
}

static void update_note(struct screen *screen, const json_t *object)
{
    if (protocol_text(object, "error").len) {
        set_note(screen, protocol_text(object, "error"), true);
    } else if (view_answers(object, VERB_HELP)) {
        view_add_help(object, &screen->page);
    } else if (view_answers(object, VERB_MOVES)) {
        set_note(screen, SLICE(""), false);
        view_add_list_sentence(&screen->settings, MSG_VIEW_MOVES, object, "moves", ", ",
                               &screen->note);
    } else if (protocol_text(object, "message").len) {
        set_note(screen, protocol_text(object, "message"), false);
    }
}

/* The hand is hidden whenever the turn passes, even if another program has passed it. */
static void update_hand_display(struct screen *screen, const json_t *object)
{
    enum colour turn;

    if (!is_shared(object) || !view_colour(object, "turn", &turn)) {
        screen->hand_display = HAND_SHOWN;
        return;
    }
    if (screen->state && turn == screen->holder)
        return;
    buffer_clear(&screen->scouted);
    view_add_list(object, "scouted", " ", &screen->scouted);
    if (!protocol_text(object, "message").len)
        buffer_clear(&screen->note);
    screen->hand_display = screen->scouted.len ? HAND_SCOUTED : HAND_HIDDEN;
    screen->holder = turn;
    screen->prompt_row = 0;
}

/* In a room the other player may play on at once, so the view stays until the scout's next card. */
static void keep_scouted(struct screen *screen, const json_t *object)
{
    bool is_own_card = view_answers(object, VERB_CARD) && !protocol_text(object, "event").len &&
                       !protocol_text(object, "error").len;

    if (is_own_card || json_object_get(object, "scouted"))
        buffer_clear(&screen->scouted);
    view_add_list(object, "scouted", " ", &screen->scouted);
}

void screen_show(struct screen *screen, json_t *object, struct buffer *out)
{
    if (wait_take_redraw_signal() || !screen->state) {
        buffer_add_string(out, screen->state ? LEAVE_ALTERNATE_SCREEN : "");
        buffer_add_string(out, ENTER_ALTERNATE_SCREEN);
        screen->prompt_row = 0;
    }
    update_hand_display(screen, object);
    if (protocol_text(object, "seat").len)
        keep_scouted(screen, object);
    update_note(screen, object);
    json_decref(screen->state);
    screen->state = json_incref(object);
    screen->shown_ms = system_clock_monotonic_ms();
    screen->prompt_row = layout_draw(screen, out);
}

/* Whatever could show or use a hand is refused while the hand is hidden. */
static bool needs_hand(enum verb verb)
{
    return verb == VERB_MOVE || verb == VERB_CARD || verb == VERB_FREEZE || verb == VERB_MOVES ||
           verb == VERB_HAND;
}

static enum screen_input interpret(struct screen *screen, struct slice line)
{
    bool had_page = screen->page.len > 0;

    buffer_clear(&screen->page);
    if (command_is_blank(line)) {
        if (had_page)
            return INPUT_USED;
        screen->hand_display = screen->hand_display == HAND_SCOUTED ? HAND_HIDDEN : HAND_SHOWN;
        if (screen->is_note_error)
            buffer_clear(&screen->note);
        return view_is_over(screen->state) ? INPUT_LEAVE : INPUT_USED;
    }
    buffer_clear(&screen->note);
    if (screen->hand_display == HAND_SHOWN || !needs_hand(command_parse(line).verb))
        return INPUT_COMMAND;
    message_write(&screen->note, screen->settings.catalogue, MSG_SCREEN_HAND_HIDDEN);
    screen->is_note_error = true;
    return INPUT_USED;
}

enum screen_input screen_take_line(struct screen *screen, struct slice line, struct buffer *out)
{
    enum screen_input input = interpret(screen, line);

    screen->prompt_row = 0;
    if (input == INPUT_USED)
        screen->prompt_row = layout_draw(screen, out);
    return input;
}

void screen_close(struct screen *screen, struct buffer *out)
{
    if (screen->state) {
        buffer_add_string(out, LEAVE_ALTERNATE_SCREEN);
        transcript_write_position(&screen->settings, screen->state, out);
    }
    json_decref(screen->state);
    screen->state = NULL;
    buffer_free(&screen->scouted);
    buffer_free(&screen->page);
    buffer_free(&screen->note);
}

int64_t screen_wait_ms(const struct screen *screen)
{
    int64_t stale_ms = SECOND_MS;
    enum colour turn;

    if (!screen->state)
        return INT64_MAX;
    if (view_colour(screen->state, "turn", &turn)) {
        int64_t left_ms = view_left_ms(screen->state, turn);

        /* A clock that stands on a whole second is more likely stopped than about to change. */
        if (left_ms != TIME_UNKNOWN && left_ms % SECOND_MS >= LONGEST_WAIT_MS / 5)
            stale_ms = left_ms % SECOND_MS + 1;
    }
    return screen->shown_ms + stale_ms - system_clock_monotonic_ms();
}
