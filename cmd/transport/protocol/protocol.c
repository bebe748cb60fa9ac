#include "cmd/transport/protocol/protocol.h"

#include "cmd/transport/protocol/protocol_board.h"
#include "lib/base/array.h"
#include "lib/base/points.h"
#include "lib/base/text.h"

enum {
    SIGNIFICANT_DIGITS = 15, /* so that 299.9 seconds is written as that */
    HELP_USAGE_WIDTH = 24,
};

json_t *protocol_string(struct slice text)
{
    struct buffer printable = {0};

    if (!text.len)
        return json_null();
    text_add_printable(&printable, text);

    json_t *string = json_string(buffer_string(&printable));

    buffer_free(&printable);
    return string;
}

json_t *protocol_sentence(const struct message *message, const struct catalogue *catalogue)
{
    struct buffer text = {0};

    message_write(&text, catalogue, message);

    json_t *string = protocol_string(buffer_slice(&text));

    buffer_free(&text);
    return string;
}

static void set_text(json_t *object, const char *key, struct slice text)
{
    json_object_set_new(object, key, protocol_string(text));
}

static void set_colour(json_t *object, const char *key, bool exists, enum colour colour)
{
    set_text(object, key, slice_of(exists ? colour_name(colour) : NULL));
}

static void set_scaled(json_t *object, const char *key, bool exists, int64_t value, int64_t unit)
{
    if (!exists)
        json_object_set_new(object, key, json_null());
    else if (value % unit == 0)
        json_object_set_new(object, key, json_integer(value / unit));
    else
        json_object_set_new(object, key, json_real((double)value / (double)unit));
}

static void set_lines(json_t *object, const char *key, const struct buffer *lines)
{
    struct slice rest = buffer_slice(lines), line;
    json_t *items = json_array();

    while (slice_split(&rest, '\n', &line))
        if (line.len)
            json_array_append_new(items, protocol_string(line));
    json_object_set_new(object, key, items);
}

static void set_hand(json_t *object, const char *key, const struct hand *hand)
{
    json_t *items = json_array();

    for (size_t i = 0; i < hand->count; i++)
        json_array_append_new(items, json_string(hand->items[i]));
    json_object_set_new(object, key, items);
}

static void set_help(json_t *object, const struct command_help *help,
                     const struct catalogue *catalogue)
{
    struct buffer lines = {0};

    for (size_t i = 0; i < help->count; i++) {
        size_t start = lines.len;

        message_write(&lines, catalogue, help->entries[i].usage);

        size_t width = text_width(slice_drop(buffer_slice(&lines), start));

        buffer_add_repeated(&lines, ' ', HELP_USAGE_WIDTH - MIN(width, HELP_USAGE_WIDTH - 1));
        message_write(&lines, catalogue, help->entries[i].purpose);
        buffer_add_char(&lines, '\n');
    }
    set_lines(object, "help", &lines);
    buffer_free(&lines);
}

static void set_error(json_t *object, const struct finding *error,
                      const struct catalogue *catalogue)
{
    struct finding_text words = finding_text(error, catalogue);

    json_object_set_new(object, "ok", json_false());
    set_text(object, "error", slice_of(words.text));
    set_text(object, "code", slice_of(finding_code_name(error->code)));
    if (error->severity == SEVERITY_FATAL)
        json_object_set_new(object, "fatal", json_true());
}

static void set_command(json_t *object, const struct command_report *command)
{
    set_text(object, "command", slice_of(verb_name(command->verb)));
    if (command->has_changed_game)
        set_colour(object, "player", true, command->player);
    if (command->move.len)
        set_text(object, "move", command->move);
}

static void set_progress(json_t *object, const struct game_state *state,
                         const struct catalogue *catalogue)
{
    bool is_going = state->result == RESULT_NONE;

    set_text(object, "fen", buffer_slice(&state->fen));
    set_text(object, "result", slice_of(result_name(state->result)));
    set_text(object, "reason", slice_of(reason_name(state->reason)));
    set_scaled(object, "plies", true, (int64_t)state->plies, 1);
    set_colour(object, "turn", is_going, state->turn.player);
    set_text(object, "due", slice_of(is_going ? due_action_name(state->due) : NULL));
    json_object_set_new(object, "swapped", json_boolean(state->turn.player != state->turn.colour));
    set_colour(object, "offer", state->has_offer, state->offerer);
    json_object_set_new(object, "status", protocol_sentence(&state->status, catalogue));
}

static void set_players(json_t *object, const struct game_state *state)
{
    static const char *const left_keys[] = {"white_left", "black_left"};
    static const char *const points_keys[] = {"white_points", "black_points"};

    set_text(object, "kind", slice_of(state->game->name));
    set_text(object, "rules", slice_of(state->rules));
    set_text(object, "control", buffer_slice(&state->control));
    for (enum colour player = WHITE; player <= BLACK; player++) {
        const struct player_state *own = &state->players[player];

        set_text(object, colour_name(player), own->name);
        set_scaled(object, left_keys[player], own->left_ms != TIME_UNKNOWN, own->left_ms,
                   SECOND_MS);
        set_scaled(object, points_keys[player], state->result != RESULT_NONE, own->points,
                   POINTS_ONE);
    }
}

/* What has happened, and what was asked for. An answer has no `event`. */
static json_t *start_object(const struct room_event *event, const struct catalogue *catalogue)
{
    static const char *const names[] = {
        [ROOM_EVENT_START] = "start",     [ROOM_EVENT_STATE] = "state",
        [ROOM_EVENT_PLAYED] = "played",   [ROOM_EVENT_UPDATE] = "update",
        [ROOM_EVENT_FLAG] = "flag",       [ROOM_EVENT_JOINED] = "joined",
        [ROOM_EVENT_LEFT] = "left",       [ROOM_EVENT_REPLACED] = "replaced",
        [ROOM_EVENT_TROUBLE] = "trouble",
    };
    json_t *object = json_object();

    if (event->kind != ROOM_EVENT_ANSWER)
        json_object_set_new(object, "event", json_string(names[event->kind]));
    json_object_set_new(object, "ok", json_true());
    json_object_set_new(object, "error", json_null());
    if (event->error && event->kind == ROOM_EVENT_ANSWER)
        set_error(object, event->error, catalogue);
    if (event->command)
        set_command(object, event->command);
    if (event->message)
        json_object_set_new(object, "message", protocol_sentence(event->message, catalogue));
    if (event->moves)
        set_lines(object, "moves", event->moves);
    if (event->help)
        set_help(object, event->help, catalogue);
    return object;
}

/* Members are written in the order in which they are first set, and scripts may rely on it. */
json_t *protocol_event(const struct room_event *event, const struct catalogue *catalogue)
{
    if (!event->state)
        return NULL;

    json_t *object = start_object(event, catalogue);

    set_progress(object, event->state, catalogue);
    set_players(object, event->state);
    if (event->role.kind == ROLE_SEAT)
        set_colour(object, "seat", true, event->role.player);
    if (event->hand)
        set_hand(object, "hand", event->hand);
    if (event->scouted)
        set_hand(object, "scouted", event->scouted);
    protocol_board_write(&event->state->diagram, catalogue, object);
    set_lines(object, "recent", &event->state->recent);
    if (event->error && event->kind != ROOM_EVENT_ANSWER)
        set_error(object, event->error, catalogue);
    return object;
}

static int add_bytes(const char *bytes, size_t count, void *out)
{
    buffer_add(out, (struct slice){bytes, count});
    return 0;
}

void protocol_write(const json_t *object, struct buffer *out)
{
    if (json_dump_callback(object, add_bytes, out,
                           JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS)) != 0)
        out->failed = true;
    buffer_add_char(out, '\n');
}

json_t *protocol_parse(struct slice line)
{
    json_t *object = json_loadb(line.data, line.len, 0, NULL);

    if (json_is_object(object))
        return object;
    json_decref(object);
    return NULL;
}

static struct slice text_of(const json_t *string)
{
    return (struct slice){json_string_value(string), json_string_length(string)};
}

struct slice protocol_text(const json_t *object, const char *key)
{
    return text_of(json_object_get(object, key));
}

struct slice protocol_item(const json_t *array, size_t index)
{
    return text_of(json_array_get(array, index));
}
