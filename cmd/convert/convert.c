/* arbiter convert: rewrites records in a clean standard form, or in another format. */
#include "cmd/cli/tools.h"
#include "cmd/convert/columns.h"
#include "cmd/convert/options.h"
#include "cmd/filter/event_client.h"
#include "cmd/service/convert/conversion.h"
#include "cmd/service/convert/split_folder.h"
#include "cmd/service/event/event_convert.h"
#include "formats/io/output.h"

struct convert_run {
    struct run run;
    struct convert_options own;
    struct conversion_options conversion;
    struct split_parts *parts; /* under --split */
};

struct convert_state {
    struct conversion conversion;
    struct buffer record; /* on its way to a terminal */
};

static void convert_game(struct job *job, const void *arg)
{
    const struct convert_run *c = arg;
    struct convert_state *state = job->state;
    enum format format = job->options->format;

    job->record_output = RECORD_REWRITTEN;
    convert_count(job);
    if (job->row) {
        convert_add_row(job, c->own.style.notation);
    } else if (format == FORMAT_JSON) {
        conversion_write_json(&state->conversion, job->reading, job->edits, &c->conversion,
                              (struct record_origin){job->file, job->number, job->line}, &job->sink,
                              job->out);
    } else if (format == FORMAT_TEXT) {
        buffer_clear(&state->record);
        conversion_write_record(&state->conversion, job->reading, job->edits, &c->conversion,
                                &job->sink, &state->record);
        convert_add_text(job, buffer_slice(&state->record));
        job->failed |= state->record.failed;
    } else {
        conversion_write_record(&state->conversion, job->reading, job->edits, &c->conversion,
                                &job->sink, job->out);
    }
    if (c->own.split)
        split_name(job->reading, slice_of(c->own.split), format == FORMAT_JSON ? "json" : NULL,
                   job->note);
}

static void free_state(void *memory)
{
    struct convert_state *state = memory;

    conversion_free(&state->conversion);
    buffer_free(&state->record);
}

static bool add_to_part(const struct job_result *result, void *arg)
{
    struct convert_run *c = arg;
    struct finding why;

    if (!run_failed(&c->run) && !split_parts_add(c->parts, result->note, result->output, &why))
        sink_fail(&c->run.sink, NULL, &why);
    return false;
}

static bool write_to_run(void *run, struct slice bytes, struct finding *why)
{
    (void)why;
    return run_write(run, bytes);
}

/* Into the folder, or the archive, that -o names. */
static void write_parts(struct run *run, struct split_parts *parts)
{
    const char *path = run->options.output;
    struct finding why;

    if (!output_is_archive(path) || split_folder_exists(path)) {
        const struct overwrite_request request = run_overwrite_request(run);

        split_folder_write(path, parts, &request, &run->sink);
        return;
    }
    if (run->options.format == FORMAT_RECORDS)
        run->relation = OUTPUT_IS_RECORDS;
    run_write(run, (struct slice){0});
    for (size_t part = 0; part < split_parts_count(parts) && !run_failed(run); part++)
        if (run_begin_member(run, split_parts_name(parts, part)) &&
            !split_parts_read(parts, part, write_to_run, run, &why) && !run_failed(run))
            sink_fail(&run->sink, NULL, &why);
}

static bool take_event(struct source *source, void *arg)
{
    struct event_job job;

    event_client_start_job(&job, &((struct convert_run *)arg)->run);
    return !event_convert_to_records(&job, source);
}

/* Text and JSON can show a whole game. The other table formats have only a row for it. */
#define ROWS_ONLY_FORMATS (TABLE_FORMATS & ~(FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON)))

static bool run_games(struct convert_run *c, const struct filter *filter)
{
    if (!correction_options_change(&c->own.correcting))
        return filter_run(&c->run, filter);
    return correction_client_run(&c->run, &c->own.correcting, filter,
                                 !convert_options_ask_for_form(&c->own));
}

static void convert_records(struct convert_run *c)
{
    const struct options *options = &c->run.options;
    const char *split = c->own.split;
    bool is_table = options->fields || FORMAT_BIT(options->format) & ROWS_ONLY_FORMATS;
    const struct filter filter = {
        .arg = c,
        .each = convert_game,
        .state_size = sizeof(struct convert_state),
        .state_free = free_state,
        .table = is_table ? &convert_table : NULL,
        .drops_gaps = true,
        .writes_nothing = split,
        .collect = split ? add_to_part : NULL,
        .take_other_source = take_event,
        .summary = convert_summarize,
    };
    struct finding why;

    c->conversion = (struct conversion_options){
        .style = c->own.style,
        .width = c->own.width < 0 ? EXPORT_WIDTH : (size_t)c->own.width,
        .reading = {options->game, options->rules},
        .control = options->control,
    };
    if (split && !(c->parts = split_parts_new(&why)))
        sink_fail(&c->run.sink, NULL, &why);
    else if (run_games(c, &filter) && split)
        write_parts(&c->run, c->parts);
    split_parts_free(c->parts);
}

static void convert_to_report(struct run *run)
{
    const struct cli_list *files = &run->options.files;
    struct event_client client;

    if (run->options.fields) {
        run_usage_error(run, MSG_REPORT_FILE_IS_WHOLE);
        return;
    }

    bool done = event_client_open(&client, run, &(struct event_options){0}) &&
                event_convert_to_report(&client.job, files->items, files->count, &client.output);
    event_client_close(&client, done);
}

static int convert_main(int argc, char **argv)
{
    struct convert_run c = {.own.width = -1};

    if (run_start(&c.run, &convert_tool, argc, argv, &c.own) &&
        convert_options_check(&c.own, &c.run)) {
        if (c.run.options.format == FORMAT_TRF)
            convert_to_report(&c.run);
        else
            convert_records(&c);
    }
    correction_free(&c.own.correcting.correction);
    return (int)run_finish(&c.run);
}

MESSAGE(MSG_HELP_CONVERT, "rewrite records in a clean standard form, or in another format");

const struct tool convert_tool = {
    .name = "convert",
    .summary = MSG_HELP_CONVERT,
    .operands = "[FILE...]",
    .examples =
        "  arbiter convert typed.pgn -o clean.pgn\n"
        "  arbiter convert --strip comments,variations games.pgn -o bare.pgn.gz\n"
        "  arbiter convert --letters german --notation long game.pgn\n"
        "  arbiter convert --split round open.pgn -o rounds.zip\n"
        "  arbiter convert games.pdn --to json\n"
        "  arbiter convert open.pgn --round 3 --board 2 --set-tag WhiteElo=2105 -o open.pgn\n"
        "  arbiter convert open.pgn --aliases names.txt -o open.pgn\n",
    .options = convert_option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS) | FORMAT_BIT(FORMAT_TRF),
    .piped_format = FORMAT_RECORDS,
    .run = convert_main,
};
