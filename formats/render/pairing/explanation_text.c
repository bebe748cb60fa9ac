#include "formats/render/pairing/explanation_text.h"

#include <stdarg.h>

#include "formats/render/style.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/pairing/dutch/reasons.h"
#include "lib/pairing/swiss/history.h"

struct account {
    const struct event *event;
    int round;
    const struct player *player;
    bool colour;
    struct buffer *out;
    struct buffer line; /* in the making */
    struct swiss_field field;
};

static void end_line(struct account *a, enum text_style style)
{
    style_add(a->out, a->colour, style, buffer_slice(&a->line));
    buffer_add_char(a->out, '\n');
    buffer_clear(&a->line);
}

/* Ends the line with these words. */
PRINTF_LIKE(3, 4) static void say(struct account *a, enum text_style style, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buffer_vprintf(&a->line, format, args);
    va_end(args);
    end_line(a, style);
}

static void begin_part(struct account *a)
{
    buffer_add_char(a->out, '\n');
}

static struct player_label label_of(const struct account *a, int player_index)
{
    return event_label(a->event, a->field.players[player_index].player->number);
}

static void add_wish(const struct swiss_player *c, struct buffer *out)
{
    if (c->wants)
        buffer_printf(out, "%s preference for %s", history_preference_name(c->preference),
                      history_seat_name(c->wants));
    else
        buffer_add_string(out, "no preference");
}

static void tell_history(struct account *a, const struct swiss_player *c)
{
    event_points virtual_points = event_virtual_points(a->event, c->player, a->round);

    buffer_printf(&a->line, "  score      %s", event_points_text(c->score).text);
    if (virtual_points)
        buffer_printf(&a->line, ", with %s by acceleration",
                      event_points_text(virtual_points).text);
    say(a, TEXT_PLAIN, "%s", c->topscorer ? "; a topscorer in the last round" : "");
    if (a->round == 1)
        return;
    buffer_add_string(&a->line, "  opponents  ");
    history_add_opponents(&a->field, c, &a->line);
    end_line(a, TEXT_PLAIN);
    buffer_add_string(&a->line, "  colours    ");
    history_add_colours(&a->field, c, &a->line);
    buffer_add_string(&a->line, ": ");
    add_wish(c, &a->line);
    end_line(a, TEXT_PLAIN);
    buffer_add_string(&a->line, "  floats     ");
    for (int back = 1; back >= 0; back--)
        if (c->floats[back])
            buffer_printf(&a->line, "%s%s in round %d", back == 0 && c->floats[1] ? ", " : "",
                          history_float_name(c->floats[back]), a->round - 1 - back);
    say(a, TEXT_PLAIN, "%s", c->floats[0] || c->floats[1] ? "" : "none in the last two rounds");
    if (c->barred_from_bye)
        say(a, TEXT_PLAIN, "  bye        barred: has had a bye or a win without a game (C2)");
}

static void tell_rejections(struct account *a, const struct dutch_reasons *e,
                            const struct bracket_reasons *in_bracket)
{
    size_t name_width = 0, code_width = 0;

    for (size_t i = 0; i < in_bracket->rejection_count; i++) {
        const struct rejected_opponent *r = &in_bracket->rejections[i];

        name_width = MAX(name_width, text_width(slice_of(label_of(a, r->player_index).text)));
        code_width = MAX(code_width, strlen(criterion_code(r->criterion)));
    }
    if (in_bracket->rejection_count)
        say(a, TEXT_PLAIN, "  Ruled out, because the best pairing with that game:");
    for (size_t i = 0; i < in_bracket->rejection_count; i++) {
        const struct rejected_opponent *r = &in_bracket->rejections[i];
        struct player_label label = label_of(a, r->player_index);

        buffer_printf(&a->line, "    %s", label.text);
        buffer_add_repeated(&a->line, ' ', name_width - text_width(slice_of(label.text)));
        buffer_printf(&a->line, "  %-*s  %s", (int)code_width, criterion_code(r->criterion),
                      criterion_fault(r->criterion));
        if (r->criterion == CRITERION_MET)
            buffer_printf(&a->line, " of round %d",
                          swiss_field_meeting(&a->field, e->player_index, r->player_index));
        end_line(a, TEXT_PLAIN);
    }
    if (in_bracket->unexamined)
        say(a, TEXT_FAINT, "    and %d further off in the bracket, not tried one by one",
            in_bracket->unexamined);
}

static void tell_fate(struct account *a, const struct dutch_reasons *e,
                      const struct bracket_reasons *in_bracket)
{
    bool is_last = in_bracket == &e->brackets[e->bracket_count - 1];
    const char *fate = is_last ? "Is left over, and has the bye" : "Floats down";

    if (in_bracket->floats && in_bracket->reason) {
        say(a, TEXT_PLAIN, "  %s, because any pairing that keeps the player here", fate);
        say(a, TEXT_PLAIN, "    %s (%s).", criterion_fault(in_bracket->reason),
            criterion_code(in_bracket->reason));
    } else if (in_bracket->floats) {
        say(a, TEXT_PLAIN, "  %s: there is no possible opponent here.", fate);
    } else {
        event_points own = a->field.players[e->player_index].score;
        event_points other = a->field.players[e->opponent].score;

        buffer_printf(&a->line, "  Meets %s", label_of(a, e->opponent).text);
        if (other > own)
            buffer_printf(&a->line, ", who has moved down with %s: an upfloat",
                          event_points_text(other).text);
        say(a, TEXT_PLAIN, "%s.", other < own ? ": a downfloat" : "");
    }
}

static void tell_stay(struct account *a, const struct dutch_reasons *e,
                      const struct bracket_reasons *in_bracket)
{
    begin_part(a);
    say(a, TEXT_STRONG, "Bracket of score %s", event_points_text(in_bracket->score).text);
    buffer_printf(&a->line, "  Place %d of ", in_bracket->place);
    style_add_count(&a->line, (size_t)in_bracket->size, "player", "players");
    if (in_bracket->moved_down)
        buffer_printf(&a->line, ", of whom %d moved down from above", in_bracket->moved_down);
    say(a, TEXT_PLAIN, ".");
    tell_rejections(a, e, in_bracket);
    tell_fate(a, e, in_bracket);
}

static enum seat seat_by_system(const struct dutch_reasons *e)
{
    return e->player_index < e->opponent ? e->colours.higher : seat_other(e->colours.higher);
}

static void tell_colour(struct account *a, const struct dutch_reasons *e)
{
    const int pair[] = {MIN(e->player_index, e->opponent), MAX(e->player_index, e->opponent)};

    begin_part(a);
    say(a, TEXT_STRONG, "Colour");
    for (size_t i = 0; i < ARRAY_LEN(pair); i++) {
        const struct swiss_player *c = &a->field.players[pair[i]];

        buffer_printf(&a->line, "  %s%s: ", label_of(a, pair[i]).text,
                      i == 0 ? ", the higher player" : "");
        if (c->wants) {
            history_add_colours(&a->field, c, &a->line);
            buffer_add_string(&a->line, ", ");
        }
        add_wish(c, &a->line);
        say(a, TEXT_PLAIN, ".");
    }
    if (e->colours.rule == COLOUR_INITIAL)
        say(a, TEXT_PLAIN, "  The initial colour is %s.",
            history_seat_name(colours_initial(a->event)));
    say(a, TEXT_PLAIN, "  Has %s: %s.", history_seat_name(seat_by_system(e)),
        colour_rule_text(e->colours.rule));
}

static bool event_agrees(const struct account *a, const struct dutch_reasons *e)
{
    struct event_entry entry = swiss_field_entry(a->event, a->player, a->round);

    if (e->opponent == NO_VERTEX)
        return entry.opponent == 0;
    return entry.opponent == a->field.players[e->opponent].player->number &&
           (!entry.seat || entry.seat == seat_by_system(e));
}

static void tell_explanation(struct account *a, const struct dutch_reasons *e)
{
    for (size_t i = 0; i < e->bracket_count; i++)
        tell_stay(a, e, &e->brackets[i]);
    if (e->opponent != NO_VERTEX)
        tell_colour(a, e);
    else
        say(a, TEXT_PLAIN, "  Nobody with a lower score could have had it (C2, C5).");
    if (event_agrees(a, e))
        return;
    begin_part(a);
    say(a, TEXT_WARNING, "That is the Dutch system's pairing, and the event has another: by the");
    say(a, TEXT_WARNING,
        "arbiter's hand, by older rules, or from a result that has changed since.");
}

static void tell_swiss(struct account *a)
{
    struct dutch_reasons reasons = {0};
    enum matching_status status = MATCHING_NO_MEMORY;

    if (swiss_field_init(&a->field, a->event, a->round)) {
        int player_index = swiss_field_find(&a->field, a->player->number);

        tell_history(a, &a->field.players[player_index]);
        status = reasons_find(&a->field, player_index, &reasons);
    }
    if (status == MATCHING_FOUND)
        tell_explanation(a, &reasons);
    else if (status == MATCHING_NONE)
        say(a, TEXT_WARNING, "The round has no legal pairing, so it was the arbiter's to make.");
    a->out->failed |= status == MATCHING_NO_MEMORY;
    reasons_free(&reasons);
    swiss_field_free(&a->field);
}

static void tell_outcome(struct account *a)
{
    struct event_entry entry = swiss_field_entry(a->event, a->player, a->round);

    buffer_printf(&a->line, "%s ", event_label(a->event, a->player->number).text);
    if (entry.opponent && entry.seat)
        buffer_printf(&a->line, "has %s against ", history_seat_name(entry.seat));
    else if (entry.opponent)
        buffer_add_string(&a->line, "meets ");
    if (entry.opponent)
        buffer_add_string(&a->line, event_label(a->event, entry.opponent).text);
    else if (entry.kind == ENTRY_BLANK || entry.kind == ENTRY_ZERO_BYE)
        buffer_add_string(&a->line, "has no game");
    else
        buffer_printf(&a->line, "has a %s", entry_kind_name(entry.kind));
    say(a, TEXT_PLAIN, " in round %d.", a->round);
}

void explanation_text_write(const struct event *event, int round, const struct player *player,
                            bool colour, struct buffer *out)
{
    struct account a = {event, round, player, colour, out};

    say(&a, TEXT_STRONG, "%s before round %d", event_label(event, player->number).text, round);
    if (event_is_round_robin(event))
        say(&a, TEXT_PLAIN, "  The Berger table gives opponent and colour by starting number.");
    else if (event->system == SYSTEM_KNOCKOUT)
        say(&a, TEXT_PLAIN, "  The bracket gives the opponent, by seeding and earlier results.");
    else if (!entry_was_paired(event_entry(player, round)) || player->stand_in)
        say(&a, TEXT_PLAIN, "  Takes no part in this round's pairing.");
    else
        tell_swiss(&a);
    begin_part(&a);
    tell_outcome(&a);
    out->failed |= a.line.failed;
    buffer_free(&a.line);
}
