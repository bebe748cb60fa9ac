#include "cmd/service/live/status.h"

#include "cmd/service/live/live_clock.h"
#include "lib/base/points.h"

MESSAGE(MSG_STATUS_OVER,
        "{result}: {grounds}. Points: {white} {white_points}, {black} {black_points}.");
MESSAGE(MSG_STATUS_GOING, "{turn}.");
MESSAGE(MSG_STATUS_WITH_COLOUR, "{player} ({colour})");
MESSAGE(MSG_STATUS_TO_MOVE, "{player} to move");
MESSAGE(MSG_STATUS_TO_PLAY_CARD, "{player} to play a card");
MESSAGE(MSG_STATUS_TO_DROP, "{player} to put a piece back");
MESSAGE(MSG_STATUS_TO_FREEZE, "{player} to freeze a piece");
MESSAGE(MSG_STATUS_MUST_CAPTURE, ", and must capture");
MESSAGE(MSG_STATUS_IN_CHECK, ", in check");
MESSAGE(MSG_STATUS_NO_FLAG, " No flag can fall: arbiter clock says why.");
MESSAGE(MSG_STATUS_CLOCK_WAITS, " The clock starts when both players are seated.");
MESSAGE(MSG_STATUS_DRAW_OFFER, " {player} offers a draw.");

static struct argument points_of(const struct live_game *live, enum colour player)
{
    enum result result = live->adjudication.ruling.result;

    return DECIMAL(ruleset_points_for(live_reading(live)->rules, result, player), POINTS_DECIMALS);
}

static void describe_result(const struct live_game *live, struct message *out)
{
    const struct ruling *ruling = &live->adjudication.ruling;
    struct message grounds;

    ruling_grounds(ruling, &grounds);
    message_set(out, MSG_STATUS_OVER, result_name(ruling->result), &grounds,
                live_player_argument(live, WHITE), points_of(live, WHITE),
                live_player_argument(live, BLACK), points_of(live, BLACK));
}

/* "Ada (white)"; but plain "White" for somebody who goes by the colour that they have. */
static void describe_mover(const struct live_game *live, struct message *out)
{
    struct turn turn = position_turn(live_position(live));
    struct slice name = live_player_name(live, turn.player);
    struct argument player = live_player_argument(live, turn.player);

    if (name.len ? slice_is(name, colour_title(turn.colour)) : turn.player == turn.colour)
        message_set(out, MSG_VERBATIM, player);
    else
        message_set(out, MSG_STATUS_WITH_COLOUR, player, colour_adjective(turn.colour));
}

static void describe_turn(const struct live_game *live, struct message *out)
{
    static const struct message_code *const tasks[] = {
        [DUE_MOVE] = MSG_STATUS_TO_MOVE,
        [DUE_CARD] = MSG_STATUS_TO_PLAY_CARD,
        [DUE_DROP] = MSG_STATUS_TO_DROP,
        [DUE_FREEZE] = MSG_STATUS_TO_FREEZE,
    };

    describe_mover(live, out);
    message_set(out, tasks[live_due(live)], out);
    if (position_must_capture(live_position(live)))
        message_append(out, MSG_STATUS_MUST_CAPTURE);
    if (position_in_check(live_position(live)))
        message_append(out, MSG_STATUS_IN_CHECK);
    message_set(out, MSG_STATUS_GOING, out);
}

void status_describe(const struct live_game *live, struct message *out)
{
    enum colour offerer;

    if (live->is_over) {
        describe_result(live, out);
        return;
    }
    describe_turn(live, out);
    if (live_clock_is_waiting(live))
        message_append(out, MSG_STATUS_CLOCK_WAITS);
    else if (live_clock_exists(live) && !live_clock_is_conclusive(live))
        message_append(out, MSG_STATUS_NO_FLAG);
    if (live_offer(live, &offerer))
        message_append(out, MSG_STATUS_DRAW_OFFER, live_player_argument(live, offerer));
}
