#include "formats/render/pairing/bracket_tree.h"

#include "formats/render/page.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/pairing/pairing.h"

static void add_occupant(const struct event *event, int round, int place, struct buffer *out)
{
    int number = pairing_bracket_occupant(event, round, place);

    if (number > 0) {
        buffer_printf(out, "%d ", number);
        text_add_printable(out, slice_of(event_player(event, number)->name));
    } else if (number == BRACKET_NOBODY) {
        buffer_add_string(out, round > pairing_total_rounds(event) ? "nobody" : "bye");
    }
}

struct bracket_drawing {
    const struct event *event;
    int rounds;
    size_t width; /* of the widest name with its number */
    struct buffer name;
};

static void add_rule(struct buffer *out, size_t length)
{
    while (length-- > 0)
        buffer_add_string(out, "─");
}

static void draw_place(struct bracket_drawing *d, int round, int place, struct buffer *out)
{
    buffer_clear(&d->name);
    add_occupant(d->event, round, place, &d->name);
    if (round > 1)
        buffer_add_string(out, d->name.len ? "─ " : "──");
    buffer_add(out, buffer_slice(&d->name));
    if (round > d->rounds)
        return;
    buffer_add_string(out, d->name.len ? " " : "─");
    add_rule(out, d->width + 1 - text_width(buffer_slice(&d->name)));
    buffer_add_string(out, place % 2 == 0 ? "┐" : "┘");
}

/*
 * Lines count from 1. The places of a round stand on the odd multiples of its step, which doubles
 * from round to round, so every line has exactly one place.
 */
static void draw_line(struct bracket_drawing *d, int line, struct buffer *out)
{
    size_t blanks = 0;

    for (int round = 1, step = 1; round <= d->rounds + 1; round++, step *= 2) {
        int phase = line % (4 * step);

        if (line % (2 * step) == step) {
            buffer_add_repeated(out, ' ', blanks);
            draw_place(d, round, line / (2 * step), out);
            blanks = 0;
            continue;
        }
        blanks += d->width + (round > 1 ? 4 : 2);
        if (round <= d->rounds && phase > step && phase < 3 * step) {
            buffer_add_repeated(out, ' ', blanks);
            buffer_add_string(out, phase == 2 * step ? "├" : "│");
            blanks = 0;
        } else {
            blanks++;
        }
    }
    buffer_add_char(out, '\n');
}

void bracket_tree_write_text(const struct event *event, struct buffer *out)
{
    struct bracket_drawing d = {event, pairing_total_rounds(event), strlen("bye")};
    int places = pairing_bracket_places(event, 1);

    for (int place = 0; place < places; place++) {
        buffer_clear(&d.name);
        add_occupant(event, 1, place, &d.name);
        d.width = MAX(d.width, text_width(buffer_slice(&d.name)));
    }
    for (int line = 1; line < 2 * places; line++)
        draw_line(&d, line, out);
    out->failed |= d.name.failed;
    buffer_free(&d.name);
}

static const char *mark_of(struct event_entry entry)
{
    static const char *const marks[ENTRY_ZERO_BYE + 1] = {
        [ENTRY_WIN] = "1",         [ENTRY_DRAW] = "½",         [ENTRY_LOSS] = "0",
        [ENTRY_FORFEIT_WIN] = "+", [ENTRY_FORFEIT_LOSS] = "−",
    };

    return marks[entry.kind] ? marks[entry.kind] : "";
}

static void write_side(const struct event *event, int round, int place, struct buffer *out)
{
    int number = pairing_bracket_occupant(event, round, place);
    const struct player *player = event_player(event, number);
    bool is_winner = round > pairing_total_rounds(event);
    bool through =
        player && (is_winner || pairing_bracket_occupant(event, round + 1, place / 2) == number);

    buffer_printf(out, "<div class=\"side%s\">", through ? " through" : "");
    if (player) {
        buffer_printf(out, "<span class=\"seed\">%d</span>", number);
        page_element(out, "span", "who", slice_of(player->name));
        page_element(out, "span", NULL,
                     slice_of(mark_of(event_entry(event, player->number, round))));
    } else if (number == BRACKET_NOBODY) {
        buffer_add_string(out, "<span class=\"seed\"></span>");
        page_element(out, "span", "faint", slice_of(is_winner ? "nobody" : "bye"));
    }
    buffer_add_string(out, "</div>");
}

static void write_stage(const struct event *event, int round, struct buffer *out)
{
    static const char *const last_stages[] = {"Winner", "Final", "Semi-finals", "Quarter-finals"};
    size_t from_end = (size_t)(pairing_total_rounds(event) + 1 - round);
    int places = pairing_bracket_places(event, round);

    buffer_add_string(out, "<div class=\"stage\">");
    if (from_end < ARRAY_LEN(last_stages))
        buffer_printf(out, "<h2>%s</h2>\n", last_stages[from_end]);
    else
        buffer_printf(out, "<h2>Round %d</h2>\n", round);
    for (int place = 0; place < places; place += 2) {
        buffer_add_string(out, "<div class=\"slot\"><div class=\"match\">");
        write_side(event, round, place, out);
        if (places > 1)
            write_side(event, round, place + 1, out);
        buffer_add_string(out, "</div></div>\n");
    }
    buffer_add_string(out, "</div>\n");
}

void bracket_tree_write_html(const struct event *event, struct buffer *out)
{
    buffer_add_string(out, "<div class=\"scroll\"><div class=\"tree\">\n");
    for (int round = 1; round <= pairing_total_rounds(event) + 1; round++)
        write_stage(event, round, out);
    buffer_add_string(out, "</div></div>\n");
}
