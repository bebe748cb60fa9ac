#include "cmd/transport/terminal/view.h"

#include "cmd/transport/protocol/protocol_board.h"
#include "formats/render/board/text_board.h"
#include "lib/base/text.h"

MESSAGE(MSG_VIEW_TITLE, "{game}, {rules} rules, {control}");
MESSAGE(MSG_VIEW_TITLE_NO_CLOCK, "{game}, {rules} rules, no clock");
MESSAGE(MSG_VIEW_UNKNOWN_GAME, "a game");
MESSAGE(MSG_VIEW_DAYS, "{days}d ");
MESSAGE(MSG_VIEW_NONE, "none");

bool view_answers(const json_t *object, enum verb verb)
{
    return slice_is(protocol_text(object, "command"), verb_name(verb));
}

bool view_is_over(const json_t *object)
{
    struct slice result = protocol_text(object, "result");

    return result.len && !slice_is(result, result_name(RESULT_NONE));
}

bool view_colour(const json_t *object, const char *key, enum colour *out)
{
    struct slice name = protocol_text(object, key);

    *out = slice_is(name, colour_name(BLACK)) ? BLACK : WHITE;
    return slice_is(name, colour_name(*out));
}

enum colour view_pieces_of(const json_t *object, enum colour player)
{
    return json_is_true(json_object_get(object, "swapped")) ? colour_other(player) : player;
}

enum colour view_bottom(const json_t *object)
{
    enum colour seat;

    return view_colour(object, "seat", &seat) ? view_pieces_of(object, seat) : WHITE;
}

int64_t view_left_ms(const json_t *object, enum colour player)
{
    const json_t *left = json_object_get(object, player == WHITE ? "white_left" : "black_left");
    double left_ms = json_number_value(left) * (double)SECOND_MS + 0.5;

    if (!json_is_number(left) || left_ms < 0 || left_ms > (double)(INT64_MAX / 2))
        return TIME_UNKNOWN;
    return (int64_t)left_ms;
}

void view_add_title(const struct view_settings *settings, const json_t *object, struct buffer *out)
{
    const struct game *game = game_named(protocol_text(object, "kind"));
    struct argument title = game ? ARGUMENT(game->title) : ARGUMENT(MSG_VIEW_UNKNOWN_GAME);
    struct slice rules = protocol_text(object, "rules"), control = protocol_text(object, "control");
    struct buffer text = {0};

    if (control.len)
        message_write(&text, settings->catalogue, MSG_VIEW_TITLE, title, rules, control);
    else
        message_write(&text, settings->catalogue, MSG_VIEW_TITLE_NO_CLOCK, title, rules);
    text_capitalise(&text);
    text_add_printable(out, buffer_slice(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

void view_add_name(const struct view_settings *settings, const json_t *object, enum colour player,
                   struct buffer *out)
{
    struct slice name = protocol_text(object, colour_name(player));

    if (name.len)
        text_add_printable(out, name);
    else
        message_write(out, settings->catalogue, colour_word(player));
}

void view_add_clock(const struct view_settings *settings, const json_t *object, enum colour player,
                    struct buffer *out)
{
    int64_t left_ms = view_left_ms(object, player);

    if (left_ms == TIME_UNKNOWN)
        return;
    if (left_ms >= DAY_MS)
        message_write(out, settings->catalogue, MSG_VIEW_DAYS, left_ms / DAY_MS);
    clock_display_write(left_ms % DAY_MS - left_ms % SECOND_MS, out);
}

void view_add_list(const json_t *object, const char *key, const char *separator, struct buffer *out)
{
    const json_t *items = json_object_get(object, key);

    for (size_t i = 0; i < json_array_size(items); i++) {
        buffer_add_string(out, i ? separator : "");
        text_add_printable(out, protocol_item(items, i));
    }
}

void view_add_list_sentence(const struct view_settings *settings,
                            const struct message_code *sentence, const json_t *object,
                            const char *key, const char *separator, struct buffer *out)
{
    struct buffer list = {0};

    if (json_array_size(json_object_get(object, key)))
        view_add_list(object, key, separator, &list);
    else
        message_write(&list, settings->catalogue, MSG_VIEW_NONE);
    message_write(out, settings->catalogue, sentence, &list);
    out->failed |= list.failed;
    buffer_free(&list);
}

void view_add_board(const struct view_settings *settings, const json_t *object, struct buffer *out)
{
    struct diagram diagram;

    if (protocol_board_read(object, &diagram))
        text_board_write(&diagram, view_bottom(object), settings->colour, settings->catalogue, out);
}

void view_add_help(const json_t *object, struct buffer *out)
{
    view_add_list(object, "help", "\n", out);
    buffer_add_char(out, '\n');
}
