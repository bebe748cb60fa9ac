#include "formats/render/pairing/bracket_tree.h"

#include "formats/render/page.h"
#include "formats/render/stage_scores.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event/board_games.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_BRACKET_BYE, "bye");
MESSAGE(MSG_BRACKET_NO_WINNER, "nobody");
MESSAGE(MSG_BRACKET_WINNER, "Winner");
MESSAGE(MSG_BRACKET_FINAL, "Final");
MESSAGE(MSG_BRACKET_SEMI_FINALS, "Semi-finals");
MESSAGE(MSG_BRACKET_QUARTER_FINALS, "Quarter-finals");
MESSAGE(MSG_BRACKET_ROUND, "Round {round}");
PLURAL_MESSAGE(MSG_BRACKET_LEGEND, "Scores: {count} game", "Scores: {count} games");
MESSAGE(MSG_BRACKET_LEGEND_STAGE, ", {stage}");
MESSAGE(MSG_BRACKET_LEGEND_ARMAGEDDON, " (a draw goes to Black, b)");

struct bracket_drawing {
    const struct event *event;
    const struct catalogue *catalogue;
    int rounds;
    size_t width;       /* in text: of the widest name with its number */
    struct buffer name; /* of a place or a stage, until it is added */
};

static void name_empty_place(struct bracket_drawing *d, int round)
{
    buffer_clear(&d->name);
    message_write(&d->name, d->catalogue,
                  round > d->rounds ? MSG_BRACKET_NO_WINNER : MSG_BRACKET_BYE);
}

static const char *mark_of(struct event_entry entry)
{
    static const char *const marks[ENTRY_ZERO_BYE + 1] = {
        [ENTRY_WIN] = "1",         [ENTRY_DRAW] = "½",         [ENTRY_LOSS] = "0",
        [ENTRY_FORFEIT_WIN] = "+", [ENTRY_FORFEIT_LOSS] = "−",
    };

    return marks[entry.kind] ? marks[entry.kind] : "";
}

/* Adds what the player made in the match, which is stage 0, or in a stage. False if it has not
 * begun. */
static bool add_score(const struct bracket_drawing *d, struct board_place at, int stage,
                      struct buffer *out)
{
    const struct play_off *play_off = event_play_off(d->event, at.round, at.player);
    struct event_entry entry = event_entry(d->event, at.player, at.round);

    if (at.round > d->rounds || !entry.has_results ||
        (stage && !(play_off && stage_scores_has_result(play_off, stage, at.player))))
        return false;
    if (stage)
        stage_scores_write(play_off, &d->event->matches.stages, stage, at.player, d->catalogue,
                           out);
    else if (entry.game_count == 1 || entry_is_forfeit(entry))
        buffer_add_string(out, mark_of(entry));
    else
        stage_scores_write_half_points(
            match_games_score(event_match_games(d->event, at.round, at.player), at.player).own,
            out);
    return true;
}

/* Adds each score between two marks. */
static void add_scores(const struct bracket_drawing *d, struct board_place at, const char *before,
                       const char *after, struct buffer *out)
{
    struct buffer score = {0};

    for (int stage = 0; add_score(d, at, stage, &score); stage++) {
        buffer_printf(out, "%s%s%s", before, buffer_string(&score), after);
        buffer_clear(&score);
    }
    out->failed |= score.failed;
    buffer_free(&score);
}

static void write_legend(const struct bracket_drawing *d, struct buffer *out)
{
    const struct stages *stages = &d->event->matches.stages;

    message_write(out, d->catalogue, MSG_BRACKET_LEGEND, d->event->matches.games);
    for (int i = 0; i < stages->count; i++) {
        message_write(out, d->catalogue, MSG_BRACKET_LEGEND_STAGE,
                      stage_name(stages->items[i].kind));
        if (stages->items[i].kind == STAGE_ARMAGEDDON)
            message_write(out, d->catalogue, MSG_BRACKET_LEGEND_ARMAGEDDON);
    }
}

/* The scores of the two players of a match stand under each other. */
static void add_aligned_scores(struct bracket_drawing *d, struct board_place at)
{
    struct event_entry entry = event_entry(d->event, at.player, at.round);
    struct buffer other = {0};

    if (!entry.has_results || at.round > d->rounds)
        return;
    buffer_printf(&other, "%d ", entry.opponent);
    text_add_printable(&other, slice_of(event_player(d->event, entry.opponent)->name));

    size_t own = text_width(buffer_slice(&d->name)), others = text_width(buffer_slice(&other));
    buffer_add_repeated(&d->name, ' ', MAX(own, others) - own);
    add_scores(d, at, "  ", "", &d->name);
    d->name.failed |= other.failed;
    buffer_free(&other);
}

static void name_occupant(struct bracket_drawing *d, int round, int place)
{
    int number = pairing_bracket_occupant(d->event, round, place);

    buffer_clear(&d->name);
    if (number > 0) {
        buffer_printf(&d->name, "%d ", number);
        text_add_printable(&d->name, slice_of(event_player(d->event, number)->name));
        if (event_has_matches(d->event))
            add_aligned_scores(d, (struct board_place){round, number});
    } else if (number == BRACKET_NOBODY) {
        name_empty_place(d, round);
    }
}

static void add_rule(struct buffer *out, size_t length)
{
    while (length-- > 0)
        buffer_add_string(out, "─");
}

static void draw_place(struct bracket_drawing *d, int round, int place, struct buffer *out)
{
    name_occupant(d, round, place);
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

void bracket_tree_write_text(const struct event *event, const struct catalogue *catalogue,
                             struct buffer *out)
{
    struct bracket_drawing d = {event, catalogue, pairing_total_rounds(event)};
    int places = pairing_bracket_places(event, 1);

    message_write(&d.name, catalogue, MSG_BRACKET_BYE);
    d.width = text_width(buffer_slice(&d.name));
    for (int round = 1; round <= MAX(d.rounds, 1); round++) {
        for (int place = 0; place < pairing_bracket_places(event, round); place++) {
            name_occupant(&d, round, place);
            d.width = MAX(d.width, text_width(buffer_slice(&d.name)));
        }
    }
    for (int line = 1; line < 2 * places; line++)
        draw_line(&d, line, out);
    if (event->matches.stages.count) {
        buffer_add_char(out, '\n');
        write_legend(&d, out);
        buffer_add_char(out, '\n');
    }
    out->failed |= d.name.failed;
    buffer_free(&d.name);
}

static void write_side(struct bracket_drawing *d, int round, int place, struct buffer *out)
{
    const struct event *event = d->event;
    int number = pairing_bracket_occupant(event, round, place);
    const struct player *player = event_player(event, number);
    bool is_winner = round > d->rounds;
    bool through =
        player && (is_winner || pairing_bracket_occupant(event, round + 1, place / 2) == number);

    buffer_printf(out, "<div class=\"side%s\">", through ? " through" : "");
    if (player) {
        buffer_printf(out, "<span class=\"seed\">%d</span>", number);
        page_element(out, "span", "who", slice_of(player->name));
        if (event_has_matches(event)) {
            buffer_add_string(out, "<span class=\"scores\">");
            add_scores(d, (struct board_place){round, number}, "<span class=\"made\">", "</span>",
                       out);
            buffer_add_string(out, "</span>");
        } else {
            page_element(out, "span", NULL, slice_of(mark_of(event_entry(event, number, round))));
        }
    } else if (number == BRACKET_NOBODY) {
        buffer_add_string(out, "<span class=\"seed\"></span>");
        name_empty_place(d, round);
        page_element(out, "span", "faint", buffer_slice(&d->name));
    }
    buffer_add_string(out, "</div>");
}

static void write_stage(struct bracket_drawing *d, int round, struct buffer *out)
{
    static const struct message_code *const last_stages[] = {
        MSG_BRACKET_WINNER, MSG_BRACKET_FINAL, MSG_BRACKET_SEMI_FINALS, MSG_BRACKET_QUARTER_FINALS};
    size_t from_end = (size_t)(d->rounds + 1 - round);
    int places = pairing_bracket_places(d->event, round);

    buffer_clear(&d->name);
    if (from_end < ARRAY_LEN(last_stages))
        message_write(&d->name, d->catalogue, last_stages[from_end]);
    else
        message_write(&d->name, d->catalogue, MSG_BRACKET_ROUND, round);
    buffer_add_string(out, "<div class=\"stage\">");
    page_element(out, "h2", NULL, buffer_slice(&d->name));
    buffer_add_char(out, '\n');
    for (int place = 0; place < places; place += 2) {
        buffer_add_string(out, "<div class=\"slot\"><div class=\"match\">");
        write_side(d, round, place, out);
        if (places > 1)
            write_side(d, round, place + 1, out);
        buffer_add_string(out, "</div></div>\n");
    }
    buffer_add_string(out, "</div>\n");
}

void bracket_tree_write_html(const struct event *event, const struct catalogue *catalogue,
                             struct buffer *out)
{
    struct bracket_drawing d = {event, catalogue, pairing_total_rounds(event)};

    buffer_add_string(out, "<div class=\"scroll\"><div class=\"tree\">\n");
    for (int round = 1; round <= d.rounds + 1; round++)
        write_stage(&d, round, out);
    buffer_add_string(out, "</div></div>\n");
    if (event->matches.stages.count) {
        buffer_clear(&d.name);
        write_legend(&d, &d.name);
        page_element(out, "p", "faint", buffer_slice(&d.name));
    }
    out->failed |= d.name.failed;
    buffer_free(&d.name);
}
