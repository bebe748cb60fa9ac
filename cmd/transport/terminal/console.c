#include "cmd/transport/terminal/console.h"

#include <stdlib.h>
#include <unistd.h>

#include "cmd/transport/terminal/transcript.h"
#include "cmd/transport/terminal/wait.h"
#include "formats/io/input.h"

static enum console_form choose_form(const struct run *run, bool is_log)
{
    struct slice terminal = slice_of(getenv("TERM"));

    if (run->options.format == FORMAT_JSON)
        return CONSOLE_JSON;
    if (is_log)
        return CONSOLE_LOG;
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !slice_is(terminal, "dumb") &&
        !run->options.quiet)
        return CONSOLE_SCREEN;
    return CONSOLE_TRANSCRIPT;
}

static void flush(struct console *console)
{
    if (console->out.len || console->out.failed)
        run_flush(console->run, &console->out);
}

void console_open(struct console *console, struct run *run, const char *subject, bool is_log,
                  bool follows)
{
    const struct view_settings settings = {run->catalogue, run->options.colour};

    *console = (struct console){
        .run = run,
        .subject = subject,
        .form = choose_form(run, is_log),
        .follows = follows,
        .ignores_refusals = is_log || isatty(STDIN_FILENO),
        .in = {.limit = MAX_COMMAND_BYTES, .ends_at_return = true},
        .settings = settings,
        .screen = {settings},
    };
    if (console->form == CONSOLE_SCREEN)
        wait_catch_signals();
}

void console_close(struct console *console)
{
    screen_close(&console->screen, &console->out);
    flush(console);
    line_reader_free(&console->in);
    buffer_free(&console->out);
}

int console_fd(const struct console *console)
{
    return console->in.has_ended || line_reader_ready(&console->in) ? -1 : STDIN_FILENO;
}

void console_read(struct console *console)
{
    line_reader_read(&console->in, STDIN_FILENO);
    if (console->in.has_ended && !isatty(STDIN_FILENO))
        line_reader_add(&console->in, SLICE("\n"));
}

bool console_next(struct console *console, struct slice *line)
{
    while (!console->has_quit && line_reader_next(&console->in, line)) {
        console->line++;
        if (console->form == CONSOLE_SCREEN) {
            enum screen_input input = screen_take_line(&console->screen, *line, &console->out);

            flush(console);
            console->has_quit = input == INPUT_LEAVE;
            if (input == INPUT_COMMAND)
                return true;
        } else if (!command_is_blank(*line)) {
            return true;
        }
    }
    return false;
}

int64_t console_wait_ms(const struct console *console)
{
    return line_reader_ready(&console->in) ? 0 : screen_wait_ms(&console->screen);
}

bool console_wants_tick(const struct console *console)
{
    return screen_wait_ms(&console->screen) <= 0;
}

bool console_is_done(const struct console *console)
{
    bool stays = console->follows && !console->is_over;

    return console->has_quit || wait_is_told_to_stop() || run_failed(console->run) ||
           (console->in.has_ended && !line_reader_ready(&console->in) && !stays);
}

/* A refusal, or the `trouble` event, as a diagnostic. */
static void report(const struct console *console, const json_t *object)
{
    struct slice error = protocol_text(object, "error");
    enum finding_code code = FINDING_BAD_COMMAND;
    struct finding finding;

    finding_code_parse(protocol_text(object, "code"), &code);
    finding_set(&finding, code, MSG_VERBATIM, error);
    if (console->ignores_refusals) {
        /* Shown as an error, but not counted against the run. */
        struct diagnostics own = {console->run->diagnostics.tool, console->run->catalogue,
                                  console->run->diagnostics.colour};

        diagnostics_report(&own, NULL, &finding);
        diagnostics_finish(&own);
    } else if (json_is_true(json_object_get(object, "fatal"))) {
        sink_fail(&console->run->sink, console->subject, &finding);
    } else {
        finding.place = (struct place){
            .line = console->line, .column = 1, .file = input_name(STANDARD_INPUT_PATH)};
        sink_take(&console->run->sink, &finding);
    }
}

/* A program gets one object for each command, and nothing else that it has not asked for. */
static bool is_for_program(const struct console *console, struct slice event)
{
    return !event.len || console->follows || slice_is(event, "flag") || slice_is(event, "state") ||
           slice_is(event, "open");
}

static void render(struct console *console, json_t *object)
{
    struct slice event = protocol_text(object, "event");

    if (console->form == CONSOLE_SCREEN)
        screen_show(&console->screen, object, &console->out);
    else if (console->form != CONSOLE_JSON)
        transcript_write(&console->settings, object, console->form == CONSOLE_LOG, &console->out);
    else if (is_for_program(console, event))
        protocol_write(object, &console->out);
}

void console_show(struct console *console, json_t *object)
{
    if (!object) {
        sink_out_of_memory(&console->run->sink);
        return;
    }
    render(console, object);
    console->has_shown |= console->out.len > 0;
    flush(console);
    if (protocol_text(object, "error").len && console->form != CONSOLE_SCREEN)
        report(console, object);
    console->is_over = view_is_over(object);
    if (json_is_true(json_object_get(object, "ok")))
        console->has_quit |= view_answers(object, VERB_QUIT);
    json_decref(object);
}
