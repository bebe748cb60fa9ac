/* A time control for one player, and its many spellings. docs/clocks.md lists them. */
#ifndef LIB_CLOCK_CONTROL_H
#define LIB_CLOCK_CONTROL_H

#include "lib/base/finding.h"
#include "lib/clock/time.h"

enum {
    MAX_PERIODS = 8,
    MAX_PERIOD_MOVES = 9999,
    TRIPLE_BLOCK_MOVES = 50, /* that earn an increment */
};

enum control_kind {
    CONTROL_UNKNOWN,
    CONTROL_NONE, /* no clock */
    CONTROL_PERIODS,
    CONTROL_PER_MOVE,  /* nothing carries over */
    CONTROL_HOURGLASS, /* what one player spends, the other gains */
};

enum bonus {
    BONUS_INCREMENT,
    BONUS_DELAY,
    BONUS_BRONSTEIN,
};

/* What was not understood of a control that is read all the same. */
enum control_guess {
    GUESS_NONE,
    GUESS_WORD,       /* a word means nothing to us */
    GUESS_BONUS,      /* an increment is named without its size */
    GUESS_MOVE_COUNT, /* a second period is named without the move that brings it */
};

struct period {
    int moves; /* 0 for all that remain. A last period that counts moves repeats. */
    int64_t time_ms;
    int64_t bonus_ms;
};

/* A plain value. All zeros is unknown. */
struct control {
    enum control_kind kind;
    struct period periods[MAX_PERIODS]; /* the other kinds have one: each side's time */
    int period_count;
    enum bonus bonus;
    int bonus_from_move; /* 0 for the first */
    bool capped;         /* the clock never shows more than at the start */
    bool whole_days;     /* ICCF: only full days count */
    bool triple_block;   /* ICCF: a bank takes what the clock cannot hold, and refills it */
    int64_t bank_ms;
    int64_t guaranteed_ms; /* for each move after the increments of a triple block end */

    bool unitless; /* its periods name no unit, and were read as seconds */
    enum control_guess guess;
};

/* "", "?" and "-" are understood too. On failure *out is unknown. `why` may be NULL. */
bool control_parse(struct slice text, struct control *out, struct finding *why);

/* The same for what a user has just typed, where a guess is refused too. */
bool control_parse_sure(struct slice text, struct control *out, struct finding *why);

/* Sets *out to what was guessed when `text` was parsed as `control`, whose guess is not none. */
void control_describe_guess(struct slice text, const struct control *control, struct message *out);

/* Whether the text names no control at all. */
static inline bool control_is_unnamed(struct slice text)
{
    return text.len == 0 || slice_is(text, "?") || slice_is(text, "??");
}

/*
 * Reads a unitless control's periods in another unit; in days, its increments too. False, with no
 * change, if that is too long.
 */
bool control_rescale(struct control *control, int64_t unit_ms);

/* Adds a spelling with units, from which control_parse() gives the same clock again. */
void control_write(const struct control *control, struct buffer *out);

static inline bool control_runs(const struct control *control)
{
    return control->kind > CONTROL_NONE;
}

static inline int64_t control_base_ms(const struct control *control)
{
    return control->periods[0].time_ms;
}

static inline bool control_is_correspondence(const struct control *control)
{
    return control_runs(control) && control_base_ms(control) >= DAY_MS;
}

/* One period for the whole game, with the same increment, or none, for every move. */
static inline bool control_is_plain(const struct control *control)
{
    return control->kind == CONTROL_PERIODS && control->periods[0].moves == 0 &&
           control->bonus == BONUS_INCREMENT && control->bonus_from_move == 0 && !control->capped &&
           !control->whole_days;
}

/* The period of a player's move, from 1. *opens says whether the move is that period's first. */
const struct period *control_period(const struct control *control, int64_t move, bool *opens);

/* The increment or the delay that belongs to that move. */
static inline int64_t control_bonus_ms(const struct control *control, int64_t move)
{
    bool opens;

    if (move < control->bonus_from_move || (control->triple_block && move > TRIPLE_BLOCK_MOVES))
        return 0;
    if (control->period_count <= 1)
        return control->periods[0].bonus_ms;
    return control_period(control, move, &opens)->bonus_ms;
}

enum class_scale {
    CLASSES_FIDE,
    CLASSES_USCF,
    CLASSES_LICHESS,
};

/* Each scale has some of these. */
enum speed_class {
    SPEED_NONE, /* no clock runs */
    SPEED_ULTRABULLET,
    SPEED_BULLET,
    SPEED_BLITZ,
    SPEED_QUICK,
    SPEED_RAPID,
    SPEED_DUAL,
    SPEED_REGULAR,
    SPEED_STANDARD,
    SPEED_CLASSICAL,
    SPEED_CORRESPONDENCE,
    SPEED_UNRATED,
};

enum speed_class control_class(const struct control *control, enum class_scale scale);

/* NULL for SPEED_NONE. Scripts get the English, which therefore never changes. */
const struct message_code *speed_class_word(enum speed_class speed);

#endif
