#include "cmd/play/protocol.h"

#include "cmd/play/protocol_board.h"
#include "cmd/service/live/live_clock.h"
#include "cmd/service/live/record_append.h"
#include "cmd/service/live/status.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/game/cards.h"

enum {
    RECENT_PLIES = 6,
    SIGNIFICANT_DIGITS = 15, /* so that 299.9 seconds is written as that */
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

static void set_text(json_t *message, const char *key, struct slice text)
{
    json_object_set_new(message, key, protocol_string(text));
}

/* Takes and frees `text`. */
static void set_written(json_t *message, const char *key, struct buffer *text)
{
    set_text(message, key, buffer_slice(text));
    buffer_free(text);
}

static void set_colour(json_t *message, const char *key, bool exists, enum colour colour)
{
    set_text(message, key, slice_of(exists ? colour_name(colour) : NULL));
}

static void set_scaled(json_t *message, const char *key, bool exists, int64_t value, int64_t unit)
{
    if (!exists)
        json_object_set_new(message, key, json_null());
    else if (value % unit == 0)
        json_object_set_new(message, key, json_integer(value / unit));
    else
        json_object_set_new(message, key, json_real((double)value / (double)unit));
}

/* Takes and frees `text`, whose parts end or are divided by `separator`. */
static void set_list(json_t *message, const char *key, struct buffer *text, char separator)
{
    struct slice rest = buffer_slice(text), part;
    json_t *items = json_array();

    while (slice_split(&rest, separator, &part))
        if (part.len)
            json_array_append_new(items, protocol_string(part));
    json_object_set_new(message, key, items);
    buffer_free(text);
}

static void set_standing(const struct live_game *live, json_t *message)
{
    const struct position *position = live_position(live);
    const struct ruling *ruling = &live->adjudication.ruling;
    const struct card_ops *cards = live_cards(live);
    struct turn turn = position_turn(position);
    struct buffer text = {0};
    enum colour offerer;
    bool is_offered = live_offer(live, &offerer);

    position->game->ops->write_fen(position, &text);
    set_written(message, "fen", &text);
    set_text(message, "result", slice_of(result_name(ruling->result)));
    set_text(message, "reason", slice_of(reason_name(ruling->reason)));
    set_scaled(message, "plies", true, (int64_t)live_reading(live)->line.count, 1);
    set_colour(message, "turn", !live->is_over, turn.player);
    set_text(message, "due",
             slice_of(live->is_over ? NULL
                      : cards       ? cards->due(position)
                                    : "move"));
    json_object_set_new(message, "swapped", json_boolean(turn.player != turn.colour));
    set_colour(message, "offer", is_offered, offerer);
    status_write(live, &text);
    set_written(message, "status", &text);
}

static void set_players(const struct live_game *live, json_t *message)
{
    static const char *const left_keys[] = {"white_left", "black_left"};
    static const char *const points_keys[] = {"white_points", "black_points"};
    const struct reading *reading = live_reading(live);
    struct buffer control = {0};

    set_text(message, "kind", slice_of(reading->game->name));
    set_text(message, "rules", slice_of(reading->rules->name));
    if (live_clock_exists(live))
        control_write(&live->adjudication.timing.audit.clock.sides[WHITE].control, &control);
    set_written(message, "control", &control);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct slice name = live_player_name(live, player);
        int64_t left_ms = live_clock_left_ms(live, player);

        set_text(message, colour_name(player),
                 slice_is(name, colour_title(player)) ? SLICE("") : name);
        set_scaled(message, left_keys[player], left_ms != TIME_UNKNOWN, left_ms, SECOND_MS);
        set_scaled(message, points_keys[player], live->is_over,
                   ruleset_points_for(reading->rules, live->adjudication.ruling.result, player),
                   100);
    }
}

static void set_board(const struct live_game *live, json_t *message)
{
    const struct line *line = &live_reading(live)->line;
    struct buffer recent = {0};
    struct line_cursor cursor;
    struct diagram diagram;

    diagram_make(&diagram, &line->end, line->count ? &line->moves[line->count - 1] : NULL);
    protocol_board_write(&diagram, message);
    line_seek(&cursor, line, line->count - MIN(line->count, RECENT_PLIES));
    for (; cursor.ply < line->count; line_step(&cursor)) {
        record_append_write_label(&cursor.position, line->moves[cursor.ply], &recent);
        buffer_add_char(&recent, '\n');
    }
    set_list(message, "recent", &recent, '\n');
}

static void set_hand(const struct live_game *live, const char *key, enum colour player,
                     json_t *message)
{
    struct buffer cards = {0};

    live_cards(live)->write_hand(live_position(live), player, &cards);
    set_list(message, key, &cards, ' ');
}

/* A scout's look lasts until the other player plays a card; until then that hand cannot change. */
static void set_secrets(const struct live_game *live, struct audience audience,
                        const struct command_result *asked, json_t *message)
{
    struct speaker speaker = audience.speaker;
    enum colour mover = live_player_to_move(live);

    if (!live_cards(live))
        return;
    if (speaker.is_seated || audience.guards_hands || (asked && asked->verb == VERB_HAND))
        set_hand(live, "hand", speaker.is_seated ? speaker.player : mover, message);

    bool is_scout = speaker.is_seated ? speaker.player != mover : asked && asked->verb == VERB_MOVE;

    if (is_scout && live_cards(live)->reveals_hand(live_position(live)))
        set_hand(live, "scouted", mover, message);
}

/* `asked` is the audience's own request, if that has been granted. */
static json_t *finish(const struct live_game *live, struct audience audience,
                      const struct command_result *asked, json_t *message)
{
    set_standing(live, message);
    set_players(live, message);
    if (audience.speaker.is_seated)
        set_colour(message, "seat", true, audience.speaker.player);
    set_secrets(live, audience, asked, message);
    set_board(live, message);
    return message;
}

/* Off move there is nothing to play; the list would also give the other's cards away. */
static void set_moves(const struct live_game *live, struct speaker speaker, json_t *message)
{
    const struct position *position = live_position(live);
    struct buffer list = {0};

    if (!live->is_over && (!speaker.is_seated || speaker.player == live_player_to_move(live))) {
        struct move moves[MAX_MOVES];
        size_t count = position->game->ops->list_moves(position, moves);
        struct notation notation = {.letters = live_reading(live)->letters};

        for (size_t i = 0; i < count; i++) {
            position->game->ops->write_move(position, moves[i], notation, &list);
            buffer_add_char(&list, '\n');
        }
        if (live_cards(live))
            live_cards(live)->list_choices(position, &list);
    }
    set_list(message, "moves", &list, '\n');
}

static void set_deed(const struct command_result *result, json_t *message)
{
    set_text(message, "command", slice_of(verb_name(result->verb)));
    if (result->is_refused || !verb_changes_game(result->verb))
        return;
    set_colour(message, "player", true, result->player);
    if (result->move.len)
        set_text(message, "move", buffer_slice(&result->move));
    set_text(message, "message", buffer_slice(&result->message));
}

void protocol_set_error(json_t *message, const struct finding *why, struct audience audience)
{
    bool is_veiled = audience.speaker.is_seated && why->severity == SEVERITY_FATAL;

    json_object_set_new(message, "ok", json_false());
    set_text(message, "error",
             is_veiled
                 ? SLICE("the room cannot read or write its game file, so nothing has changed")
                 : slice_of(LEGACY_TEXT(why)));
    set_text(message, "code", slice_of(finding_code_name(why->code)));
    if (why->severity == SEVERITY_FATAL)
        json_object_set_new(message, "fatal", json_true());
}

json_t *protocol_answer(const struct live_game *live, const struct command_result *result,
                        struct audience audience)
{
    json_t *message = json_pack("{sbsn}", "ok", true, "error");
    const struct command_result *asked = result->is_refused ? NULL : result;
    struct buffer help = {0};

    if (result->is_refused)
        protocol_set_error(message, &result->refusal, audience);
    set_deed(result, message);
    if (asked && asked->verb == VERB_MOVES)
        set_moves(live, audience.speaker, message);
    if (asked && asked->verb == VERB_HELP) {
        command_write_help(audience.speaker, live_cards(live), &help);
        set_list(message, "help", &help, '\n');
    }
    return finish(live, audience, asked, message);
}

static json_t *start_event(const char *event)
{
    return json_pack("{sssbsn}", "event", event, "ok", true, "error");
}

json_t *protocol_played(const struct live_game *live, const struct command_result *result,
                        struct audience audience)
{
    json_t *message = start_event("played");

    set_deed(result, message);
    return finish(live, audience, NULL, message);
}

json_t *protocol_event(const struct live_game *live, const char *event, struct slice text,
                       struct audience audience)
{
    json_t *message = start_event(event);

    if (text.len)
        set_text(message, "message", text);
    return finish(live, audience, NULL, message);
}

static int add_bytes(const char *bytes, size_t count, void *out)
{
    buffer_add(out, (struct slice){bytes, count});
    return 0;
}

void message_write_json(const json_t *message, struct buffer *out)
{
    if (json_dump_callback(message, add_bytes, out,
                           JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS)) != 0)
        out->failed = true;
    buffer_add_char(out, '\n');
}

json_t *protocol_parse(struct slice line)
{
    json_t *message = json_loadb(line.data, line.len, 0, NULL);

    if (json_is_object(message))
        return message;
    json_decref(message);
    return NULL;
}

static struct slice text_of(const json_t *string)
{
    return (struct slice){json_string_value(string), json_string_length(string)};
}

struct slice protocol_text(const json_t *message, const char *key)
{
    return text_of(json_object_get(message, key));
}

struct slice protocol_item(const json_t *array, size_t index)
{
    return text_of(json_array_get(array, index));
}
