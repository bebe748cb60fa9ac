/* arbiter convert: rewrites records in a clean standard form, or in another format. */
#include <stdlib.h>

#include "cmd/cli/notation_options.h"
#include "cmd/convert/events.h"
#include "cmd/convert/parts.h"
#include "cmd/filter/filter.h"
#include "formats/record/export/export.h"
#include "formats/record/export/json.h"
#include "formats/record/export/json_members.h"
#include "formats/record/single_record.h"
#include "lib/base/array.h"

extern const struct tool convert_tool;

enum {
    COLUMN_MOVES = GAME_COLUMN_COUNT,
    COLUMN_START_FEN,
    COLUMN_FINAL_FEN,
};

static const struct column columns[] = {{"moves"}, {"start_fen"}, {"final_fen"}};

struct conversion {
    struct export_style rendering;
    int64_t width;
    const char *split;
    struct event_store guard;

    struct run *run;
    struct parts *parts;
};

struct convert_state {
    struct single_record edited;
    struct buffer text;
};

static void *scratch_new(const void *arg)
{
    (void)arg;
    return calloc(1, sizeof(struct convert_state));
}

static void scratch_free(void *state)
{
    struct convert_state *scratch = state;

    single_record_free(&scratch->edited);
    buffer_free(&scratch->text);
    free(scratch);
}

/* The game with the tags that --game, --rules, --set and --control write. NULL is no memory. */
static const struct reading *edited_reading(struct job *job)
{
    struct single_record *edited = &((struct convert_state *)job->state)->edited;
    struct reading_options options = {job->options->game, job->options->rules};

    if (job->edits->count == 0)
        return job->reading;
    buffer_clear(&edited->text);
    edits_apply(job->edits, &edited->text);
    return single_record_read(edited, &options) ? &edited->reading : NULL;
}

static void add_row(struct job *job, const struct conversion *c)
{
    const struct line *line = &job->reading->line;

    if (row_wants(job->row, COLUMN_MOVES))
        movetext_write_main_line(line, c->rendering.notation, row_cell(job->row, COLUMN_MOVES));
    if (job->reading->has_line) {
        line->start.game->ops->write_fen(&line->start, row_cell(job->row, COLUMN_START_FEN));
        line->start.game->ops->write_fen(&line->end, row_cell(job->row, COLUMN_FINAL_FEN));
    }
    job_end_row(job);
}

static void add_json(struct job *job, const struct reading *reading, const struct conversion *c)
{
    buffer_add_char(job->out, '{');
    json_member_text(job->out, "file", slice_of(job->file));
    json_member_int(job->out, "game", (int64_t)job->number);
    json_member_int(job->out, "line", (int64_t)job->line);
    export_json_members(reading, &c->rendering, &job->sink, job->out);
    buffer_add_string(job->out, "}\n");
}

/* The record as a terminal may be shown it. */
static void add_text(struct job *job, const struct reading *reading, const struct conversion *c)
{
    struct buffer *text = &((struct convert_state *)job->state)->text;
    struct slice line;

    buffer_clear(text);
    export_record(reading, &c->rendering, (size_t)c->width, &job->sink, text);
    for (struct slice rest = buffer_slice(text); rest.len && slice_split(&rest, '\n', &line);) {
        style_add(job->out, job->options->colour, slice_starts(line, "[") ? TEXT_FAINT : TEXT_PLAIN,
                  line);
        buffer_add_char(job->out, '\n');
    }
    job->out->failed |= text->failed;
}

static void convert_game(struct job *job, const void *arg)
{
    const struct conversion *c = arg;
    enum format format = job->options->format;
    const struct reading *reading = job->row ? job->reading : edited_reading(job);

    job->record_output = RECORD_REWRITTEN;
    job->counts[0] += !job->reading->sound;
    if (!reading)
        job->out->failed = true;
    else if (job->row)
        add_row(job, c);
    else if (format == FORMAT_JSON)
        add_json(job, reading, c);
    else if (format == FORMAT_TEXT)
        add_text(job, reading, c);
    else
        export_record(reading, &c->rendering, (size_t)c->width, &job->sink, job->out);
    if (c->split)
        split_name(job->reading, slice_of(c->split), format == FORMAT_JSON ? "json" : NULL,
                   job->note);
}

static bool keep_for_part(const struct job_result *result, void *arg)
{
    struct conversion *c = arg;
    struct finding why;

    if (!run_failed(c->run) && !parts_add(c->parts, result->note, result->output, &why))
        legacy_run_say(c->run, SEVERITY_FATAL, why.code, NULL, "%s", LEGACY_TEXT(&why));
    return false;
}

static bool take_event(struct source *source, void *arg)
{
    return !events_to_records(((struct conversion *)arg)->run, source);
}

static void summarize(const struct filter_totals *totals, struct buffer *out, void *arg)
{
    (void)arg;
    style_add_count(out, totals->games, "game", "games");
    if (totals->counts[0]) {
        buffer_add_string(out, "; ");
        style_add_count(out, totals->counts[0], "is unsound, and keeps its moves as written",
                        "are unsound, and keep their moves as written");
    }
}

static void convert(struct conversion *c)
{
    const struct options *options = &c->run->options;
    bool is_table =
        options->fields || options->format == FORMAT_TSV || options->format == FORMAT_CSV;
    struct filter filter = {
        .arg = c,
        .each = convert_game,
        .state_new = scratch_new,
        .state_free = scratch_free,
        .columns = is_table ? columns : NULL,
        .column_count = is_table ? ARRAY_LEN(columns) : 0,
        .drops_gaps = true,
        .writes_nothing = c->split,
        .collect = c->split ? keep_for_part : NULL,
        .take_other_source = take_event,
        .summary = summarize,
    };
    struct finding why;

    if (c->split && !(c->parts = parts_new(&why)))
        legacy_run_say(c->run, SEVERITY_FATAL, why.code, NULL, "%s", LEGACY_TEXT(&why));
    else if (filter_run(c->run, &filter) && c->split)
        parts_write(c->run, c->parts);
    parts_free(c->parts);
}

static int convert_main(int argc, char **argv)
{
    struct run run;
    struct conversion conversion = {.width = EXPORT_WIDTH, .run = &run};

    if (run_start(&run, &convert_tool, argc, argv, &conversion) &&
        (!conversion.split || parts_have_a_place(&run))) {
        if (run.options.format == FORMAT_TRF)
            events_rewrite(&run, &conversion.guard);
        else
            convert(&conversion);
    }

    enum exit_status status = run_finish(&run);
    event_store_end(&conversion.guard);
    return (int)status;
}

static bool take_strip(void *target, const char *value, struct finding *why)
{
    return strip_parse(slice_of(value), target, why);
}

static bool take_split(void *target, const char *value, struct finding *why)
{
    return split_keys_check(slice_of(value), why) && cli_string(target, value, why);
}

#define AT(member) offsetof(struct conversion, member)

static const struct cli_option option_table[] = {
    NOTATION_OPTIONS(AT(rendering.notation)),
    {"strip", "LIST", "leave out comments, prose, clocks, variations, glyphs, tags or all",
     take_strip, AT(rendering.strip)},
    {"width", "N", "the length of a line of moves (default: 79); 0 for one line", cli_number,
     AT(width)},
    {"split", "LIST", "a file for each round, event, kind or Tag, in -o's folder or archive",
     take_split, AT(split)},
    {"force", NULL, "replace an event even if rounds or results are lost", cli_flag,
     AT(guard.is_forced)},
    {0},
};

const struct tool convert_tool = {
    .name = "convert",
    .summary = "rewrite records in a clean standard form, or in another format",
    .operands = "[FILE...]",
    .examples = "  arbiter convert typed.pgn -o clean.pgn\n"
                "  arbiter convert --strip comments,variations games.pgn -o bare.pgn.gz\n"
                "  arbiter convert --letters german --notation long game.pgn\n"
                "  arbiter convert --split round open.pgn -o rounds.zip\n"
                "  arbiter convert games.pdn --to json\n",
    .options = option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS) | FORMAT_BIT(FORMAT_TRF),
    .piped_format = FORMAT_RECORDS,
    .run = convert_main,
};
