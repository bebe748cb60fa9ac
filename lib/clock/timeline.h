/* What a record says about time, before any control has been applied to it. */
#ifndef LIB_CLOCK_TIMELINE_H
#define LIB_CLOCK_TIMELINE_H

#include "lib/base/colour.h"
#include "lib/clock/time.h"

/* One half-move. Each time is TIME_UNKNOWN unless the record gives it. */
struct recorded_times {
    int64_t left_ms;                 /* the mover's clock afterwards */
    int64_t spent_ms;                /* how long it took */
    int64_t at_ms;                   /* when it was made */
    int64_t adjust_ms[COLOUR_COUNT]; /* what the arbiter added to each clock before it */
    int32_t precision_ms;            /* how far `left_ms` may have been rounded */
    int32_t rounding_ms;             /* how much shorter the move may have been than it seems */
    enum colour player;
    bool from_book; /* an engine's book move, which neither costs nor earns */
};

/* A player stops their clock without a move, and earns nothing: a swap in card chess. */
struct press {
    size_t ply; /* the half-moves before it */
    enum colour player;
    int64_t at_ms;
    int64_t adjust_ms[COLOUR_COUNT]; /* as for a move */
};

struct leave {
    enum colour player;
    int64_t from_ms;
    int64_t to_ms;
};

/* The writers whose habits bear on what a time means. */
enum time_writer {
    WRITER_UNKNOWN,
    WRITER_LICHESS, /* or Lidraughts */
    WRITER_CHESSCOM,
    WRITER_RELAY, /* an electronic board, whose move times are not the clock's */
    WRITER_ICCF,
};

/* All zeros is ready for timeline_start(), which keeps the memory of the game before. */
struct timeline {
    /* One for each move, and one more for the move that is due. NULL if there are no times. */
    struct recorded_times *stamps;
    size_t plies;
    uint32_t first_number;                    /* of the first move */
    int64_t start_ms;                         /* when the first clock was started */
    int64_t opening_ms[COLOUR_COUNT];         /* what the clocks showed then */
    int64_t unowned_reading_ms[COLOUR_COUNT]; /* the highest reading that is no move's own, or 0 */
    int64_t since_ms;                         /* when the clock that now runs was started */
    int64_t latest_ms;                        /* what it showed then */
    enum time_writer writer;
    bool is_over;            /* the last move ended the game on the board */
    bool has_result;         /* somebody has declared the game finished */
    bool has_readings;       /* some `left_ms` is known */
    bool two_fields;         /* every reading is like 1:30, which may mean hours and minutes */
    bool is_doubtful;        /* a leave or a correction could not be read, or time runs backwards */
    bool has_time_commands;  /* such as [%clk] */
    bool has_times_in_words; /* an engine's, outside any command */
    bool is_refereed; /* we run its clock ourselves, so its control means what we take it for */
    bool has_match_manager; /* a program that plays engines against each other wrote the times */
    bool last_move_stood;   /* by the result, that manager accepted the last move */

    struct leave *leaves; /* in order of their start */
    size_t leave_count;
    size_t leave_capacity;
    struct press *presses; /* in order */
    size_t press_count;
    size_t press_capacity;
    struct recorded_times *storage;
    size_t capacity;
};

void timeline_start(struct timeline *t, size_t plies);

/* Makes `stamps`, with nothing known. This and the next are false when out of memory. */
bool timeline_open(struct timeline *t);
bool timeline_add_leave(struct timeline *t, struct leave leave);

/* Likewise. The press takes over what the arbiter has added since the last move or press. */
bool timeline_add_press(struct timeline *t, struct press press);

/* How much of the time between two instants the player was on leave. */
int64_t timeline_leave_ms(const struct timeline *t, enum colour player, int64_t from_ms,
                          int64_t to_ms);

/* The instant at which the player's clock, started at `from_ms`, has run for `run_ms`. */
int64_t timeline_after(const struct timeline *t, enum colour player, int64_t from_ms,
                       int64_t run_ms);

void timeline_free(struct timeline *t);

#endif
