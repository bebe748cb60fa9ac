/*
 * Takes a clock through a game's times, one move at a time. Whatever is not known is counted in
 * the player's favour, so a move is late only if it is late on every reading of the evidence.
 */
#ifndef LIB_CLOCK_CLOCK_REPLAY_H
#define LIB_CLOCK_CLOCK_REPLAY_H

#include "lib/clock/clock_audit.h"
#include "lib/clock/control_inference.h"

enum mismatch_kind {
    MISMATCH_NONE,
    MISMATCH_TOO_HIGH,  /* a reading above what the control allows */
    MISMATCH_NOT_LATE,  /* a move seems late, but the clock shows time afterwards */
    MISMATCH_ON_LEAVE,  /* a move is late, unless leave lies in it */
    MISMATCH_BACKWARDS, /* a move is stamped before the one that it answers */
    MISMATCH_LET_PASS,  /* a move is late, but the match manager let play go on */
};

/* The first time that the control cannot explain. */
struct clock_mismatch {
    enum mismatch_kind kind;
    size_t ply;
    enum colour player;
    int64_t found_ms;
    int64_t most_ms;
};

struct clock_replay_side {
    int64_t slack_ms;         /* how much more the clock may hold than we reckon */
    int64_t hidden_ms;        /* a period's time that is the player's, but not yet on the display */
    int64_t unread_period_ms; /* that of a period that came with no reading, and may be hidden */
    int64_t undated_leave_ms; /* leave that may lie in any move, for want of instants */
    int64_t unproven_ms;      /* what a reading of zero took, beyond the stated times */
    bool is_known;            /* no move's time is missing since the last reading */
    size_t late_ply;          /* the first move that is late, or 0 */
    struct clock_mismatch late_if_refuted; /* if it has no reading, and a later one shows time */
};

struct clock_replay {
    struct clock *clock;
    const struct timeline *timeline;
    struct control_inference inference;
    struct clock_replay_side sides[COLOUR_COUNT];
    int64_t at_ms;  /* when the last move was made, or TIME_UNKNOWN */
    size_t presses; /* of the timeline's, those that have been made */
    struct clock_mismatch mismatch;
    struct clock_mismatch let_pass; /* the first; it casts no doubt on the other times */
};

/* A half-move, with its times as the replay takes them. */
struct timed_move {
    size_t ply;
    enum colour player;
    int64_t spent_ms; /* these two may be TIME_UNKNOWN */
    int64_t reading_ms;
    int64_t precision_ms;
};

/* Whether a move that took that long is late, however the doubts fall. */
static inline bool clock_replay_is_late(const struct clock_replay_side *side, int64_t spent_ms,
                                        int64_t allowed_ms)
{
    return spent_ms != TIME_UNKNOWN &&
           spent_ms - side->slack_ms - side->undated_leave_ms - side->unproven_ms > allowed_ms;
}

static inline void clock_replay_note_mismatch(struct clock_replay *replay,
                                              struct clock_mismatch mismatch)
{
    if (replay->mismatch.kind == MISMATCH_NONE)
        replay->mismatch = mismatch;
}

static inline void clock_replay_note_late(struct clock_replay *replay,
                                          const struct timed_move *move, int64_t allowed_ms)
{
    struct clock_replay_side *side = &replay->sides[move->player];
    const struct timeline *t = replay->timeline;

    if (side->late_ply)
        return;
    if (t->has_match_manager && (move->ply < t->plies || t->last_move_stood)) {
        if (replay->let_pass.kind == MISMATCH_NONE)
            replay->let_pass = (struct clock_mismatch){
                MISMATCH_LET_PASS, move->ply, move->player,
                move->spent_ms == TIME_UNKNOWN ? allowed_ms - move->reading_ms : move->spent_ms,
                allowed_ms};
        return;
    }
    side->late_ply = move->ply;
    if (move->reading_ms == TIME_UNKNOWN)
        side->late_if_refuted = (struct clock_mismatch){MISMATCH_NOT_LATE, move->ply, move->player,
                                                        move->spent_ms, allowed_ms};
}

/* Fits the clock to the timeline, which has stamps, and starts it. Borrows both. */
void clock_replay_start(struct clock_replay *replay, struct clock *clock,
                        const struct timeline *timeline);

/*
 * Makes the moves and the presses, and fills a row of `out` or `presses` for each. Stops at the
 * first one stamped after `now_ms`, and returns how many moves were made.
 */
size_t clock_replay_moves(struct clock_replay *replay, int64_t now_ms, struct move_time *out,
                          struct press_time *presses);

#endif
