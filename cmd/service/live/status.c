#include "cmd/service/live/status.h"

#include "cmd/service/live/live_clock.h"
#include "lib/game/cards.h"

static void write_result(const struct live_game *live, struct buffer *out)
{
    const struct ruling *ruling = &live->adjudication.ruling;

    buffer_printf(out, "%s: ", result_name(ruling->result));
    ruling_write_grounds(ruling, out);
    buffer_add_string(out, ". Points:");
    for (enum colour player = WHITE; player <= BLACK; player++) {
        buffer_printf(out, " %.*s ", SLICE_ARG(live_player_name(live, player)));
        buffer_add_decimal(out,
                           ruleset_points_for(live_reading(live)->rules, ruling->result, player),
                           RULESET_POINT_DECIMALS);
        buffer_add_char(out, player == WHITE ? ',' : '.');
    }
}

static const char *task(const struct live_game *live)
{
    struct slice due = slice_of(live_cards(live) ? live_cards(live)->due(live_position(live)) : "");

    if (slice_is(due, "card"))
        return "play a card";
    if (slice_is(due, "drop"))
        return "put a piece back";
    return slice_is(due, "freeze") ? "freeze a piece" : "move";
}

/* Only a game knows what check is, and it says so where it writes a move. */
static bool is_in_check(const struct line *line)
{
    struct buffer text = {0};
    struct line_cursor last;

    if (!line->count)
        return false;
    line_seek(&last, line, line->count - 1);
    line->end.game->ops->write_move(&last.position, line->moves[last.ply], (struct notation){0},
                                    &text);

    bool checks = slice_ends(buffer_slice(&text), "+");

    buffer_free(&text);
    return checks;
}

void status_write(const struct live_game *live, struct buffer *out)
{
    struct turn turn = position_turn(live_position(live));
    struct slice name = live_player_name(live, turn.player);
    enum colour offerer;

    if (live->is_over) {
        write_result(live, out);
        return;
    }
    buffer_add(out, name);
    if (!slice_is(name, colour_title(turn.colour)))
        buffer_printf(out, " (%s)", colour_name(turn.colour));
    buffer_printf(out, " to %s", task(live));
    if (position_must_capture(live_position(live)))
        buffer_add_string(out, ", and must capture");
    if (is_in_check(&live_reading(live)->line))
        buffer_add_string(out, ", in check");
    buffer_add_char(out, '.');
    if (live_clock_exists(live) && !live->adjudication.timing.audit.conclusive)
        buffer_add_string(out, " No flag can fall: arbiter clock says why.");
    if (live_offer(live, &offerer))
        buffer_printf(out, " %.*s offers a draw.", SLICE_ARG(live_player_name(live, offerer)));
}
