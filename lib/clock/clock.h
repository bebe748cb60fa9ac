/* Two clocks as a plain value, and the step that one move makes. Nothing here reads the time. */
#ifndef LIB_CLOCK_CLOCK_H
#define LIB_CLOCK_CLOCK_H

#include "lib/base/colour.h"
#include "lib/clock/control.h"

enum first_move {
    FIRST_MOVE_PLAIN,   /* the increment follows it, like any other move */
    FIRST_MOVE_ADVANCE, /* each increment comes before its move, so the clock starts with one */
    FIRST_MOVE_UNTIMED, /* it costs nothing and earns nothing */
};

struct clock_side {
    struct control control;
    int64_t left_ms;
    int64_t bank_ms;
    int64_t moves;     /* made so far */
    bool flag_is_down; /* clock_press() has found a move late */
};

/* Sides are players, by the colour that they had at the start. */
struct clock {
    struct clock_side sides[COLOUR_COUNT];
    enum first_move first_move;
    bool zero_is_late;
};

/* Sets both clocks going, once the controls and the two rules above have been filled in. */
void clock_start(struct clock *clock);

/* The longest that the player's next move may take; INT64_MAX if there is no limit. */
int64_t clock_allowance_ms(const struct clock *clock, enum colour player);

/* What the player's clock shows while a move has taken `spent_ms` so far; never below zero. */
int64_t clock_shows_ms(const struct clock *clock, enum colour player, int64_t spent_ms);

/* The time of a new period, if the player's next move brings one. */
int64_t clock_period_due_ms(const struct clock *clock, enum colour player);

/* The increment that the player's next move earns, before any cap. */
int64_t clock_increment_due_ms(const struct clock *clock, enum colour player);

/* Completes a move that costs nothing and earns no increment, such as one from a book. */
void clock_pass(struct clock *clock, enum colour player);

/* Ends a turn that has no move, and is in time. It earns no increment and counts for no period. */
void clock_spend(struct clock *clock, enum colour player, int64_t spent_ms);

/* Completes a move that is known to be in time. */
void clock_complete(struct clock *clock, enum colour player, int64_t spent_ms);

/* Completes a move. False if it or an earlier one was late: the clock is then empty for good. */
bool clock_press(struct clock *clock, enum colour player, int64_t spent_ms);

#endif
