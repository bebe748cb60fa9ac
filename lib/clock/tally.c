#include "lib/clock/tally.h"

#include "lib/base/array.h"

/* By how much a board's move times and its clock's readings differ, when all is well. */
#define RELAY_DRIFT_MS (3 * SECOND_MS)

/* A half-move, with its times as the audit takes them. */
struct step {
    size_t ply;
    enum colour player;
    int64_t spent_ms; /* these two may be TIME_UNKNOWN */
    int64_t reading_ms;
    int64_t grain_ms;
};

void tally_start(struct tally *tally, struct clock *clock, const struct timeline *timeline)
{
    *tally = (struct tally){
        .clock = clock,
        .timeline = timeline,
        .fit = clock_fit(clock, timeline),
        .at_ms = timeline->start_ms,
    };
    clock_start(clock);
    for (int player = 0; player < COLOUR_COUNT; player++) {
        struct clock_side *side = &clock->sides[player];

        tally->sides[player].is_known = control_runs(&side->control);
        if (timeline->opening_ms[player] > 0 && !timeline->has_readings &&
            timeline->opening_ms[player] != control_base_ms(&side->control))
            side->left_ms = timeline->opening_ms[player];
        if (tally->fit.joins_midway) {
            side->moves = (int64_t)timeline->first_number - 1 +
                          (player == WHITE && timeline->stamps[0].player == BLACK);
            tally->sides[player] = (struct tally_side){.slack_ms = MAX_DURATION_MS};
        }
    }
}

static void note_mismatch(struct tally *tally, struct mismatch mismatch)
{
    if (tally->mismatch.kind == MISMATCH_NONE)
        tally->mismatch = mismatch;
}

static void adjust(struct tally *tally, const int64_t adjust_ms[COLOUR_COUNT])
{
    for (int player = 0; player < COLOUR_COUNT; player++) {
        int64_t *left_ms = &tally->clock->sides[player].left_ms;

        *left_ms = MAX(*left_ms + adjust_ms[player], 0);
    }
}

/* How long the mover's clock ran, as the record states it or its instants give it. */
static int64_t measure(struct tally *tally, const struct stamp *stamp, size_t ply)
{
    const struct timeline *t = tally->timeline;
    int64_t from_ms = tally->at_ms;
    int64_t spent_ms = stamp->spent_ms;

    tally->at_ms = stamp->at_ms;
    if (from_ms == TIME_UNKNOWN) {
        /* With no instants, any of the player's leave may lie in this move. */
        if (UNLIKELY(t->leave_count) && spent_ms != TIME_UNKNOWN &&
            (ply <= 2 || tally->clock->sides[stamp->player].control.kind == CONTROL_PER_MOVE))
            tally->sides[stamp->player].slack_ms +=
                timeline_leave_ms(t, stamp->player, INT64_MIN, INT64_MAX);
        return spent_ms;
    }
    if (stamp->at_ms == TIME_UNKNOWN) {
        if (spent_ms == TIME_UNKNOWN)
            return TIME_UNKNOWN;
        tally->at_ms = from_ms + spent_ms;
    } else if (spent_ms != TIME_UNKNOWN && t->leave_count == 0) {
        return spent_ms;
    } else if (stamp->at_ms < from_ms) {
        if (ply > 1 && from_ms - stamp->at_ms > stamp->rounding_ms)
            note_mismatch(tally, (struct mismatch){MISMATCH_BACKWARDS, ply, stamp->player,
                                                   stamp->at_ms, from_ms});
        return ply > 1 && from_ms - stamp->at_ms <= stamp->rounding_ms ? 0 : TIME_UNKNOWN;
    }
    return tally->at_ms - from_ms - timeline_leave_ms(t, stamp->player, from_ms, tally->at_ms);
}

static void note_late(struct tally *tally, const struct step *step, int64_t allowed_ms)
{
    struct tally_side *side = &tally->sides[step->player];

    if (side->late_ply)
        return;
    side->late_ply = step->ply;
    if (step->reading_ms == TIME_UNKNOWN)
        side->late_if_refuted = (struct mismatch){MISMATCH_NOT_LATE, step->ply, step->player,
                                                  step->spent_ms, allowed_ms};
}

/* Presses the clock for a move that has no reading. */
static struct move_time charge(struct tally *tally, const struct step *step)
{
    const struct timeline *t = tally->timeline;
    const struct clock_side *clock = &tally->clock->sides[step->player];
    struct tally_side *side = &tally->sides[step->player];
    struct tally_side *other = &tally->sides[colour_other(step->player)];
    int64_t allowed_ms = clock_allowance_ms(tally->clock, step->player);
    int64_t spent_ms = MAX(step->spent_ms, 0);

    if (spent_ms > allowed_ms) {
        if (spent_ms - side->slack_ms > allowed_ms)
            note_late(tally, step, allowed_ms);
        side->slack_ms = MAX(side->slack_ms - (spent_ms - allowed_ms), 0);
        spent_ms = MAX(allowed_ms, 0);
    }
    /* A first move whose start nobody noted is free; any other without a time loses the count. */
    if (step->spent_ms == TIME_UNKNOWN && allowed_ms != INT64_MAX &&
        (step->ply > 1 || (t->stamps[0].at_ms == TIME_UNKNOWN &&
                           t->stamps[MIN(t->plies, 1)].spent_ms == TIME_UNKNOWN))) {
        side->is_known = false;
        if (clock->control.kind == CONTROL_HOURGLASS)
            *other = (struct tally_side){.slack_ms = MAX_DURATION_MS, .late_ply = other->late_ply};
    }
    clock_press(tally->clock, step->player, spent_ms);
    if (clock->control.kind == CONTROL_PER_MOVE) {
        side->is_known = true;
        side->slack_ms = 0;
    }
    if (clock->left_ms <= side->hidden_ms)
        side->hidden_ms = 0;
    return (struct move_time){step->spent_ms,
                              side->is_known ? clock->left_ms - side->hidden_ms : TIME_UNKNOWN};
}

/* Whether the reading at `ply` is higher than that player's one before, by half a period. */
static bool jumps_at(const struct tally *tally, size_t ply, int64_t period_ms)
{
    const struct stamp *stamps = tally->timeline->stamps;

    if (ply < 3 || ply > tally->timeline->plies || stamps[ply - 1].left_ms == TIME_UNKNOWN ||
        stamps[ply - 3].left_ms == TIME_UNKNOWN)
        return false;
    return (stamps[ply - 1].left_ms - stamps[ply - 3].left_ms) * tally->fit.scale > period_ms / 2;
}

/*
 * A display may show a new period late, or never. It has done so if it shows more than it could
 * without; a long think hides that, and then the move's time or the opponent's clock tells.
 */
static bool shows_period(const struct tally *tally, const struct step *step, int64_t drop_ms,
                         int64_t due_ms)
{
    const struct tally_side *side = &tally->sides[step->player];
    bool moves_first = step->player == tally->timeline->stamps[0].player;

    if (drop_ms + MAX(side->slack_ms, step->grain_ms) < side->hidden_ms)
        return true;
    if (due_ms == 0 || step->reading_ms < due_ms)
        return false;
    if (step->spent_ms != TIME_UNKNOWN)
        return step->spent_ms > drop_ms - side->hidden_ms / 2;
    return jumps_at(tally, moves_first ? step->ply + 1 : step->ply - 1, due_ms);
}

/* The time that a move took, if its reading is `drop_ms` below that of a move made at once. */
static int64_t spent_for_drop(const struct clock_side *after, int64_t drop_ms, int64_t lost_ms)
{
    const struct control *control = &after->control;

    if (control->bonus != BONUS_INCREMENT)
        return drop_ms > 0 ? drop_ms + control_bonus_ms(control, after->moves) : TIME_UNKNOWN;
    if (drop_ms <= 0 && (lost_ms > 0 || control->kind == CONTROL_PER_MOVE))
        return TIME_UNKNOWN;
    return MAX(drop_ms + lost_ms, 0);
}

/* Notes what a reading says against the move's stated time, before the clock is pressed. */
static void weigh(struct tally *tally, const struct step *step)
{
    const struct tally_side *side = &tally->sides[step->player];

    if (UNLIKELY(side->late_if_refuted.kind) && step->reading_ms > 0)
        note_mismatch(tally, side->late_if_refuted);
    if (step->spent_ms == TIME_UNKNOWN && step->reading_ms >= 0)
        return;

    int64_t allowed_ms = clock_allowance_ms(tally->clock, step->player);

    if (step->reading_ms < 0 && side->hidden_ms <= -step->reading_ms)
        note_late(tally, step, allowed_ms);
    if (step->spent_ms == TIME_UNKNOWN || step->spent_ms - side->slack_ms <= allowed_ms)
        return;
    if (step->reading_ms <= 0)
        note_late(tally, step, allowed_ms);
    else if (step->ply > 1 || tally->timeline->writer != WRITER_RELAY)
        note_mismatch(tally, (struct mismatch){MISMATCH_NOT_LATE, step->ply, step->player,
                                               step->spent_ms, allowed_ms});
}

/* Presses the clock for a move that has a reading, and sets it by that. */
static struct move_time observe(struct tally *tally, const struct step *step)
{
    struct clock_side *clock = &tally->clock->sides[step->player];
    struct tally_side *side = &tally->sides[step->player];
    const struct control *control = &clock->control;
    int64_t reading_ms = MAX(step->reading_ms, 0);
    int64_t due_ms = clock_period_due_ms(tally->clock, step->player);
    int64_t earned_ms = clock_increment_due_ms(tally->clock, step->player);
    int64_t before_ms = clock->left_ms;
    bool has_lid = control->capped || control->triple_block || control->kind == CONTROL_PER_MOVE;

    weigh(tally, step);
    clock->left_ms = MAX(before_ms, 1); /* so that a move made at once is in time */
    clock_press(tally->clock, step->player, 0);

    int64_t most_ms = control->kind == CONTROL_PER_MOVE ? MAX(before_ms, clock->left_ms)
                                                        : clock->left_ms - (before_ms == 0);
    int64_t drop_ms = most_ms - reading_ms;
    int64_t margin_ms = MAX(side->slack_ms, 2 * step->grain_ms);

    side->hidden_ms += due_ms;
    if (side->hidden_ms && shows_period(tally, step, drop_ms, due_ms))
        side->hidden_ms = 0;
    drop_ms -= side->hidden_ms;
    if (-drop_ms > (has_lid && most_ms >= control_base_ms(control) ? 0 : margin_ms))
        note_mismatch(tally, (struct mismatch){MISMATCH_TOO_HIGH, step->ply, step->player,
                                               reading_ms, most_ms});
    if (tally->clock->first_move == FIRST_MOVE_UNTIMED && tally->timeline->is_over &&
        step->ply == tally->timeline->plies)
        drop_ms -= earned_ms;

    int64_t lost_ms = has_lid ? MAX(before_ms + earned_ms + due_ms - most_ms, 0) : 0;
    int64_t shown_ms = side->is_known && drop_ms >= -margin_ms
                           ? spent_for_drop(clock, drop_ms, lost_ms)
                           : TIME_UNKNOWN;
    bool is_exact = step->spent_ms != TIME_UNKNOWN && side->slack_ms == 0 &&
                    (shown_ms == TIME_UNKNOWN ? drop_ms == 0 : shown_ms == step->spent_ms);
    bool is_refuted = shown_ms != TIME_UNKNOWN && reading_ms > 0 &&
                      step->spent_ms > shown_ms + earned_ms + margin_ms + RELAY_DRIFT_MS;

    clock->left_ms = reading_ms + side->hidden_ms;
    side->is_known = true;
    side->slack_ms = is_exact ? 0 : 2 * step->grain_ms;
    return (struct move_time){
        step->spent_ms == TIME_UNKNOWN || is_refuted ? shown_ms : step->spent_ms, reading_ms};
}

/* What a reading means beyond the mover's own clock. */
static void follow_reading(struct tally *tally, const struct step *step, int64_t sand_ms)
{
    struct clock_side *clocks = tally->clock->sides;
    enum colour other = colour_other(step->player);

    if (clocks[step->player].control.kind == CONTROL_PER_MOVE) {
        clocks[step->player].left_ms = control_base_ms(&clocks[step->player].control);
        tally->sides[step->player].slack_ms = 0;
    } else if (clocks[step->player].control.kind == CONTROL_HOURGLASS) {
        clocks[other].left_ms = MAX(sand_ms - clocks[step->player].left_ms, 0);
        tally->sides[other].slack_ms = tally->sides[step->player].slack_ms;
        tally->sides[other].is_known = true;
    }
}

static struct move_time make_move(struct tally *tally, const struct stamp *stamp, size_t ply)
{
    const struct clock_side *clocks = tally->clock->sides;
    const struct control *control = &clocks[stamp->player].control;
    struct step step = {
        .ply = ply,
        .player = stamp->player,
        .spent_ms = measure(tally, stamp, ply),
        .reading_ms = TIME_UNKNOWN,
        .grain_ms = stamp->grain_ms * tally->fit.scale,
    };

    if (stamp->left_ms != TIME_UNKNOWN && !tally->fit.ignore_readings)
        step.reading_ms = stamp->left_ms * tally->fit.scale;
    if (!control_runs(control))
        return (struct move_time){
            step.spent_ms, stamp->left_ms == TIME_UNKNOWN ? TIME_UNKNOWN : MAX(stamp->left_ms, 0)};
    if (UNLIKELY(stamp->rounding_ms)) {
        tally->sides[step.player].slack_ms += stamp->rounding_ms;
        if (control->kind == CONTROL_HOURGLASS)
            tally->sides[colour_other(step.player)].slack_ms += stamp->rounding_ms;
    }
    if (step.reading_ms == TIME_UNKNOWN && stamp->from_book) {
        clock_pass(tally->clock, step.player);
        return (struct move_time){
            0, tally->sides[step.player].is_known ? clocks[step.player].left_ms : TIME_UNKNOWN};
    }
    if (step.reading_ms == TIME_UNKNOWN)
        return charge(tally, &step);
    /* A clock that is back at its limit says nothing of the move. */
    if (control->kind == CONTROL_PER_MOVE && step.reading_ms == control_base_ms(control) &&
        step.spent_ms != TIME_UNKNOWN) {
        step.reading_ms = TIME_UNKNOWN;

        struct move_time time = charge(tally, &step);

        tally->sides[step.player].late_if_refuted.kind = MISMATCH_NONE;
        return time;
    }

    int64_t sand_ms = clocks[WHITE].left_ms + clocks[BLACK].left_ms;
    struct move_time time = observe(tally, &step);

    follow_reading(tally, &step, sand_ms);
    return time;
}

static void make_press(struct tally *tally, const struct press *press)
{
    const struct stamp stamp = {
        .spent_ms = TIME_UNKNOWN, .at_ms = press->at_ms, .player = press->player};
    struct step step = {press->ply + 1, press->player, measure(tally, &stamp, press->ply + 1), 0};
    int64_t allowed_ms = clock_allowance_ms(tally->clock, press->player);

    if (step.spent_ms == TIME_UNKNOWN || allowed_ms == INT64_MAX)
        return;
    if (step.spent_ms - tally->sides[press->player].slack_ms > allowed_ms)
        note_late(tally, &step, allowed_ms);
    clock_spend(tally->clock, press->player, MIN(step.spent_ms, MAX(allowed_ms, 0)));
}

/* Makes the presses that follow `made` half-moves. False if one of them is yet to come. */
static bool make_presses(struct tally *tally, size_t made, int64_t now_ms)
{
    const struct timeline *t = tally->timeline;

    for (; tally->presses < t->press_count && t->presses[tally->presses].ply == made;
         tally->presses++) {
        adjust(tally, t->presses[tally->presses].adjust_ms);
        if (t->presses[tally->presses].at_ms > now_ms)
            return false;
        make_press(tally, &t->presses[tally->presses]);
    }
    return true;
}

size_t tally_moves(struct tally *tally, int64_t now_ms, struct move_time *out)
{
    const struct timeline *t = tally->timeline;
    size_t made = 0;

    for (;; made++) {
        const struct stamp *stamp = &t->stamps[made];

        if (UNLIKELY(t->press_count) && !make_presses(tally, made, now_ms))
            return made;
        if (UNLIKELY(stamp->adjust_ms[WHITE] || stamp->adjust_ms[BLACK]))
            adjust(tally, stamp->adjust_ms);
        if (made == t->plies || stamp->at_ms > now_ms)
            return made;
        out[made] = make_move(tally, stamp, made + 1);
    }
}
