#include "cmd/play/transcript.h"

#include "formats/render/style.h"

static void add_sentence(const json_t *message, const char *key, bool colour, enum text_style style,
                         struct buffer *out)
{
    if (!message_text(message, key).len)
        return;
    style_add(out, colour, style, message_text(message, key));
    buffer_add_char(out, '\n');
}

static void add_list(const json_t *message, const char *key, const char *label,
                     const char *separator, struct buffer *out)
{
    if (!json_is_array(json_object_get(message, key)))
        return;
    buffer_add_string(out, label);
    view_add_list(message, key, separator, out);
    buffer_add_string(out, json_array_size(json_object_get(message, key)) ? "\n" : "none\n");
}

static void add_players(const json_t *message, struct buffer *out)
{
    for (enum colour player = WHITE; player <= BLACK; player++) {
        enum colour pieces = view_pieces_of(message, player);

        buffer_add_string(out, player == WHITE ? "" : "   ");
        view_add_name(message, player, out);
        if (pieces != player || message_text(message, colour_name(player)).len)
            buffer_printf(out, " (%s)", colour_name(pieces));
        if (view_left_ms(message, player) != TIME_UNKNOWN)
            buffer_add_char(out, ' ');
        view_add_clock(message, player, out);
    }
    buffer_add_char(out, '\n');
}

void transcript_write_position(const json_t *message, bool colour, struct buffer *out)
{
    view_add_board(message, colour, out);
    if (view_left_ms(message, WHITE) != TIME_UNKNOWN || message_text(message, "white").len ||
        message_text(message, "black").len)
        add_players(message, out);
    add_sentence(message, "status", colour, TEXT_STRONG, out);
}

static bool is_event(const json_t *message, const char *name)
{
    return slice_is(message_text(message, "event"), name);
}

static bool changes_board(const json_t *message)
{
    return message_text(message, "move").len || view_answers(message, VERB_FREEZE) ||
           is_event(message, "update") || is_event(message, "state");
}

static bool changes_status(const json_t *message)
{
    for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++)
        if (view_answers(message, verb))
            return verb_changes_game(verb);
    return is_event(message, "flag") || is_event(message, "update");
}

void transcript_write(const json_t *message, bool is_brief, bool colour, struct buffer *out)
{
    bool is_opening = is_event(message, "state") || is_event(message, "start");

    if (message_text(message, "error").len)
        return;
    if (is_opening) {
        view_add_title(message, out);
        buffer_add_char(out, '\n');
    }
    add_sentence(message, "message", colour, TEXT_PLAIN, out);
    if (view_answers(message, VERB_HELP))
        view_add_help(message, out);
    if (view_answers(message, VERB_HAND))
        add_list(message, "hand", "Hand: ", " ", out);
    if (view_answers(message, VERB_MOVE))
        add_list(message, "scouted", "The scout sees: ", " ", out);
    add_list(message, "moves", "Moves: ", ", ", out);

    if (view_answers(message, VERB_BOARD) || is_opening || (changes_board(message) && !is_brief)) {
        transcript_write_position(message, colour, out);
    } else if (changes_status(message) && (!is_brief || view_is_over(message))) {
        if (view_answers(message, VERB_TIME))
            add_players(message, out);
        add_sentence(message, "status", colour, TEXT_STRONG, out);
    }
}
