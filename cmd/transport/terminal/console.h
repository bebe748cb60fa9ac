/*
 * Standard input and output. It takes commands, and shows the protocol's objects as a screen, a
 * transcript, a log or JSON, whichever fits the reader.
 */
#ifndef CMD_TRANSPORT_TERMINAL_CONSOLE_H
#define CMD_TRANSPORT_TERMINAL_CONSOLE_H

#include "cmd/cli/run.h"
#include "cmd/transport/protocol/line_reader.h"
#include "cmd/transport/terminal/screen.h"

enum console_form {
    CONSOLE_SCREEN,     /* a person at a terminal: one picture, kept up to date */
    CONSOLE_TRANSCRIPT, /* text that scrolls, with the board after each move */
    CONSOLE_LOG,        /* a line for each thing that happens */
    CONSOLE_JSON,
};

struct console {
    struct run *run;
    const char *subject; /* the file or the room, for diagnostics */
    enum console_form form;
    struct view_settings settings;
    bool follows;          /* JSON has every event, and the run lasts until the game is over */
    bool ignores_refusals; /* a refusal is no failure of the run: somebody is there, or it is a room
                            */
    struct line_reader in;
    size_t line; /* of the input: the command that is being answered */
    bool has_shown;
    bool has_quit;
    bool is_over; /* the game, as of the last object */
    struct screen screen;
    struct buffer out;
};

/* A room's own console is a log. */
void console_open(struct console *console, struct run *run, const char *subject, bool is_log,
                  bool follows);
void console_close(struct console *console);

/* What to wait on before console_read(); -1 if a command is ready, or none will come. */
int console_fd(const struct console *console);
void console_read(struct console *console);

/* The next command, valid until the next read. */
bool console_next(struct console *console, struct slice *line);

/* How long the console can wait: 0 if a command is ready. */
int64_t console_wait_ms(const struct console *console);

/* Whether a screen's clocks are due to be drawn again. */
bool console_wants_tick(const struct console *console);

bool console_is_done(const struct console *console);

/* Shows an answer or an event, and takes the object over. NULL is reported as lack of memory. */
void console_show(struct console *console, json_t *object);

#endif
