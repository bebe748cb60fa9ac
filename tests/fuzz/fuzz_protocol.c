/*
 * Both ends of a room's protocol. The first byte picks the game and the size of a read; the rest is
 * what the other end sends. Each line is tried as a code, as a command, and as an object to draw.
 */
#include <assert.h>

#include "cmd/service/live/new_game.h"
#include "cmd/service/live/notifications.h"
#include "cmd/transport/tcp/admission.h"
#include "cmd/transport/terminal/screen.h"
#include "cmd/transport/terminal/transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    GAME_KINDS = 7
};

static const struct seats seats = {{"0123456789abcdefghjkmnpqrs", "tvwxyz0123456789abcdefghjk"}};

static void show(json_t *object, struct screen *screen)
{
    struct buffer out = {0};

    transcript_write(&screen->settings, object, false, &out);
    assert(!slice_find(buffer_slice(&out), "\033"));
    screen_show(screen, object, &out);
    buffer_free(&out);
    json_decref(object);
}

/* A line that starts with `!` is the arbiter's; with `-`, the waiting player's. */
static struct member_role take_sender(const struct live_game *live, struct slice *line)
{
    enum colour mover = live_player_to_move(live);

    if (slice_skip(line, "!"))
        return (struct member_role){ROLE_ARBITER};
    return role_seat(slice_skip(line, "-") ? colour_other(mover) : mover);
}

static void write_event(void *wire, const struct room_event *event)
{
    json_t *object = protocol_event(event, &catalogue_english);

    protocol_write(object, wire);
    json_decref(object);
}

static void execute(struct live_game *live, struct slice line, struct screen *screen)
{
    struct member_role sender = take_sender(live, &line);
    struct game_state state = {0};
    struct command command = command_parse(line);
    struct buffer before = {0}, wire = {0};
    struct command_result result = {0};
    struct finding why;
    bool is_fine =
        live_advance(live, live->now_ms + 7 * SECOND_MS, &why) && live_settle(live, &why);

    buffer_add(&before, live_text(live));
    referee_execute(live, &command, sender, &result);
    assert(is_fine && result.refusal.severity != SEVERITY_FATAL);
    assert(slice_equal(buffer_slice(&before), live_text(live)) ||
           (!result.is_refused && verb_changes_game(command.verb)));
    is_fine = live_settle(live, &why);
    assert(is_fine && !live_is_unsettled(live));

    is_fine = game_state_make(&state, live);
    notification_send(&(struct notification){ROOM_EVENT_ANSWER, live, &state, &result},
                      &(struct recipient){sender, .take = write_event, .context = &wire});

    json_t *answer = protocol_parse(buffer_slice(&wire));

    assert(is_fine && answer && slice_find(buffer_slice(&wire), "\n") == wire.data + wire.len - 1);
    show(answer, screen);
    game_state_free(&state);
    command_result_free(&result);
    buffer_free(&before);
    buffer_free(&wire);
}

static void take_line(struct live_game *live, struct slice line, struct screen *screen)
{
    json_t *object = protocol_parse(line);
    enum colour player;

    if (admission_read_code(&seats, line, &player))
        assert(slice_has_caseless(line, seats.codes[player]));
    if (object)
        show(object, screen);
    else if (!command_is_blank(line))
        execute(live, line, screen);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct live_game live; /* for the judge's memory */
    struct slice rest = slice_drop((struct slice){(const char *)data, size}, 1), line;
    uint8_t first = size ? data[0] : 0;
    struct new_game new_game = {{games[first % GAME_KINDS], NULL, "1m+5s"}, .records_seed = true};
    struct line_reader lines = {.limit = MAX_COMMAND_BYTES};
    struct screen screen = {{&catalogue_english}};
    struct buffer out = {0};
    struct finding why;
    bool is_fine = new_game_start(&live, &new_game, 20000 * DAY_MS, &why);

    assert(is_fine);
    for (size_t step = first + 1U; rest.len; rest = slice_drop(rest, step)) {
        line_reader_add(&lines, slice_take(rest, step));
        while (line_reader_next(&lines, &line))
            take_line(&live, line, &screen);
        assert(lines.bytes.len - lines.taken <= MAX_COMMAND_BYTES);
    }
    screen_close(&screen, &out);
    buffer_free(&out);
    line_reader_free(&lines);
    return 0;
}
