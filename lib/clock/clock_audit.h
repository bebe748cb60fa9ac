/* Runs both clocks over a game's times, and finds the flag fall. */
#ifndef LIB_CLOCK_CLOCK_AUDIT_H
#define LIB_CLOCK_CLOCK_AUDIT_H

#include "lib/clock/clock.h"
#include "lib/clock/timeline.h"

/* Wraps each warning about times that are too doubtful to decide a flag fall. */
MESSAGE(MSG_NO_FLAG_RULED, "{doubt}; no flag is ruled from the times");

struct flag_fall {
    size_t ply; /* the half-move not made in time, from 1; 0 if no flag fell */
    enum colour player;
    bool both; /* both are down, and nobody knows which fell first */
};

/* As tables and the FlagFall tag spell it. */
static inline const char *flag_side_name(struct flag_fall flag)
{
    return flag.both ? "both" : colour_name(flag.player);
}

/* Either may be TIME_UNKNOWN. */
struct move_time {
    int64_t spent_ms;
    int64_t left_ms; /* the mover's, afterwards */
};

/* What a press, with the corrections before it, did to each clock. */
struct press_time {
    int64_t change_ms[COLOUR_COUNT];
};

/* The clock that runs, as of some moment. */
struct running_clock {
    bool known;
    enum colour player;
    int64_t spent_ms;    /* on this move so far, without leave; for clock_press() */
    int64_t left_ms;     /* what the clock shows */
    int64_t deadline_ms; /* the last instant that is in time; TIME_UNKNOWN if there is none */
};

/* All zeros is ready for clock_audit_run(), which keeps the memory of the game before. */
struct clock_audit {
    struct clock clock; /* after the last move, under the controls as they were understood */
    int64_t start_ms[COLOUR_COUNT]; /* these two may be TIME_UNKNOWN */
    int64_t left_ms[COLOUR_COUNT];  /* after the last move made in time */
    struct flag_fall flag;          /* only one that the times prove */
    bool conclusive;                /* the control is sure, and explains every reading */
    struct running_clock running;
    struct move_time *moves; /* from the first half-move; see clock_audit_move() */
    size_t move_count;
    size_t capacity;
    struct press_time *presses; /* the timeline's, as far as they have been made */
    size_t press_count;
    size_t press_capacity;
};

/*
 * `clock` holds the controls and rules, and has not been started. With `now_ms` other than
 * TIME_UNKNOWN the game is in progress at that instant. Readings that the control cannot explain
 * give one warning. False when out of memory.
 */
bool clock_audit_run(struct clock_audit *audit, const struct clock *clock,
                     const struct timeline *timeline, int64_t now_ms, const struct sink *sink);

/* Sets `left_ms`, and the moves' from there on, as for a game that ended before the move `ply`. */
void clock_audit_stop(struct clock_audit *audit, const struct timeline *timeline, size_t ply);

/* The times of the half-move `ply`, from 1. */
static inline struct move_time clock_audit_move(const struct clock_audit *audit, size_t ply)
{
    if (ply > audit->move_count)
        return (struct move_time){TIME_UNKNOWN, TIME_UNKNOWN};
    return audit->moves[ply - 1];
}

void clock_audit_free(struct clock_audit *audit);

#endif
