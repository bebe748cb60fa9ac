/* Finds the tool that is meant, by the name of the link or by the first argument. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cmd/cli/completion.h"
#include "cmd/cli/diagnostics.h"
#include "cmd/cli/help.h"
#include "cmd/cli/tools.h"
#include "cmd/pairing/engine_command.h"
#include "lib/base/text.h"

MESSAGE(MSG_MAIN_CANNOT_WRITE, "cannot write: {reason}");
MESSAGE(MSG_MAIN_UNKNOWN_OPTION, "unknown option '{word}'");
MESSAGE(MSG_MAIN_UNKNOWN_TOOL, "unknown tool '{word}'");
MESSAGE(MSG_MAIN_NEAREST_TOOL, "; did you mean '{name}'?");
MESSAGE(MSG_MAIN_TOOL_COMES_FIRST, "; a tool comes first, and 'arbiter --help' lists them");
MESSAGE(MSG_MAIN_UNKNOWN_SHELL, "completions are for bash, zsh or fish");

enum {
    MAX_QUOTED_BYTES = 80
};

static int report_failure(const struct finding *why)
{
    struct diagnostics diagnostics = {.catalogue = &catalogue_english};

    diagnostics_report(&diagnostics, NULL, why);
    diagnostics_finish(&diagnostics);
    return EXIT_TROUBLE;
}

static int flush_output(void)
{
    struct finding why;

    if (fflush(stdout) == 0 || errno == EPIPE)
        return EXIT_CLEAN;
    finding_set(&why, FINDING_WRITE_FAILED, MSG_MAIN_CANNOT_WRITE, strerror(errno));
    return report_failure(&why);
}

/* Frees `text`. */
static int print_text(struct buffer *text, FILE *stream)
{
    struct finding why;
    bool written = !text->failed || finding_out_of_memory(&why);

    if (written && fputs(buffer_string(text), stream) < 0)
        written = finding_set(&why, FINDING_WRITE_FAILED, MSG_MAIN_CANNOT_WRITE, strerror(errno));
    buffer_free(text);
    return written ? flush_output() : report_failure(&why);
}

static int show_overview(FILE *stream)
{
    struct buffer text = {0};

    help_write_overview(&catalogue_english, &text);
    return print_text(&text, stream);
}

static int refuse_tool(const char *word)
{
    struct nearest_word nearest = {.word = slice_of(word)};
    struct finding why;

    for (const struct tool *const *tool = tools; *tool; tool++)
        nearest_offer(&nearest, (*tool)->name);
    nearest_offer(&nearest, "--help");
    nearest_offer(&nearest, "--version");
    finding_set(&why, FINDING_USAGE,
                word[0] == '-' ? MSG_MAIN_UNKNOWN_OPTION : MSG_MAIN_UNKNOWN_TOOL,
                text_clip(slice_of(word), MAX_QUOTED_BYTES));
    if (nearest.name)
        finding_append(&why, MSG_MAIN_NEAREST_TOOL, nearest.name);
    else
        finding_append(&why, MSG_MAIN_TOOL_COMES_FIRST);
    return report_failure(&why);
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int show_help(char *topic)
{
    char flag[] = "--help";
    char *argv[] = {topic, flag, NULL};

    if (!topic || asks_for_help(topic))
        return show_overview(stdout);

    const struct tool *tool = tool_named(topic);

    return tool ? tool->run(2, argv) : refuse_tool(topic);
}

static int show_completions(const char *shell)
{
    struct buffer script = {0};
    struct finding why;

    if (completion_write(shell, &catalogue_english, &script))
        return print_text(&script, stdout);
    finding_set(&why, FINDING_USAGE, MSG_MAIN_UNKNOWN_SHELL);
    return report_failure(&why);
}

/* "validate" and "arbiter-validate"; and the pairing programs that tournament managers call. */
static const struct tool *tool_of_link(const char *path)
{
    const char *slash = strrchr(path, '/');
    struct slice name = slice_of(slash ? slash + 1 : path);

    if (slice_has_caseless(name, "javafo") || slice_has_caseless(name, "bbppairings"))
        return tool_named("pairing");
    slice_skip(&name, "arbiter-");
    return tool_named(name.data);
}

/* A file that we open must never take the place of a standard stream that came closed. */
static void reopen_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd ? O_RDONLY : O_WRONLY) < 0)
            return;
}

int main(int argc, char **argv)
{
    const struct tool *tool = argc > 0 ? tool_of_link(argv[0]) : NULL;

    reopen_closed_streams();
    if (!tool && argc > 1 && engine_command_system(argv[1]))
        tool = tool_named("pairing");
    if (tool)
        return tool->run(argc, argv);
    if (argc < 2) {
        show_overview(stderr);
        return EXIT_TROUBLE;
    }
    if (asks_for_help(argv[1]))
        return show_help(argv[2]);
    if (strcmp(argv[1], "completions") == 0)
        return show_completions(argv[2]);
    if (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "version") == 0) {
        (void)puts("arbiter " ARBITER_VERSION);
        return flush_output();
    }
    tool = tool_named(argv[1]);
    return tool ? tool->run(argc - 1, argv + 1) : refuse_tool(argv[1]);
}
