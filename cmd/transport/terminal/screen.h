/*
 * The game as one picture on a terminal's alternate screen, which leaves no hand in the scrollback.
 * The terminal does the line editing, so a redraw leaves the row of the prompt alone.
 */
#ifndef CMD_TRANSPORT_TERMINAL_SCREEN_H
#define CMD_TRANSPORT_TERMINAL_SCREEN_H

#include "cmd/transport/terminal/view.h"

/* What is shown of the cards. */
enum hand_display {
    HAND_SHOWN,   /* the hand that the object has, if any */
    HAND_HIDDEN,  /* nothing, until the player to move confirms */
    HAND_SCOUTED, /* the other hand, until the scout has seen enough */
};

/* All zeros but `settings` is ready. */
struct screen {
    struct view_settings settings;
    json_t *state;    /* the last object; NULL before the first */
    int64_t shown_ms; /* when that came, by system_clock_monotonic_ms() */
    enum hand_display hand_display;
    enum colour holder;    /* who has the device, or is to get it */
    struct buffer scouted; /* what the scout sees */
    struct buffer page;    /* lines in place of the board */
    struct buffer note;    /* under the prompt */
    bool is_note_error;
    size_t prompt_row; /* 0 when all must be drawn again */
};

enum screen_input {
    INPUT_USED, /* the screen has dealt with it */
    INPUT_COMMAND,
    INPUT_LEAVE,
};

/* These add to `out` what the terminal is to be sent. */
void screen_show(struct screen *screen, json_t *object, struct buffer *out);
enum screen_input screen_take_line(struct screen *screen, struct slice line, struct buffer *out);

/* Goes back to the usual screen, leaves the position there, and frees. */
void screen_close(struct screen *screen, struct buffer *out);

/* How long until the picture is stale; INT64_MAX if there is none. */
int64_t screen_wait_ms(const struct screen *screen);

#endif
