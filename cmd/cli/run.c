#include "cmd/cli/run.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cmd/cli/help.h"
#include "formats/io/output.h"
#include "formats/io/replace.h"
#include "formats/record/record.h"
#include "lib/base/array.h"

#define ROW_FORMATS (TABLE_FORMATS & ~FORMAT_BIT(FORMAT_TEXT))

static void remove_temporaries_and_die(int signal_number)
{
    replacement_abandon_all(); // NOLINT(bugprone-signal-handler,cert-sig30-c): it only unlinks
    (void)raise(signal_number);
}

/* A signal leaves no temporary file, and a closed pipe ends the run whatever the caller had set. */
static void prepare_signals(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM, SIGPIPE};
    struct sigaction tidy = {.sa_handler = remove_temporaries_and_die,
                             .sa_flags = (int)SA_RESETHAND};
    struct sigaction before;

    for (size_t i = 0; i < ARRAY_LEN(endings); i++)
        if (sigaction(endings[i], NULL, &before) == 0 &&
            (before.sa_handler == SIG_DFL || endings[i] == SIGPIPE))
            sigaction(endings[i], &tidy, NULL);
    (void)signal(SIGXFSZ, SIG_IGN); /* then the write fails, and is reported */
}

static void print_help_or_version(struct run *run)
{
    struct buffer text = {0};

    if (run->options.help)
        help_write(run->tool, run->catalogue, &text);
    else
        buffer_add_string(&text, "arbiter " ARBITER_VERSION "\n");
    run->options.output = NULL;
    run->options.quiet = false;
    run->options.format = FORMAT_TEXT;
    run_flush(run, &text);
    buffer_free(&text);
}

static void take_finding(void *context, const struct finding *finding)
{
    struct run *run = context;

    run->has_usage_error |= finding->severity == SEVERITY_FATAL && finding->code == FINDING_USAGE;
    diagnostics_report(&run->diagnostics, NULL, finding);
}

bool run_start(struct run *run, const struct tool *tool, int argc, char **argv, void *own)
{
    struct finding why;

    *run = (struct run){
        .tool = tool,
        .catalogue = &catalogue_english,
        .sink = {take_finding, run},
        .diagnostics = {.tool = tool->name, .catalogue = &catalogue_english},
    };
    prepare_signals();

    bool ok = options_parse(tool, argc, argv, &run->options, own, &why);

    run->diagnostics.colour = options_colour_for(&run->options, STDERR_FILENO);
    if (run->options.help || run->options.version) {
        print_help_or_version(run);
        return false;
    }
    return ok || sink_fail(&run->sink, NULL, &why);
}

bool run_has_input(struct run *run)
{
    struct buffer text = {0};

    if (run->options.files.count || !isatty(STDIN_FILENO))
        return true;
    help_write(run->tool, run->catalogue, &text);
    (void)fputs(buffer_string(&text), stderr);
    buffer_free(&text);
    run->diagnostics.fatals++;
    return false;
}

/* Whether standard output holds, or was to hold, what a later tool could take for the whole. */
static bool needs_incomplete_mark(const struct run *run)
{
    enum format format = run->options.format;
    bool rows = FORMAT_BIT(format) & ROW_FORMATS;

    if (run->options.output || run->output_lost || (!rows && format != FORMAT_RECORDS))
        return false;
    return run->has_written || (run->tool->piped_format == FORMAT_RECORDS &&
                                !(rows && run->has_usage_error) && !isatty(STDOUT_FILENO));
}

enum exit_status run_finish(struct run *run)
{
    enum exit_status status = EXIT_CLEAN;
    struct finding why;

    if (run_failed(run) && needs_incomplete_mark(run))
        run_write(run, slice_of(run->mid_line ? "\n" INCOMPLETE_MARK "\n" : INCOMPLETE_MARK "\n"));
    if (!run_failed(run) && run->output && !output_commit(run->output, &why))
        sink_fail(&run->sink, run->options.output, &why);
    if (run_failed(run))
        status = EXIT_TROUBLE;
    else if (run->diagnostics.errors && !run->options.lenient)
        status = EXIT_FAULTS;
    if (run->output)
        output_free(run->output);
    diagnostics_finish(&run->diagnostics);
    options_free(&run->options);
    return status;
}

bool run_usage_error_view(struct run *run, struct message_view message)
{
    sink_report_view(&run->sink, SEVERITY_FATAL, FINDING_USAGE, (struct place){0}, message);
    return false;
}

bool run_failed(const struct run *run)
{
    return run->diagnostics.fatals > 0;
}

static bool lose_output(struct run *run, const struct finding *why)
{
    run->output_lost = true;
    return sink_fail(&run->sink, run->options.output, why);
}

static bool open_output(struct run *run)
{
    struct finding why;

    if (run->output_lost)
        return false;
    if (!run->output)
        run->output = output_open(run->options.output, &why);
    return run->output || lose_output(run, &why);
}

bool run_write(struct run *run, struct slice bytes)
{
    struct finding why;

    if (run->options.quiet && !run->options.output)
        return true;
    if (!open_output(run))
        return false;
    if (bytes.len == 0)
        return true;
    if (run->diagnostics.showing_progress && !run->options.output && isatty(STDOUT_FILENO))
        diagnostics_progress(&run->diagnostics, (struct slice){0});
    run->has_written = true;
    run->mid_line = bytes.data[bytes.len - 1] != '\n';
    return output_write(run->output, bytes, &why) || lose_output(run, &why);
}

bool run_flush(struct run *run, struct buffer *buffer)
{
    bool ok =
        buffer->failed ? sink_out_of_memory(&run->sink) : run_write(run, buffer_slice(buffer));

    buffer_clear(buffer);
    return ok;
}

bool run_begin_member(struct run *run, const char *name)
{
    struct finding why;

    return open_output(run) &&
           (output_begin_member(run->output, name, &why) || lose_output(run, &why));
}

struct table *run_table(struct run *run, const struct tool_table *declared)
{
    const struct options *options = &run->options;
    bool is_text = !(FORMAT_BIT(options->format) & ROW_FORMATS);
    const char *usual = is_text && declared->text_fields ? declared->text_fields : declared->fields;
    struct table_layout layout = {
        .format = is_text ? FORMAT_TEXT : options->format,
        .colour = options->colour,
        .catalogue = run->catalogue,
        .columns = declared->columns,
        .column_count = declared->column_count,
        .fields = options->fields ? options->fields : usual,
        .hides_empty = !options->fields,
        .has_tags = declared->is_per_game,
        .streams = declared->is_per_game,
    };
    struct finding why;
    struct table *table = table_new(&layout, &why);

    if (!table)
        sink_fail(&run->sink, NULL, &why);
    return table;
}
