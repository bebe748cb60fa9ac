#include "lib/clock/clock_audit.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/clock/clock_replay.h"
#include "lib/clock/unit_doubt.h"

MESSAGE(MSG_READING_TOO_HIGH,
        "{player}'s clock shows {found}, but the control allows at most {most}");
MESSAGE(MSG_LATE_BUT_TIME_LEFT,
        "{player} is said to take {spent} with {left} left, but the clock shows time afterwards");
MESSAGE(MSG_LATE_UNLESS_ON_LEAVE, "{player} takes {spent} with {left} left, but without "
                                  "[%timestamp] that may have been on leave");
MESSAGE(MSG_STAMPED_BACKWARDS,
        "{player}'s move is stamped {instant}, before the one that it answers ({earlier})");
MESSAGE(MSG_DAILY_READINGS_IGNORED,
        "the clock readings of this daily game are not the time left, and are ignored");
MESSAGE(MSG_LATE_BUT_LET_PASS,
        "{player} takes {spent} with {left} left, but the match manager let play go on, so that "
        "is no flag fall");
MESSAGE(MSG_LATE_BY_BOARD_TIMING,
        "the move is late by the board's timing, but no clock reading bears that out");

static void note_start(struct clock_audit *audit, const struct clock *started)
{
    for (int player = 0; player < COLOUR_COUNT; player++) {
        const struct clock_side *side = &started->sides[player];

        audit->start_ms[player] = control_runs(&side->control) ? side->left_ms : TIME_UNKNOWN;
    }
}

static void report_mismatch(const struct clock_mismatch *mismatch, const struct sink *sink)
{
    /* Each takes the player, the time that was found and the most that was allowed. */
    static const struct message_code *const messages[] = {
        [MISMATCH_TOO_HIGH] = MSG_READING_TOO_HIGH,
        [MISMATCH_NOT_LATE] = MSG_LATE_BUT_TIME_LEFT,
        [MISMATCH_ON_LEAVE] = MSG_LATE_UNLESS_ON_LEAVE,
        [MISMATCH_BACKWARDS] = MSG_STAMPED_BACKWARDS,
        [MISMATCH_LET_PASS] = MSG_LATE_BUT_LET_PASS,
    };
    void (*write)(int64_t, struct buffer *) =
        mismatch->kind == MISMATCH_BACKWARDS ? instant_write : clock_display_write;
    struct buffer found = {0};
    struct buffer most = {0};
    struct message text;

    write(mismatch->found_ms, &found);
    write(mismatch->most_ms, &most);
    message_set(&text, messages[mismatch->kind], colour_word(mismatch->player), &found, &most);
    if (mismatch->kind != MISMATCH_LET_PASS)
        message_set(&text, MSG_NO_FLAG_RULED, &text);
    sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH,
                (struct place){.ply = mismatch->ply}, &text);
    buffer_free(&found);
    buffer_free(&most);
}

static struct flag_fall first_late(const struct clock_replay *replay)
{
    size_t white = replay->sides[WHITE].late_ply;
    size_t black = replay->sides[BLACK].late_ply;

    if (black && (!white || black < white))
        return (struct flag_fall){black, BLACK};
    return (struct flag_fall){white, WHITE};
}

/* Whether the times may decide a flag fall. If they may not, a warning says why. */
static bool is_conclusive(const struct clock_audit *audit, const struct clock_replay *replay,
                          const struct sink *sink)
{
    const struct timeline *t = replay->timeline;
    const struct clock_side *sides = audit->clock.sides;
    struct flag_fall late = first_late(replay);

    if (replay->mismatch.kind != MISMATCH_NONE) {
        if (sink)
            report_mismatch(&replay->mismatch, sink);
        return false;
    }
    if (replay->inference.ignore_readings) {
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, (struct place){.ply = 1},
                    MSG_DAILY_READINGS_IGNORED);
        return false;
    }
    if (replay->let_pass.kind != MISMATCH_NONE) {
        if (sink)
            report_mismatch(&replay->let_pass, sink);
        if (!late.ply)
            return false;
    }
    if (late.ply && t->writer == WRITER_RELAY && t->has_result &&
        t->stamps[late.ply - 1].left_ms == TIME_UNKNOWN) {
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, (struct place){.ply = late.ply},
                    MSG_NO_FLAG_RULED, MSG_LATE_BY_BOARD_TIMING);
        return false;
    }
    for (int player = 0; player < COLOUR_COUNT; player++) {
        if (sides[player].control.kind == CONTROL_UNKNOWN || sides[player].control.guess)
            return false;
    }
    return !t->is_doubtful;
}

/* Runs the clock of the player to move up to `now_ms`. True if that player is late. */
static bool run_until(struct clock_audit *audit, const struct clock_replay *replay, int64_t now_ms)
{
    const struct timeline *t = replay->timeline;
    bool awaits_press =
        replay->presses < t->press_count && t->presses[replay->presses].ply == audit->move_count;
    enum colour player =
        awaits_press ? t->presses[replay->presses].player : t->stamps[audit->move_count].player;
    int64_t since_ms = replay->at_ms;
    int64_t rounding_ms = t->stamps[audit->move_count].rounding_ms;

    if (audit->move_count == t->plies && t->since_ms != TIME_UNKNOWN && t->since_ms >= since_ms) {
        since_ms = t->since_ms;
        if (t->latest_ms != TIME_UNKNOWN)
            audit->clock.sides[player].left_ms = t->latest_ms + replay->sides[player].hidden_ms;
    }
    if (since_ms == TIME_UNKNOWN || !control_runs(&audit->clock.sides[player].control))
        return false;

    int64_t allowed_ms = clock_allowance_ms(&audit->clock, player);
    int64_t spent_ms = MAX(now_ms - since_ms, 0) - timeline_leave_ms(t, player, since_ms, now_ms);

    audit->running = (struct running_clock){
        .known = true,
        .player = player,
        .spent_ms = spent_ms,
        .left_ms = clock_shows_ms(&audit->clock, player, spent_ms),
        .deadline_ms = allowed_ms == INT64_MAX ? TIME_UNKNOWN
                                               : timeline_after(t, player, since_ms, allowed_ms),
    };
    return clock_replay_is_late(&replay->sides[player], spent_ms - rounding_ms, allowed_ms);
}

/* What presses did to the player's clock, from after the half-move `from` to after `to`. */
static int64_t pressed_ms(const struct clock_audit *audit, const struct timeline *t,
                          enum colour player, size_t from, size_t to)
{
    int64_t change_ms = 0;

    for (size_t i = 0; i < audit->press_count; i++)
        if (t->presses[i].ply >= from && t->presses[i].ply <= to)
            change_ms += audit->presses[i].change_ms[player];
    return change_ms;
}

/* What the player's clock showed after `made` half-moves. */
static int64_t left_after(const struct clock_audit *audit, const struct timeline *t,
                          enum colour player, size_t made)
{
    int64_t added_ms = t->stamps[made].adjust_ms[player];
    int64_t left_ms = audit->start_ms[player];
    size_t untimed = 0, last = made;
    bool shares_sand = audit->clock.sides[WHITE].control.kind == CONTROL_HOURGLASS &&
                       audit->clock.sides[BLACK].control.kind == CONTROL_HOURGLASS;

    for (; made > 0; made--) {
        const struct recorded_times *stamp = &t->stamps[made - 1];

        if (stamp->player == player && audit->moves[made - 1].left_ms != TIME_UNKNOWN) {
            left_ms = audit->moves[made - 1].left_ms;
            untimed = stamp->left_ms != TIME_UNKNOWN ? 0 : untimed;
            break;
        }
        if (shares_sand && stamp->player != player) {
            if (audit->moves[made - 1].spent_ms == TIME_UNKNOWN)
                return TIME_UNKNOWN;
            added_ms += audit->moves[made - 1].spent_ms;
        }
        untimed += stamp->player == player;
        added_ms += stamp->adjust_ms[player];
    }
    /* Records often lack the last move's time; with more missing, only a reading is worth giving.
     */
    if (left_ms == TIME_UNKNOWN || untimed > (made > 0 ? 1 : 0))
        return TIME_UNKNOWN;
    return MAX(left_ms + added_ms + pressed_ms(audit, t, player, made, last), 0);
}

void clock_audit_stop(struct clock_audit *audit, const struct timeline *timeline, size_t ply)
{
    size_t made = MIN(ply - 1, audit->move_count);

    if (!timeline->stamps)
        return;
    for (enum colour player = WHITE; player <= BLACK; player++)
        audit->left_ms[player] = left_after(audit, timeline, player, made);
    for (size_t i = made; i < audit->move_count; i++) {
        if (timeline->stamps[i].left_ms == TIME_UNKNOWN)
            audit->moves[i].left_ms = TIME_UNKNOWN;
    }
    if (ply == audit->flag.ply && made < audit->move_count)
        audit->moves[made].left_ms = 0;
}

/* Fills the audit and *replay under `clock`. */
static void run_moves(struct clock_audit *audit, const struct clock *clock,
                      const struct timeline *t, int64_t now_ms, struct clock_replay *replay,
                      const struct sink *sink)
{
    audit->clock = *clock;
    clock_replay_start(replay, &audit->clock, t);
    if (!replay->inference.joins_midway)
        note_start(audit, &audit->clock);
    audit->move_count = clock_replay_moves(replay, now_ms == TIME_UNKNOWN ? INT64_MAX : now_ms,
                                           audit->moves, audit->presses);
    audit->press_count = replay->presses;
    audit->conclusive = is_conclusive(audit, replay, sink);
    audit->flag = audit->conclusive ? first_late(replay) : (struct flag_fall){0};
    audit->running = (struct running_clock){.deadline_ms = TIME_UNKNOWN};
    if (now_ms != TIME_UNKNOWN && !audit->flag.ply &&
        !(t->is_over && audit->move_count == t->plies) && run_until(audit, replay, now_ms) &&
        audit->conclusive)
        audit->flag = (struct flag_fall){audit->move_count + 1, audit->running.player};
}

/*
 * Withdraws the audit's flag fall if a longer unit has that move in time, and leaves the clocks as
 * they run in the shortest such unit. A move that is late in every unit stays late.
 */
static void try_longer_units(struct clock_audit *audit, const struct clock *given,
                             const struct timeline *t, int64_t now_ms, const struct sink *sink)
{
    const struct flag_fall flag = audit->flag;
    const int64_t longest_ms = unit_longest_move_ms(audit);
    struct clock_replay replay;

    for (enum longer_unit unit = 0; unit < LONGER_UNIT_COUNT; unit++) {
        struct clock meant = *given;

        if (!unit_apply(unit, longest_ms, &meant))
            continue;
        run_moves(audit, &meant, t, now_ms, &replay, NULL);
        if (audit->flag.ply == flag.ply)
            continue;
        unit_report_doubt(unit, given, &meant, flag, sink);
        audit->flag = (struct flag_fall){0};
        audit->conclusive = false;
        return;
    }
    run_moves(audit, given, t, now_ms, &replay, NULL);
}

static void run_times(struct clock_audit *audit, const struct clock *given,
                      const struct timeline *t, int64_t now_ms, const struct sink *sink)
{
    struct clock_replay replay;

    run_moves(audit, given, t, now_ms, &replay, sink);
    if (audit->flag.ply && unit_is_in_doubt(audit, &replay))
        try_longer_units(audit, given, t, now_ms, sink);
    clock_audit_stop(audit, t, audit->flag.ply ? audit->flag.ply : audit->move_count + 1);
}

bool clock_audit_run(struct clock_audit *audit, const struct clock *clock,
                     const struct timeline *timeline, int64_t now_ms, const struct sink *sink)
{
    audit->clock = *clock;
    audit->flag = (struct flag_fall){0};
    audit->conclusive = false;
    audit->running = (struct running_clock){.deadline_ms = TIME_UNKNOWN};
    audit->move_count = audit->press_count = 0;
    for (int player = 0; player < COLOUR_COUNT; player++)
        audit->start_ms[player] = audit->left_ms[player] = TIME_UNKNOWN;
    if (timeline->stamps) {
        if (!ARRAY_RESERVE(audit->moves, audit->capacity, timeline->plies + 1) ||
            (timeline->press_count &&
             !ARRAY_RESERVE(audit->presses, audit->press_capacity, timeline->press_count)))
            return false;
        run_times(audit, clock, timeline, now_ms, sink);
        return true;
    }
    clock_start(&audit->clock);
    note_start(audit, &audit->clock);
    if (timeline->plies == 0 && !timeline->has_result)
        memcpy(audit->left_ms, audit->start_ms, sizeof(audit->left_ms));
    return true;
}

void clock_audit_free(struct clock_audit *audit)
{
    free(audit->moves);
    free(audit->presses);
    *audit = (struct clock_audit){0};
}
