/*
 * Both ends of a room's protocol. The first byte picks the game and the size of a read; the rest is
 * what the other end sends. Each line is tried as a code, as a command, and as a message to draw.
 */
#include <assert.h>

#include "cmd/play/line_reader.h"
#include "cmd/play/screen.h"
#include "cmd/play/transcript.h"
#include "cmd/service/live/seats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    GAME_KINDS = 7
};

static const struct seats seats = {{"0123456789abcdefghjkmnpqrs", "tvwxyz0123456789abcdefghjk"}};

static void show(json_t *message, struct screen *screen)
{
    struct buffer out = {0};

    transcript_write(message, false, false, &out);
    assert(!slice_find(buffer_slice(&out), "\033"));
    screen_show(screen, message, &out);
    buffer_free(&out);
    json_decref(message);
}

/* A line that starts with `!` is the arbiter's; with `-`, the waiting player's. */
static struct speaker take_speaker(const struct live_game *live, struct slice *line)
{
    enum colour mover = live_player_to_move(live);

    if (slice_skip(line, "!"))
        return (struct speaker){0};
    return (struct speaker){true, slice_skip(line, "-") ? colour_other(mover) : mover};
}

static void obey(struct live_game *live, struct slice line, struct screen *screen)
{
    struct speaker speaker = take_speaker(live, &line);
    struct audience audience = {speaker};
    struct command command = command_parse(line);
    struct buffer before = {0}, wire = {0};
    struct command_result result = {0};
    struct finding why;
    bool is_fine =
        live_advance(live, live->now_ms + 7 * SECOND_MS, &why) && live_settle(live, &why);

    buffer_add(&before, live_text(live));
    referee_execute(live, &command, speaker, &result);
    assert(is_fine && result.refusal.severity != SEVERITY_FATAL);
    assert(slice_equal(buffer_slice(&before), live_text(live)) ||
           (!result.is_refused && verb_changes_game(command.verb)));
    is_fine = live_settle(live, &why);
    assert(is_fine && !live_is_unsettled(live));

    /* Most lines are refused, and all that is new in a refusal is its words. */
    json_t *answer = result.is_refused ? json_object() : protocol_answer(live, &result, audience);

    if (result.is_refused)
        protocol_set_error(answer, &result.refusal, audience);

    message_write_json(answer, &wire);
    json_decref(answer);
    answer = protocol_parse(buffer_slice(&wire));
    assert(answer && slice_find(buffer_slice(&wire), "\n") == wire.data + wire.len - 1);
    show(answer, screen);
    command_result_free(&result);
    buffer_free(&before);
    buffer_free(&wire);
}

static void take_line(struct live_game *live, struct slice line, struct screen *screen)
{
    json_t *message = protocol_parse(line);
    enum colour player;

    if (seats_admit(&seats, line, &player))
        assert(slice_has_caseless(line, seats.codes[player]));
    if (message)
        show(message, screen);
    else if (!command_is_blank(line))
        obey(live, line, screen);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct live_game live; /* for the judge's memory */
    struct slice rest = slice_drop((struct slice){(const char *)data, size}, 1), line;
    uint8_t first = size ? data[0] : 0;
    struct new_game new_game = {{games[first % GAME_KINDS], NULL, "1m+5s"}, .records_seed = true};
    struct line_reader lines = {.limit = MAX_COMMAND_BYTES};
    struct screen screen = {0};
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
