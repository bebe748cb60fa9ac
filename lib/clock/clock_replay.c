#include "lib/clock/clock_replay.h"

#include "lib/base/array.h"
#include "lib/clock/apply_reading.h"

void clock_replay_start(struct clock_replay *replay, struct clock *clock,
                        const struct timeline *timeline)
{
    *replay = (struct clock_replay){
        .clock = clock,
        .timeline = timeline,
        .inference = control_infer(clock, timeline),
        .at_ms = timeline->start_ms,
    };
    clock_start(clock);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct clock_side *side = &clock->sides[player];

        /* Only under a fixed time a move is a reading too high whenever it was taken. */
        if (side->control.kind == CONTROL_PER_MOVE &&
            timeline->unowned_reading_ms[player] > side->left_ms)
            clock_replay_note_mismatch(replay,
                                       (struct clock_mismatch){MISMATCH_TOO_HIGH, 0, player,
                                                               timeline->unowned_reading_ms[player],
                                                               side->left_ms});
        replay->sides[player].is_known = control_runs(&side->control);
        if (timeline->opening_ms[player] > 0 && !timeline->has_readings &&
            timeline->opening_ms[player] != control_base_ms(&side->control))
            side->left_ms = timeline->opening_ms[player];
        if (replay->inference.joins_midway) {
            side->moves = (int64_t)timeline->first_number - 1 +
                          (player == WHITE && timeline->stamps[0].player == BLACK);
            replay->sides[player] = (struct clock_replay_side){.slack_ms = MAX_DURATION_MS};
        }
    }
}

static void adjust(struct clock_replay *replay, const int64_t adjust_ms[COLOUR_COUNT])
{
    for (int player = 0; player < COLOUR_COUNT; player++) {
        int64_t *left_ms = &replay->clock->sides[player].left_ms;

        *left_ms = MAX(*left_ms + adjust_ms[player], 0);
    }
}

/* How long the mover's clock ran, as the record states it or its instants give it. */
static int64_t measure(struct clock_replay *replay, const struct recorded_times *stamp, size_t ply)
{
    const struct timeline *t = replay->timeline;
    int64_t from_ms = replay->at_ms;
    int64_t spent_ms = stamp->spent_ms;

    replay->at_ms = stamp->at_ms;
    if (from_ms == TIME_UNKNOWN) {
        if (UNLIKELY(t->leave_count) && spent_ms != TIME_UNKNOWN)
            replay->sides[stamp->player].undated_leave_ms =
                timeline_leave_ms(t, stamp->player, INT64_MIN, INT64_MAX);
        return spent_ms;
    }
    if (stamp->at_ms == TIME_UNKNOWN) {
        if (spent_ms == TIME_UNKNOWN)
            return TIME_UNKNOWN;
        replay->at_ms = from_ms + spent_ms;
    } else if (spent_ms != TIME_UNKNOWN && t->leave_count == 0) {
        return spent_ms;
    } else if (stamp->at_ms < from_ms) {
        if (ply > 1 && from_ms - stamp->at_ms > stamp->rounding_ms)
            clock_replay_note_mismatch(replay, (struct clock_mismatch){MISMATCH_BACKWARDS, ply,
                                                                       stamp->player, stamp->at_ms,
                                                                       from_ms});
        return ply > 1 && from_ms - stamp->at_ms <= stamp->rounding_ms ? 0 : TIME_UNKNOWN;
    }
    return replay->at_ms - from_ms - timeline_leave_ms(t, stamp->player, from_ms, replay->at_ms);
}

/* Where a record times its moves but nobody noted the start, the first move counts as free. */
static bool is_free_opening(const struct timeline *t, const struct timed_move *move)
{
    return move->ply == 1 &&
           (t->stamps[0].at_ms != TIME_UNKNOWN || t->stamps[1].spent_ms != TIME_UNKNOWN);
}

/* Presses the clock for a move that has no reading. */
static struct move_time charge(struct clock_replay *replay, const struct timed_move *move)
{
    const struct clock_side *clock = &replay->clock->sides[move->player];
    struct clock_replay_side *side = &replay->sides[move->player];
    struct clock_replay_side *other = &replay->sides[colour_other(move->player)];
    int64_t allowed_ms = clock_allowance_ms(replay->clock, move->player);
    int64_t spent_ms = MAX(move->spent_ms, 0);

    if (spent_ms > allowed_ms) {
        if (clock_replay_is_late(side, spent_ms, allowed_ms))
            clock_replay_note_late(replay, move, allowed_ms);
        else if (side->undated_leave_ms && !side->late_ply && !other->late_ply)
            clock_replay_note_mismatch(replay,
                                       (struct clock_mismatch){MISMATCH_ON_LEAVE, move->ply,
                                                               move->player, spent_ms, allowed_ms});
        side->slack_ms = MAX(side->slack_ms - (spent_ms - allowed_ms), 0);
        spent_ms = MAX(allowed_ms, 0);
    }
    if (move->spent_ms == TIME_UNKNOWN && allowed_ms != INT64_MAX) {
        side->is_known &= is_free_opening(replay->timeline, move);
        if (clock->control.kind == CONTROL_HOURGLASS) {
            other->slack_ms = MAX_DURATION_MS;
            other->is_known &= side->is_known;
        }
    }
    side->unread_period_ms += clock_period_due_ms(replay->clock, move->player);
    clock_complete(replay->clock, move->player, spent_ms);
    if (clock->control.kind == CONTROL_PER_MOVE) {
        side->is_known = true;
        side->slack_ms = 0;
    }
    if (clock->left_ms <= side->hidden_ms)
        side->hidden_ms = 0;
    if (clock->left_ms <= side->unread_period_ms)
        side->unread_period_ms = 0;
    return (struct move_time){move->spent_ms,
                              side->is_known ? clock->left_ms - side->hidden_ms : TIME_UNKNOWN};
}

static struct move_time make_move(struct clock_replay *replay, const struct recorded_times *stamp,
                                  size_t ply)
{
    const struct clock_side *clocks = replay->clock->sides;
    const struct control *control = &clocks[stamp->player].control;
    struct timed_move move = {
        .ply = ply,
        .player = stamp->player,
        .spent_ms = measure(replay, stamp, ply),
        .reading_ms = TIME_UNKNOWN,
        .precision_ms = stamp->precision_ms * replay->inference.scale,
    };

    if (stamp->left_ms != TIME_UNKNOWN && !replay->inference.ignore_readings)
        move.reading_ms = stamp->left_ms * replay->inference.scale;
    if (!control_runs(control))
        return (struct move_time){
            move.spent_ms, stamp->left_ms == TIME_UNKNOWN ? TIME_UNKNOWN : MAX(stamp->left_ms, 0)};
    if (UNLIKELY(stamp->rounding_ms)) {
        replay->sides[move.player].slack_ms += stamp->rounding_ms;
        if (control->kind == CONTROL_HOURGLASS)
            replay->sides[colour_other(move.player)].slack_ms += stamp->rounding_ms;
    }
    if (move.reading_ms == TIME_UNKNOWN && stamp->from_book) {
        clock_pass(replay->clock, move.player);
        return (struct move_time){
            0, replay->sides[move.player].is_known ? clocks[move.player].left_ms : TIME_UNKNOWN};
    }
    if (move.reading_ms == TIME_UNKNOWN)
        return charge(replay, &move);
    /* A clock that is back at its limit says nothing of the move. */
    if (control->kind == CONTROL_PER_MOVE && move.reading_ms == control_base_ms(control) &&
        move.spent_ms != TIME_UNKNOWN) {
        move.reading_ms = TIME_UNKNOWN;

        struct move_time time = charge(replay, &move);

        replay->sides[move.player].late_if_refuted.kind = MISMATCH_NONE;
        return time;
    }
    return clock_replay_apply_reading(replay, &move);
}

static void make_press(struct clock_replay *replay, const struct press *press)
{
    const struct recorded_times stamp = {
        .spent_ms = TIME_UNKNOWN, .at_ms = press->at_ms, .player = press->player};
    struct timed_move move = {press->ply + 1, press->player,
                              measure(replay, &stamp, press->ply + 1), 0};
    int64_t allowed_ms = clock_allowance_ms(replay->clock, press->player);

    if (move.spent_ms == TIME_UNKNOWN || allowed_ms == INT64_MAX)
        return;
    if (clock_replay_is_late(&replay->sides[press->player], move.spent_ms, allowed_ms))
        clock_replay_note_late(replay, &move, allowed_ms);
    clock_spend(replay->clock, press->player, MIN(move.spent_ms, MAX(allowed_ms, 0)));
}

/* Makes the presses that follow `made` half-moves. False if one of them is yet to come. */
static bool make_presses(struct clock_replay *replay, size_t made, int64_t now_ms,
                         struct press_time *out)
{
    const struct timeline *t = replay->timeline;
    const struct clock_side *clocks = replay->clock->sides;

    for (; replay->presses < t->press_count && t->presses[replay->presses].ply == made;
         replay->presses++) {
        const struct press *press = &t->presses[replay->presses];
        const int64_t before_ms[] = {clocks[WHITE].left_ms, clocks[BLACK].left_ms};

        adjust(replay, press->adjust_ms);
        if (press->at_ms > now_ms)
            return false;
        make_press(replay, press);
        for (int player = 0; player < COLOUR_COUNT; player++)
            out[replay->presses].change_ms[player] =
                replay->sides[press->player].late_ply == made + 1
                    ? press->adjust_ms[player]
                    : clocks[player].left_ms - before_ms[player];
    }
    return true;
}

/*
 * The short way for nearly every move of a server's records: under a plain control, a reading and
 * no other time, with nothing to explain. It does what make_move() would, or nothing.
 */
static inline bool make_usual_move(struct clock_replay *replay, const struct recorded_times *stamp,
                                   struct move_time *out)
{
    struct clock_side *clock = &replay->clock->sides[stamp->player];
    struct clock_replay_side *side = &replay->sides[stamp->player];

    if (stamp->left_ms <= 0 || stamp->spent_ms != TIME_UNKNOWN || stamp->at_ms != TIME_UNKNOWN ||
        clock->moves == 0 || !side->is_known || side->late_ply)
        return false;

    int64_t spent_ms = clock->left_ms + clock->control.periods[0].bonus_ms - stamp->left_ms;

    if (spent_ms < 0)
        return false;
    clock->left_ms = stamp->left_ms;
    clock->moves++;
    side->slack_ms = 2 * stamp->precision_ms;
    side->unproven_ms = 0;
    replay->at_ms = TIME_UNKNOWN;
    *out = (struct move_time){spent_ms, stamp->left_ms};
    return true;
}

size_t clock_replay_moves(struct clock_replay *replay, int64_t now_ms, struct move_time *out,
                          struct press_time *presses)
{
    const struct timeline *t = replay->timeline;
    const struct clock_side *clocks = replay->clock->sides;
    bool is_plain = replay->inference.scale == 1 && control_is_plain(&clocks[WHITE].control) &&
                    control_is_plain(&clocks[BLACK].control);

    for (size_t made = 0;; made++) {
        const struct recorded_times *stamp = &t->stamps[made];

        if (UNLIKELY(t->press_count) && !make_presses(replay, made, now_ms, presses))
            return made;
        if (UNLIKELY(stamp->adjust_ms[WHITE] || stamp->adjust_ms[BLACK]))
            adjust(replay, stamp->adjust_ms);
        if (made == t->plies || stamp->at_ms > now_ms)
            return made;
        /* The last move may have earned no increment. */
        if (!is_plain || made + 1 == t->plies || !make_usual_move(replay, stamp, &out[made]))
            out[made] = make_move(replay, stamp, made + 1);
    }
}
