#include "cmd/service/event/event_inputs.h"

#include <stdlib.h>

#include "cmd/filter/filter.h"
#include "cmd/service/event/aliases.h"
#include "cmd/service/event/record_report.h"
#include "formats/io/input.h"
#include "formats/sheet/sheet.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/event/reported/import_results.h"

enum {
    MAX_REPORT_FILE_BYTES = 128 << 20
};

void event_inputs_free(struct event_inputs *in)
{
    reported_games_free(&in->reported);
    for (size_t i = 0; i < in->event_count; i++)
        event_free(in->events[i]);
    free(in->events);
    event_free(in->list);
}

static void read_record(struct job *job, const void *arg)
{
    const struct event_inputs *in = arg;
    struct game_report report =
        record_report(job->reading, job->options->rules, in->options->section);

    game_report_pack(&report, job->note);
}

static bool take_game(void *context, const struct game_report *game)
{
    struct event_inputs *in = context;

    return reported_games_add(&in->reported, game) || sink_out_of_memory(&in->run->sink);
}

static bool collect_record(const struct job_result *result, void *arg)
{
    if (result->note.len >= sizeof(struct game_report)) {
        struct game_report report = game_report_unpack(result->note);

        report.origin = (struct origin){result->file, result->line};
        take_game(arg, &report);
    }
    return false;
}

struct event *event_inputs_report_file(struct run *run, struct source *source)
{
    struct file_sink file = {&run->sink, source_name(source)};
    struct sink sink = file_sink_open(&file);
    struct buffer bytes = {0}, text = {0};
    struct event *event = NULL;

    if (source_read_all(source, MAX_REPORT_FILE_BYTES, &bytes)) {
        encoding_recode(buffer_slice(&bytes), encoding_page(&run->options.encoding), &text);
        if (text.failed)
            sink_out_of_memory(&run->sink);
        else
            event = trf_read(buffer_slice(&text), &sink);
    } else {
        sink_take(&sink, source_failure(source));
    }
    buffer_free(&bytes);
    buffer_free(&text);
    return event;
}

static void take_report_file(struct event_inputs *in, struct source *source)
{
    /* In a folder, the copy that `pairing` keeps is no second event. */
    if (!source_was_named(source) && slice_ends(slice_of(source_name(source)), ".bak"))
        return;
    if (!in->takes_events) {
        legacy_run_say(in->run, source_was_named(source) ? SEVERITY_FATAL : SEVERITY_NOTE,
                       FINDING_USAGE, source_name(source),
                       "this is an event, and only games are taken from here");
        return;
    }
    if (in->reported.tally_count) {
        legacy_run_usage_error(in->run, "name the event %s before its games", source_name(source));
        return;
    }
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
    if (!ARRAY_RESERVE(in->events, in->event_capacity, in->event_count + 1)) {
        sink_out_of_memory(&in->run->sink);
        return;
    }
    in->events[in->event_count] = event_inputs_report_file(in->run, source);
    in->event_count += in->events[in->event_count] != NULL;
    in->reported.keep_all = true;
}

static void take_sheet(struct event_inputs *in, struct source *source)
{
    struct run *run = in->run;
    struct file_sink file = {&run->sink, source_name(source)};
    struct sink sink = file_sink_open(&file);

    if (in->takes_events && !in->list && !(in->list = event_new())) {
        sink_out_of_memory(&run->sink);
        return;
    }

    struct sheet_target target = {
        .input = file.file,
        .sink = &sink,
        .players = in->list,
        .take_game = take_game,
        .context = in,
        .section = in->options->section,
        .rules = run->options.rules,
        .game = in->game ? in->game : run->options.game,
    };
    size_t errors = run->diagnostics.errors;
    struct sheet_contents contents = sheet_read(source, &run->options.encoding, &target);
    in->has_bad_rows |= run->diagnostics.errors > errors;
    if (!in->takes_events && contents.lists && !contents.game_tables && source_was_named(source))
        legacy_run_say(run, SEVERITY_FATAL, FINDING_BAD_SHEET, file.file,
                       "this is a list of players; games need the columns white, black and result");
}

static bool is_named_as(const struct source *source, const char *extension)
{
    struct slice name = slice_of(source_name(source));

    return source_was_named(source) &&
           slice_is_caseless(slice_drop(name, name.len - MIN(name.len, strlen(extension))),
                             extension);
}

/* Some programs give a workbook or a text such a name, so the content is looked at first. */
static bool refuse_other_spreadsheet(struct run *run, const struct source *source)
{
    bool refused = is_named_as(source, ".xls") || is_named_as(source, ".ods");

    if (refused)
        legacy_run_say(run, SEVERITY_FATAL, FINDING_BAD_SHEET, source_name(source),
                       "this kind of spreadsheet cannot be read; save it as XLSX or CSV");
    return refused;
}

/* In a folder, one familiar word does not make a stray file a table. */
static bool is_sheet(struct source *source, const struct encoding *encoding)
{
    if (source_is_workbook(source))
        return true;

    struct slice head = source_peek(source);
    if (head.len && (is_named_as(source, ".csv") || is_named_as(source, ".tsv")))
        return true;
    return sheet_sniff(head, encoding) > (source_was_named(source) ? 0 : 1);
}

static bool is_report_file(struct source *source)
{
    return !source_is_workbook(source) && trf_sniff(source_peek(source));
}

static bool take_foreign(struct source *source, void *arg)
{
    struct event_inputs *in = arg;

    if (is_report_file(source)) {
        take_report_file(in, source);
        in->game = in->event_count ? scoring_of_event(in->events[0]).game : in->game;
    } else if (is_sheet(source, &in->run->options.encoding)) {
        take_sheet(in, source);
    } else {
        return refuse_other_spreadsheet(in->run, source);
    }
    return true;
}

bool event_inputs_read(struct event_inputs *in, const char *const *files, size_t count)
{
    const struct filter filter = {
        .arg = in,
        .each = read_record,
        .writes_nothing = true,
        .collect = collect_record,
        .take_other_source = take_foreign,
    };

    if (!aliases_read(in))
        return false;
    if (!(count ? filter_run_files(in->run, &filter, files, count) : filter_run(in->run, &filter)))
        return false;
    if (in->list && in->list->player_count == 0) {
        event_free(in->list);
        in->list = NULL;
    }
    return !run_failed(in->run);
}

static struct event *read_list(struct run *run, struct source *source)
{
    struct file_sink file = {&run->sink, source_name(source)};
    struct sink sink = file_sink_open(&file);
    struct sheet_target target = {.input = file.file, .sink = &sink, .players = event_new()};

    if (!target.players) {
        sink_out_of_memory(&run->sink);
        return NULL;
    }

    struct sheet_contents contents = sheet_read(source, &run->options.encoding, &target);
    if (!run_failed(run) && target.players->player_count == 0)
        legacy_run_say(run, SEVERITY_FATAL, FINDING_BAD_SHEET, file.file,
                       contents.lists
                           ? "the list has no players"
                           : "this is a table of games, not an event or a list of players");
    if (!run_failed(run))
        return target.players;
    event_free(target.players);
    return NULL;
}

struct event *event_inputs_event(struct run *run, const char *path, bool *is_list)
{
    struct input *input = input_new(&path, 1, &run->options.encoding);
    struct source *source = input ? input_next(input) : NULL;
    bool is_report = source && (is_report_file(source) || slice_ends(slice_of(path), ".trf"));
    struct event *event = NULL;

    if (!input)
        sink_out_of_memory(&run->sink);
    else if (!source || !source_was_named(source))
        legacy_run_say(run, SEVERITY_FATAL, FINDING_USAGE, path,
                       "an event or a list is a single file");
    else if (is_report)
        event = event_inputs_report_file(run, source);
    else if (is_sheet(source, &run->options.encoding) || !refuse_other_spreadsheet(run, source))
        event = read_list(run, source);
    if (is_list)
        *is_list = !is_report;
    input_free(input);
    return event;
}

bool event_inputs_games(struct run *run, const struct input_options *options,
                        const char *const *files, size_t count, struct event *event)
{
    struct event_inputs in = {.run = run, .options = options, .game = scoring_of_event(event).game};
    struct sink sink = run->sink;

    in.reported.keep_all = true;

    bool taken = count == 0 || event_inputs_read(&in, files, count);
    size_t errors = run->diagnostics.errors;
    if (taken && !event_import_results(event, &in.reported, &sink))
        taken = sink_out_of_memory(&run->sink);
    event_inputs_free(&in);
    return taken && !in.has_bad_rows && run->diagnostics.errors == errors;
}
