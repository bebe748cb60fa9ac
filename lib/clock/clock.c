#include "lib/clock/clock.h"

#include "lib/base/array.h"

#define LEAST_START_MS (3 * SECOND_MS) /* under a control with no base time */

enum {
    ICCF_SINGLE_DAYS = 20 /* further days on one move count double */
};

static bool is_untimed(const struct clock *clock, const struct clock_side *side)
{
    return clock->first_move == FIRST_MOVE_UNTIMED && side->moves == 0;
}

static bool pays_in_advance(const struct clock *clock, const struct control *control)
{
    return clock->first_move == FIRST_MOVE_ADVANCE && !control->capped && !control->whole_days &&
           control->bonus != BONUS_DELAY;
}

static int64_t opening_ms(const struct control *control)
{
    if (control_base_ms(control) == 0 && control->bonus == BONUS_INCREMENT)
        return MAX(control_bonus_ms(control, 1), LEAST_START_MS);
    return control_base_ms(control);
}

void clock_start(struct clock *clock)
{
    for (int player = 0; player < COLOUR_COUNT; player++) {
        struct clock_side *side = &clock->sides[player];
        const struct control *control = &side->control;

        side->moves = 0;
        side->flag_is_down = false;
        side->bank_ms = control->bank_ms;
        side->left_ms = control_runs(control) ? opening_ms(control) : 0;
        if (pays_in_advance(clock, control))
            side->left_ms =
                MAX(side->left_ms, control_base_ms(control) + control_bonus_ms(control, 1));
    }
}

/* What the clock loses when its player's next move takes that long. */
static int64_t cost_ms(const struct clock_side *side, int64_t spent_ms)
{
    const struct control *control = &side->control;

    if (control->whole_days) {
        int64_t days = spent_ms / DAY_MS;

        return (days + (control->triple_block ? 0 : MAX(days - ICCF_SINGLE_DAYS, 0))) * DAY_MS;
    }
    if (control->bonus == BONUS_DELAY)
        return MAX(spent_ms - control_bonus_ms(control, side->moves + 1), 0);
    return spent_ms;
}

int64_t clock_allowance_ms(const struct clock *clock, enum colour player)
{
    const struct clock_side *side = &clock->sides[player];
    const struct control *control = &side->control;
    int64_t allowed_ms = side->left_ms + side->bank_ms;

    if (!control_runs(control) || is_untimed(clock, side))
        return INT64_MAX;
    if (control->whole_days) {
        int64_t days = allowed_ms / DAY_MS;

        if (!control->triple_block && days > ICCF_SINGLE_DAYS)
            days = ICCF_SINGLE_DAYS + (days - ICCF_SINGLE_DAYS) / 2;
        return (days + 1) * DAY_MS - 1;
    }
    if (control->bonus == BONUS_DELAY)
        allowed_ms += control_bonus_ms(control, side->moves + 1);
    return allowed_ms - clock->zero_is_late;
}

int64_t clock_shows_ms(const struct clock *clock, enum colour player, int64_t spent_ms)
{
    const struct clock_side *side = &clock->sides[player];

    if (side->flag_is_down)
        return 0;
    if (is_untimed(clock, side))
        return side->left_ms;
    return MAX(MIN(side->left_ms + side->bank_ms - cost_ms(side, spent_ms), side->left_ms), 0);
}

int64_t clock_period_due_ms(const struct clock *clock, enum colour player)
{
    const struct clock_side *side = &clock->sides[player];
    bool opens;

    if (side->control.periods[0].moves == 0)
        return 0;

    const struct period *next = control_period(&side->control, side->moves + 2, &opens);

    return opens ? next->time_ms : 0;
}

int64_t clock_increment_due_ms(const struct clock *clock, enum colour player)
{
    const struct clock_side *side = &clock->sides[player];
    const struct control *control = &side->control;

    if (control->bonus != BONUS_INCREMENT || is_untimed(clock, side))
        return 0;
    return control_bonus_ms(control, side->moves + (pays_in_advance(clock, control) ? 2 : 1));
}

void clock_pass(struct clock *clock, enum colour player)
{
    clock->sides[player].left_ms += clock_period_due_ms(clock, player);
    clock->sides[player].moves++;
}

static void charge_periods(struct clock *clock, enum colour player, int64_t spent_ms)
{
    struct clock_side *side = &clock->sides[player];
    const struct control *control = &side->control;
    int64_t kept_ms = side->left_ms + side->bank_ms - cost_ms(side, spent_ms);
    int64_t total_ms = kept_ms + clock_increment_due_ms(clock, player);

    if (control->bonus == BONUS_BRONSTEIN)
        total_ms += MIN(spent_ms, control_bonus_ms(control, side->moves + 1));
    if (control->triple_block) {
        if (side->moves + 1 >= TRIPLE_BLOCK_MOVES)
            total_ms = MAX(total_ms, control->guaranteed_ms);
        side->bank_ms = MAX(total_ms - control_base_ms(control), 0);
    } else if (control->capped) {
        /* The cap holds back increments only: what an arbiter or a period gave stays. */
        total_ms = MIN(total_ms, MAX(opening_ms(control), kept_ms));
    }
    side->left_ms = total_ms - side->bank_ms;
}

void clock_spend(struct clock *clock, enum colour player, int64_t spent_ms)
{
    struct clock_side *side = &clock->sides[player];
    int64_t total_ms = side->left_ms + side->bank_ms - cost_ms(side, spent_ms);

    if (side->control.kind == CONTROL_PER_MOVE) {
        side->left_ms = control_base_ms(&side->control);
        return;
    }
    if (side->control.kind == CONTROL_HOURGLASS)
        clock->sides[colour_other(player)].left_ms += spent_ms;
    side->left_ms = MIN(side->left_ms, total_ms);
    side->bank_ms = total_ms - side->left_ms;
}

void clock_complete(struct clock *clock, enum colour player, int64_t spent_ms)
{
    struct clock_side *side = &clock->sides[player];

    switch (is_untimed(clock, side) ? CONTROL_NONE : side->control.kind) {
    case CONTROL_PERIODS:
        charge_periods(clock, player, spent_ms);
        break;
    case CONTROL_PER_MOVE:
        side->left_ms = control_base_ms(&side->control);
        break;
    case CONTROL_HOURGLASS:
        side->left_ms -= spent_ms;
        clock->sides[colour_other(player)].left_ms += spent_ms;
        break;
    case CONTROL_UNKNOWN:
    case CONTROL_NONE:
        break;
    }
    clock_pass(clock, player);
}

bool clock_press(struct clock *clock, enum colour player, int64_t spent_ms)
{
    struct clock_side *side = &clock->sides[player];

    if (side->flag_is_down || spent_ms > clock_allowance_ms(clock, player)) {
        side->flag_is_down = true;
        side->left_ms = side->bank_ms = 0;
        side->moves++;
        return false;
    }
    clock_complete(clock, player, spent_ms);
    return true;
}
