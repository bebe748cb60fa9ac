#include "lib/clock/apply_reading.h"

#include "lib/base/array.h"

/* By how much a board's move times and its clock's readings differ, when all is well. */
#define RELAY_DRIFT_MS (3 * SECOND_MS)

/* What the control allows for a move that is made at once. */
struct reading_bounds {
    int64_t allowed_ms; /* the longest that the move may take */
    int64_t most_ms;    /* the highest reading afterwards */
    int64_t earned_ms;  /* its increment */
    int64_t due_ms;     /* the time of a period that it opens */
    int64_t lost_ms;    /* what a cap takes of those two */
    bool is_full;       /* no reading can be higher, however it is rounded */
};

static struct reading_bounds press_at_once(struct clock *clock, enum colour player)
{
    struct clock_side *side = &clock->sides[player];
    const struct control *control = &side->control;
    int64_t before_ms = side->left_ms;
    struct reading_bounds bounds = {
        .allowed_ms = clock_allowance_ms(clock, player),
        .earned_ms = clock_increment_due_ms(clock, player),
        .due_ms = clock_period_due_ms(clock, player),
    };

    clock_complete(clock, player, 0);
    bounds.most_ms =
        control->kind == CONTROL_PER_MOVE ? MAX(before_ms, side->left_ms) : side->left_ms;
    if (control->capped || control->triple_block || control->kind == CONTROL_PER_MOVE) {
        bounds.lost_ms = MAX(before_ms + bounds.earned_ms + bounds.due_ms - bounds.most_ms, 0);
        bounds.is_full = bounds.most_ms >= control_base_ms(control);
    }
    return bounds;
}

/* Whether the reading at `ply` is higher than that player's one before, by half a period. */
static bool jumps_at(const struct clock_replay *replay, size_t ply, int64_t period_ms)
{
    const struct recorded_times *stamps = replay->timeline->stamps;

    if (ply < 3 || ply > replay->timeline->plies || stamps[ply - 1].left_ms == TIME_UNKNOWN ||
        stamps[ply - 3].left_ms == TIME_UNKNOWN)
        return false;
    return (stamps[ply - 1].left_ms - stamps[ply - 3].left_ms) * replay->inference.scale >
           period_ms / 2;
}

/*
 * A display may show a new period late, or never. It has done so if it shows more than it could
 * without; a long think hides that, and then the move's time or the opponent's clock tells.
 */
static bool shows_period(const struct clock_replay *replay, const struct timed_move *move,
                         int64_t drop_ms, int64_t due_ms)
{
    const struct clock_replay_side *side = &replay->sides[move->player];
    bool moves_first = move->player == replay->timeline->stamps[0].player;

    if (drop_ms + MAX(side->slack_ms, move->precision_ms) < side->hidden_ms)
        return true;
    if (due_ms == 0 || move->reading_ms < due_ms)
        return false;
    if (move->spent_ms != TIME_UNKNOWN)
        return move->spent_ms > drop_ms - side->hidden_ms / 2;
    return jumps_at(replay, moves_first ? move->ply + 1 : move->ply - 1, due_ms);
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

/* A move is late if its reading is below zero, or is zero and its stated time too long. */
static void weigh_lateness(struct clock_replay *replay, const struct timed_move *move,
                           int64_t allowed_ms)
{
    const struct clock_replay_side *side = &replay->sides[move->player];
    bool seems_late = clock_replay_is_late(side, move->spent_ms, allowed_ms);

    if (move->reading_ms <= 0) {
        if (seems_late || move->reading_ms + side->hidden_ms < 0)
            clock_replay_note_late(replay, move, allowed_ms);
    } else if (side->late_if_refuted.kind != MISMATCH_NONE) {
        clock_replay_note_mismatch(replay, side->late_if_refuted);
    } else if (seems_late && (move->ply > 1 || replay->timeline->writer != WRITER_RELAY)) {
        /* A relay times the first move from when the board was set up. */
        clock_replay_note_mismatch(replay, (struct clock_mismatch){MISMATCH_NOT_LATE, move->ply,
                                                                   move->player, move->spent_ms,
                                                                   allowed_ms});
    }
}

static void set_clocks(struct clock_replay *replay, const struct timed_move *move, bool is_exact)
{
    struct clock_side *clock = &replay->clock->sides[move->player];
    struct clock_replay_side *side = &replay->sides[move->player];
    int64_t left_ms = MAX(move->reading_ms, 0) + side->hidden_ms;
    enum colour other = colour_other(move->player);

    side->is_known = true;
    side->slack_ms = is_exact ? 0 : 2 * move->precision_ms;
    if (clock->control.kind == CONTROL_PER_MOVE) {
        side->slack_ms = 0;
        return;
    }
    if (clock->control.kind == CONTROL_HOURGLASS) {
        int64_t *other_ms = &replay->clock->sides[other].left_ms;

        *other_ms = MAX(*other_ms + clock->left_ms - left_ms, 0);
        replay->sides[other].slack_ms = side->slack_ms;
        replay->sides[other].is_known = true;
    }
    clock->left_ms = left_ms;
}

/* A move that ends the game on the board earns nothing where the first move is not timed. */
static bool earns_nothing(const struct clock_replay *replay, const struct timed_move *move)
{
    return move->ply == replay->timeline->plies && replay->timeline->is_over &&
           replay->clock->first_move == FIRST_MOVE_UNTIMED;
}

struct move_time clock_replay_apply_reading(struct clock_replay *replay,
                                            const struct timed_move *move)
{
    struct clock_replay_side *side = &replay->sides[move->player];
    struct reading_bounds bounds = press_at_once(replay->clock, move->player);
    int64_t reading_ms = MAX(move->reading_ms, 0);
    int64_t drop_ms = bounds.most_ms - reading_ms;
    int64_t margin_ms = MAX(side->slack_ms, 2 * move->precision_ms);
    int64_t shown_ms = TIME_UNKNOWN;

    if (-drop_ms > (bounds.is_full ? 0 : margin_ms))
        clock_replay_note_mismatch(replay, (struct clock_mismatch){MISMATCH_TOO_HIGH, move->ply,
                                                                   move->player, reading_ms,
                                                                   bounds.most_ms});
    weigh_lateness(replay, move, bounds.allowed_ms);
    bounds.due_ms += side->unread_period_ms;
    side->unread_period_ms = 0;
    side->hidden_ms += bounds.due_ms;
    if (side->hidden_ms && shows_period(replay, move, drop_ms, bounds.due_ms))
        side->hidden_ms = 0;
    drop_ms -= side->hidden_ms + (earns_nothing(replay, move) ? bounds.earned_ms : 0);
    /* A feed that has lost its clock shows zero, which must not make the next move late. */
    if (reading_ms > 0 || replay->clock->sides[move->player].control.kind == CONTROL_PER_MOVE)
        side->unproven_ms = 0;
    else
        side->unproven_ms = MAX(side->unproven_ms + drop_ms - MAX(move->spent_ms, 0), 0);
    if (side->is_known && drop_ms >= -margin_ms)
        shown_ms = spent_for_drop(&replay->clock->sides[move->player], drop_ms, bounds.lost_ms);
    if (move->spent_ms == TIME_UNKNOWN) {
        set_clocks(replay, move, false);
        return (struct move_time){shown_ms, reading_ms};
    }

    bool agrees = shown_ms == TIME_UNKNOWN ? drop_ms == 0 : shown_ms == move->spent_ms;
    bool is_refuted = shown_ms != TIME_UNKNOWN && reading_ms > 0 &&
                      move->spent_ms > shown_ms + bounds.earned_ms + margin_ms + RELAY_DRIFT_MS;

    set_clocks(replay, move, agrees && side->slack_ms == 0);
    return (struct move_time){is_refuted ? shown_ms : move->spent_ms, reading_ms};
}
