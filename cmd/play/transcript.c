#include "cmd/play/transcript.h"

#include "formats/render/style.h"

static void add_sentence(const json_t *object, const char *key, bool colour, enum text_style style,
                         struct buffer *out)
{
    if (!protocol_text(object, key).len)
        return;
    style_add(out, colour, style, protocol_text(object, key));
    buffer_add_char(out, '\n');
}

static void add_list(const json_t *object, const char *key, const char *label,
                     const char *separator, struct buffer *out)
{
    if (!json_is_array(json_object_get(object, key)))
        return;
    buffer_add_string(out, label);
    view_add_list(object, key, separator, out);
    buffer_add_string(out, json_array_size(json_object_get(object, key)) ? "\n" : "none\n");
}

static void add_players(const json_t *object, struct buffer *out)
{
    for (enum colour player = WHITE; player <= BLACK; player++) {
        enum colour pieces = view_pieces_of(object, player);

        buffer_add_string(out, player == WHITE ? "" : "   ");
        view_add_name(object, player, out);
        if (pieces != player || protocol_text(object, colour_name(player)).len)
            buffer_printf(out, " (%s)", colour_name(pieces));
        if (view_left_ms(object, player) != TIME_UNKNOWN)
            buffer_add_char(out, ' ');
        view_add_clock(object, player, out);
    }
    buffer_add_char(out, '\n');
}

void transcript_write_position(const json_t *object, bool colour, struct buffer *out)
{
    view_add_board(object, colour, out);
    if (view_left_ms(object, WHITE) != TIME_UNKNOWN || protocol_text(object, "white").len ||
        protocol_text(object, "black").len)
        add_players(object, out);
    add_sentence(object, "status", colour, TEXT_STRONG, out);
}

static bool is_event(const json_t *object, const char *name)
{
    return slice_is(protocol_text(object, "event"), name);
}

static bool changes_board(const json_t *object)
{
    return protocol_text(object, "move").len || view_answers(object, VERB_FREEZE) ||
           is_event(object, "update") || is_event(object, "state");
}

static bool changes_status(const json_t *object)
{
    for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++)
        if (view_answers(object, verb))
            return verb_changes_game(verb);
    return is_event(object, "flag") || is_event(object, "update");
}

void transcript_write(const json_t *object, bool is_brief, bool colour, struct buffer *out)
{
    bool is_opening = is_event(object, "state") || is_event(object, "start");

    if (protocol_text(object, "error").len)
        return;
    if (is_opening) {
        view_add_title(object, out);
        buffer_add_char(out, '\n');
    }
    add_sentence(object, "message", colour, TEXT_PLAIN, out);
    if (view_answers(object, VERB_HELP))
        view_add_help(object, out);
    if (view_answers(object, VERB_HAND))
        add_list(object, "hand", "Hand: ", " ", out);
    if (view_answers(object, VERB_MOVE))
        add_list(object, "scouted", "The scout sees: ", " ", out);
    add_list(object, "moves", "Moves: ", ", ", out);

    if (view_answers(object, VERB_BOARD) || is_opening || (changes_board(object) && !is_brief)) {
        transcript_write_position(object, colour, out);
    } else if (changes_status(object) && (!is_brief || view_is_over(object))) {
        if (view_answers(object, VERB_TIME))
            add_players(object, out);
        add_sentence(object, "status", colour, TEXT_STRONG, out);
    }
}
