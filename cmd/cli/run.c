#include "cmd/cli/run.h"

#include <stdio.h>
#include <unistd.h>

#include "cmd/cli/help.h"
#include "cmd/cli/interrupt.h"
#include "formats/io/folder_walk.h"
#include "formats/io/input.h"
#include "formats/io/output.h"
#include "formats/io/path.h"
#include "formats/record/record.h"
#include "lib/base/array.h"

#define ROW_FORMATS (TABLE_FORMATS & ~FORMAT_BIT(FORMAT_TEXT))

MESSAGE(MSG_RUN_INTERRUPTED, "stopped by a signal, so the output is incomplete");

/* A person at a terminal needs no word of it, and the shell's loop ends only if the tool dies. */
static void catch_signals(struct run *run)
{
    struct buffer line = {0};

    if (run->tool->shared & SHARED_OUTPUT && (run->options.output || !isatty(STDOUT_FILENO))) {
        buffer_printf(&line, "arbiter %s: error: ", run->tool->name);
        message_write(&line, run->catalogue, MSG_RUN_INTERRUPTED);
        buffer_printf(&line, " [%s]\n", finding_code_name(FINDING_INTERRUPTED));
    }
    interrupt_hold();
    interrupt_catch(buffer_slice(&line));
    run_release_signals(run);
    buffer_free(&line);
}

/* As in `validate games.pgn >>games.pgn`. Not a byte may go there, not even the mark. */
static const char *input_on_standard_output(const struct run *run)
{
    const struct job_inputs inputs = options_inputs(&run->options);
    const char *const *lists[] = {inputs.operands, inputs.side_files};
    const size_t counts[] = {inputs.operand_count, inputs.side_file_count};

    for (size_t list = 0; run->tool->shared & SHARED_INPUT && list < ARRAY_LEN(lists); list++) {
        for (size_t i = 0; i < counts[list]; i++) {
            const char *path = lists[list][i];

            if (path_is_open_as(input_is_standard(path) ? "/dev/stdin" : path, STDOUT_FILENO))
                return input_name(path);
        }
    }
    return NULL;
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

    bool ok = options_parse(tool, argc, argv, &run->options, own, &why);
    const char *input = input_on_standard_output(run);

    run->diagnostics.colour = options_colour_for(&run->options, STDERR_FILENO);
    run->output_lost = input && !run->options.help && !run->options.version;
    catch_signals(run);
    if (run->options.help || run->options.version) {
        print_help_or_version(run);
        return false;
    }
    if (ok && input)
        sink_report(&run->sink, SEVERITY_FATAL, FINDING_UNREADABLE_FILE,
                    (struct place){.file = input}, MSG_INPUT_IS_OUTPUT);
    return ok ? !input : sink_fail(&run->sink, NULL, &why);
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

static bool write_output(struct run *run, struct slice bytes)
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

/* What ends standard output if the run fails now. */
static const char *incomplete_ending(const struct run *run)
{
    if (!needs_incomplete_mark(run) || run->options.quiet)
        return "";
    if (run->in_comment)
        return "}\n\n" INCOMPLETE_MARK "\n";
    return run->mid_line ? "\n" INCOMPLETE_MARK "\n" : INCOMPLETE_MARK "\n";
}

void run_release_signals(const struct run *run)
{
    interrupt_release(incomplete_ending(run));
}

struct overwrite_request run_overwrite_request(const struct run *run)
{
    return (struct overwrite_request){
        .inputs = options_inputs(&run->options),
        .encoding = &run->options.encoding,
        .relation = run->relation,
        .games = run->games,
        .force = run->options.force,
        .has_own_columns = run->options.fields != NULL,
        .drops_unsound = run->drops_unsound,
    };
}

bool run_prepare_output(struct run *run)
{
    const struct overwrite_request request = run_overwrite_request(run);

    if (!run_failed(run) && run->output && !run->plan.output)
        overwrite_prepare(&request, run->output, &run->plan, &run->sink);
    return !run_failed(run);
}

enum exit_status run_finish(struct run *run)
{
    enum exit_status status = EXIT_CLEAN;

    if (run_prepare_output(run) && run->output)
        overwrite_commit(&run->plan, &run->sink);
    interrupt_hold();
    if (run_failed(run) && *incomplete_ending(run))
        write_output(run, slice_of(incomplete_ending(run)));
    interrupt_release("");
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

bool run_write(struct run *run, struct slice bytes)
{
    interrupt_hold();

    bool ok = write_output(run, bytes);
    run_release_signals(run);
    return ok;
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
