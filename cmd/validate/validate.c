/* validate: is every move legal, and does the record agree with itself? */
#include "cmd/cli/tools.h"
#include "cmd/filter/filter.h"
#include "cmd/service/repair/record_repair.h"
#include "formats/io/output.h"
#include "formats/io/path.h"
#include "formats/record/review.h"
#include "formats/record/separator.h"
#include "lib/base/array.h"

struct validate {
    bool strict;
    bool drop;
    const char *rejects;
    bool suggest;
    bool repair;

    struct run run;
    struct output *rejects_output;
};

enum {
    COLUMN_VALID = GAME_COLUMN_COUNT,
    COLUMN_CODE,
    COLUMN_MESSAGE,
    COLUMN_FINAL_FEN,
    COLUMN_VERDICT,
};

static const struct column columns[] = {
    {"valid", COLUMN_NUMBER}, {"code"}, {"message"}, {"final_fen"}, {"verdict", .optional = true},
};

enum validate_count {
    COUNT_UNSOUND,
    COUNT_FAULTED, /* sound, but not under --strict */
    COUNT_WARNED,
    COUNT_LISTED,
    COUNT_MENDED,
};

static void add_verdict(const struct job *job, const struct finding *error, struct buffer *out)
{
    if (!error) {
        buffer_add_string(out, job->warnings ? "sound, with a warning" : "sound");
        return;
    }
    buffer_add_string(out, job->reading->sound ? "sound; " : "");
    buffer_add_string(out, finding_code_name(error->code));
    if (error->place.ply) {
        buffer_add_string(out, " at ");
        reading_write_label(job->reading, error->place.ply, out);
    }
}

static void write_row(struct job *job)
{
    const struct reading *reading = job->reading;
    const struct finding *error = reading->sound ? job->first_error : &reading->fault;
    struct row *row = job->row;

    row_int(row, COLUMN_VALID, reading->sound);
    if (error) {
        row_string(row, COLUMN_CODE, finding_code_name(error->code));
        row_string(row, COLUMN_MESSAGE, LEGACY_TEXT(error));
    }
    if (reading->has_line && row_wants(row, COLUMN_FINAL_FEN))
        reading->game->ops->write_fen(&reading->line.end, row_cell(row, COLUMN_FINAL_FEN));
    if (row_wants(row, COLUMN_VERDICT))
        add_verdict(job, error, row_cell(row, COLUMN_VERDICT));
    row_style(row, error ? TEXT_ERROR : job->warnings ? TEXT_WARNING : TEXT_PLAIN);
    job_end_row(job);
}

/* Reports all that is wrong, and mends what may be mended. */
static void examine(struct job *job, const struct validate *v)
{
    enum repair_mode mode = v->repair ? MODE_REPAIR : v->suggest ? MODE_SUGGEST : MODE_HINT;
    enum repair_outcome outcome =
        job->reading->sound ? REPAIRS_REPORTED : repairs_try(job, mode, v->strict);

    if (outcome != REPAIRS_MENDED)
        job->failed |= !reading_review(job->reading, v->strict, &job->sink);
    job->counts[COUNT_LISTED] += outcome == REPAIRS_LISTED;
    job->counts[COUNT_MENDED] += outcome == REPAIRS_MENDED;
}

static void validate_game(struct job *job, const void *arg)
{
    const struct validate *v = arg;

    examine(job, v);

    const struct reading *reading = job->reading;
    job->counts[COUNT_UNSOUND] += !reading->sound;
    job->counts[COUNT_FAULTED] += reading->sound && job->first_error;
    job->counts[COUNT_WARNED] += reading->sound && job->warnings;

    if (!reading->sound) {
        edits_set_tag(job->edits, "Unsound", slice_of(finding_code_name(reading->fault.code)));
    } else if (record_tag(job->record, "Unsound").data) {
        edits_remove_tag(job->edits, "Unsound");
        edits_remove_tag(job->edits, "Suggested");
    }
    if (!reading->sound && v->rejects) {
        edits_apply(job->edits, job->note);
        separator_write(record_end_of(job->record, false), SLICE("any game"), job->note);
    }
    if (!reading->sound && (v->drop || v->rejects))
        job->record_output = RECORD_DROPPED;
    if (job->row && !v->suggest)
        write_row(job);
}

static void fail_rejects(struct validate *v, struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    run_report(&v->run, v->rejects, why);
    output_free(v->rejects_output);
    v->rejects_output = NULL;
}

static bool collect_reject(const struct job_result *result, void *arg)
{
    struct validate *v = arg;
    struct finding why;

    if (result->note.len && v->rejects_output &&
        !output_write(v->rejects_output, result->note, &why))
        fail_rejects(v, &why);
    return true;
}

static void summarize(const struct filter_totals *totals, struct buffer *out, void *arg)
{
    size_t unsound = totals->counts[COUNT_UNSOUND];

    (void)arg;
    style_add_count(out, totals->games, "game", "games");
    if (unsound) {
        buffer_add_string(out, ": ");
        style_add_count(out, totals->games - unsound, "sound", "sound");
        buffer_add_string(out, ", ");
        style_add_count(out, unsound, "unsound", "unsound");
    } else if (totals->games) {
        buffer_add_string(out, totals->games == 1 ? ", sound" : ", all sound");
    }
    if (totals->counts[COUNT_MENDED]) {
        buffer_add_string(out, "; ");
        style_add_count(out, totals->counts[COUNT_MENDED], "was mended", "were mended");
    }
    if (totals->counts[COUNT_LISTED]) {
        buffer_add_string(out, "; ");
        style_add_count(out, totals->counts[COUNT_LISTED], "has suggestions", "have suggestions");
    }
    if (totals->counts[COUNT_WARNED]) {
        buffer_add_string(out, "; ");
        style_add_count(out, totals->counts[COUNT_WARNED], "has a warning", "have warnings");
    }
    if (totals->counts[COUNT_FAULTED]) {
        buffer_add_string(out, "; ");
        style_add_count(out, totals->counts[COUNT_FAULTED], "sound one fails --strict",
                        "sound ones fail --strict");
    }
    if (totals->rules.len)
        buffer_printf(out, " (rules: %.*s)", SLICE_ARG(buffer_slice(&totals->rules)));
}

/* No option may lose a record for good. */
static bool is_safe(struct validate *v)
{
    const struct options *options = &v->run.options;

    if (v->drop && !v->rejects && options_path_is_input(options, options->output))
        return legacy_run_usage_error(&v->run,
                                      "--drop would lose the unsound games of %s for good; "
                                      "keep them with --rejects FILE",
                                      options->output);
    if (options_path_is_input(options, v->rejects))
        return legacy_run_usage_error(&v->run, "--rejects would replace %s, which is an input",
                                      v->rejects);
    if (v->rejects && options->output &&
        (strcmp(v->rejects, options->output) == 0 ||
         path_is_same_file(v->rejects, options->output)))
        return legacy_run_usage_error(&v->run, "--rejects and -o name the same file");
    return true;
}

/* --suggest only lists, so its output is a table wherever it goes. */
static bool prepare_suggestions(struct validate *v)
{
    struct options *options = &v->run.options;

    if (!v->suggest)
        return true;
    if (v->repair || v->drop || v->rejects)
        return legacy_run_usage_error(
            &v->run, "--suggest only lists; it does not go with --repair, --drop or --rejects");
    if (options_path_is_input(options, options->output))
        return legacy_run_usage_error(
            &v->run, "--suggest would replace the games of %s with a table", options->output);
    if (options->format == FORMAT_RECORDS && (options->to || options->output))
        return legacy_run_usage_error(
            &v->run, "--suggest writes a table, not records: give --to text, tsv, csv or json");
    if (options->format == FORMAT_RECORDS)
        options->format = FORMAT_TSV;
    return true;
}

static void validate(struct validate *v)
{
    struct filter filter = {
        .arg = v,
        .each = validate_game,
        .state_new = repairs_new,
        .state_free = repairs_free,
        .columns = columns,
        .column_count = ARRAY_LEN(columns),
        .text_fields = "game,round,white,black,result,plies,verdict",
        .reports_faults = true,
        .is_strict = v->strict,
        .collect = v->rejects ? collect_reject : NULL,
        .summary = summarize,
    };
    struct finding why;

    if (v->suggest) {
        filter.columns = suggestion_columns;
        filter.column_count = SUGGESTION_COLUMN_COUNT;
        filter.text_fields = "game,round,white,black,rank,chance,edit";
    }
    if (v->rejects && !(v->rejects_output = output_open(v->rejects, &why))) {
        fail_rejects(v, &why);
        return;
    }
    /* The rejects are safe on disk before -o replaces the file that they came from. */
    if (filter_run(&v->run, &filter) && v->rejects && !output_commit(v->rejects_output, &why))
        fail_rejects(v, &why);
    output_free(v->rejects_output);
}

static int validate_main(int argc, char **argv)
{
    struct validate v = {0};

    if (run_start(&v.run, &validate_tool, argc, argv, &v) && prepare_suggestions(&v) && is_safe(&v))
        validate(&v);
    return (int)run_finish(&v.run);
}

static const struct cli_option option_table[] = {
    {"strict", NULL, "report mere spelling too, and make every warning an error", cli_flag,
     offsetof(struct validate, strict)},
    {"drop", NULL, "leave unsound games out of the records", cli_flag,
     offsetof(struct validate, drop)},
    {"rejects", "FILE", "move unsound games to FILE", cli_string,
     offsetof(struct validate, rejects)},
    {"suggest", NULL, "list the likeliest edits that would make each unsound game legal", cli_flag,
     offsetof(struct validate, suggest)},
    {"repair", NULL, "mend a scoresheet slip where one edit is clearly the best", cli_flag,
     offsetof(struct validate, repair)},
    {0},
};

const struct tool validate_tool = {
    .name = "validate",
    .summary = "check every move, and mark the games that are not sound",
    .operands = "[FILE...]",
    .examples = "  arbiter validate round1.pgn\n"
                "  arbiter validate rounds.zip | arbiter clock | arbiter adjudicate | arbiter "
                "standings\n"
                "  arbiter validate games.pgn --rejects unsound.pgn -o sound.pgn\n"
                "  arbiter validate typed.pgn --repair -o typed.pgn\n"
                "  arbiter validate games.pdn --to tsv --fields game,valid,message\n",
    .options = option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS),
    .piped_format = FORMAT_RECORDS,
    .run = validate_main,
};
