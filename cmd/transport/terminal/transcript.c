#include "cmd/transport/terminal/transcript.h"

#include "formats/render/style.h"

MESSAGE(MSG_TRANSCRIPT_HAND, "Hand: {cards}");
MESSAGE(MSG_TRANSCRIPT_SCOUTED, "The scout sees: {cards}");
MESSAGE(MSG_TRANSCRIPT_COLOUR, " ({colour})");

static void add_sentence(const struct view_settings *settings, const json_t *object,
                         const char *key, enum text_style style, struct buffer *out)
{
    if (!protocol_text(object, key).len)
        return;
    style_add(out, settings->colour, style, protocol_text(object, key));
    buffer_add_char(out, '\n');
}

static void add_list(const struct view_settings *settings, const json_t *object, const char *key,
                     const struct message_code *sentence, const char *separator, struct buffer *out)
{
    if (!json_is_array(json_object_get(object, key)))
        return;
    view_add_list_sentence(settings, sentence, object, key, separator, out);
    buffer_add_char(out, '\n');
}

static void add_players(const struct view_settings *settings, const json_t *object,
                        struct buffer *out)
{
    for (enum colour player = WHITE; player <= BLACK; player++) {
        enum colour pieces = view_pieces_of(object, player);

        buffer_add_string(out, player == WHITE ? "" : "   ");
        view_add_name(settings, object, player, out);
        if (pieces != player || protocol_text(object, colour_name(player)).len)
            message_write(out, settings->catalogue, MSG_TRANSCRIPT_COLOUR,
                          colour_adjective(pieces));
        if (view_left_ms(object, player) != TIME_UNKNOWN)
            buffer_add_char(out, ' ');
        view_add_clock(settings, object, player, out);
    }
    buffer_add_char(out, '\n');
}

void transcript_write_position(const struct view_settings *settings, const json_t *object,
                               struct buffer *out)
{
    view_add_board(settings, object, out);
    if (view_left_ms(object, WHITE) != TIME_UNKNOWN || protocol_text(object, "white").len ||
        protocol_text(object, "black").len)
        add_players(settings, object, out);
    add_sentence(settings, object, "status", TEXT_STRONG, out);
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

void transcript_write(const struct view_settings *settings, const json_t *object, bool is_brief,
                      struct buffer *out)
{
    bool is_first = is_event(object, "state") || is_event(object, "start");

    if (protocol_text(object, "error").len)
        return;
    if (is_first) {
        view_add_title(settings, object, out);
        buffer_add_char(out, '\n');
    }
    add_sentence(settings, object, "message", TEXT_PLAIN, out);
    if (view_answers(object, VERB_HELP))
        view_add_help(object, out);
    if (view_answers(object, VERB_HAND))
        add_list(settings, object, "hand", MSG_TRANSCRIPT_HAND, " ", out);
    if (view_answers(object, VERB_MOVE))
        add_list(settings, object, "scouted", MSG_TRANSCRIPT_SCOUTED, " ", out);
    add_list(settings, object, "moves", MSG_VIEW_MOVES, ", ", out);

    if (view_answers(object, VERB_BOARD) || is_first || (changes_board(object) && !is_brief)) {
        transcript_write_position(settings, object, out);
    } else if (changes_status(object) && (!is_brief || view_is_over(object))) {
        if (view_answers(object, VERB_TIME))
            add_players(settings, object, out);
        add_sentence(settings, object, "status", TEXT_STRONG, out);
    }
}
