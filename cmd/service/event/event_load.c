#include "cmd/service/event/event_load.h"

#include "cmd/service/event/crosstable_input.h"
#include "cmd/service/event/entry_list.h"
#include "cmd/service/event/input_kind.h"
#include "formats/io/input.h"
#include "formats/sheet/sheet.h"
#include "formats/trf/trf.h"
#include "lib/event/reported/scoring.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/systems.h"
#include "lib/players/lookup.h"

MESSAGE(MSG_LOAD_NOT_ONE_FILE, "an event or a list is a single file");
MESSAGE(MSG_LOAD_SEVERAL_CROSSTABLES, "the file has several crosstables; keep only the event's");
MESSAGE(MSG_LOAD_EMPTY_LIST, "the list has no players");
MESSAGE(MSG_LOAD_GAMES_FOR_LIST, "this is a table of games, not an event or a list of players");
MESSAGE(MSG_LOAD_NEEDS_SYSTEM, "an event needs a system, and from {fewest} to {most} rounds");

static struct event *read_report(struct event_job *job, struct slice bytes, const char *name)
{
    struct file_sink in_file = {&job->sink, name};
    struct sink sink = file_sink_open(&in_file);
    struct buffer text = {0};
    struct event *event = NULL;

    encoding_recode(bytes, encoding_page(job->encoding), &text);
    if (text.failed)
        sink_out_of_memory(&job->sink);
    else
        event = trf_read(buffer_slice(&text), &sink);
    buffer_free(&text);
    return event;
}

struct event *event_load_source(struct event_job *job, struct source *source)
{
    struct buffer bytes = {0};
    struct event *event = NULL;

    if (source_read_all(source, TRF_MAX_BYTES, &bytes))
        event = read_report(job, buffer_slice(&bytes), source_name(source));
    else
        sink_fail(&job->sink, source_name(source), source_failure(source));
    buffer_free(&bytes);
    return event;
}

/* What is asked of a file, and what it has turned out to be. */
struct event_file {
    struct event_job *job;
    bool takes_crosstable, may_repeat_players, is_list;
    struct sheet_event crosstable;
};

static bool take_crosstable(void *context, const struct sheet_event *read)
{
    struct event_file *file = context;

    if (!file->crosstable.event) {
        file->crosstable = *read;
        return true;
    }
    event_free(read->event);
    return event_job_fail(file->job, FINDING_BAD_SHEET, file->crosstable.input,
                          MSG_LOAD_SEVERAL_CROSSTABLES);
}

static struct event *read_sheet(struct event_file *file, struct source *source)
{
    struct event_job *job = file->job;
    struct file_sink in_file = {&job->sink, source_name(source)};
    struct sink sink = file_sink_open(&in_file);
    struct sheet_target target = {
        .input = in_file.file,
        .sink = &sink,
        .players = event_new(),
        .columns = job->columns,
        .max_players = TRF_MAX_PLAYERS,
        .take_event = file->takes_crosstable ? take_crosstable : NULL,
        .context = file,
        .section = job->section_column,
        .used_fields = job->used_fields,
        .keeps_fields = true,
        .makes_entries = job->makes_entries,
        .reads_squads = job->reads_squads,
    };

    if (!target.players) {
        sink_out_of_memory(&job->sink);
        return NULL;
    }

    struct sheet_contents contents = sheet_read(source, job->encoding, &target);
    if (file->crosstable.event) {
        event_free(target.players);
        if (!job->fatals)
            crosstable_input_for_pairing(job, &file->crosstable);
        return file->crosstable.event;
    }
    file->is_list = true;
    if (!file->may_repeat_players)
        entry_list_check(job, in_file.file, target.players);
    if (!job->fatals && target.players->player_count == 0)
        event_job_fail(job, FINDING_BAD_SHEET, in_file.file,
                       contents.lists ? MSG_LOAD_EMPTY_LIST : MSG_LOAD_GAMES_FOR_LIST);
    if (!job->fatals)
        return target.players;
    event_free(target.players);
    return NULL;
}

static struct event *read_either(struct event_file *file, const char *path, struct source *source)
{
    struct event_job *job = file->job;

    if (!source || !source_was_named(source)) {
        event_job_fail(job, FINDING_USAGE, path, MSG_LOAD_NOT_ONE_FILE);
        return NULL;
    }

    enum input_kind kind = input_kind_of(source, job->encoding);
    if (kind == INPUT_REPORT_FILE || slice_ends(slice_of(path), ".trf"))
        return event_load_source(job, source);
    if (kind == INPUT_UNKNOWN_SPREADSHEET) {
        event_job_fail(job, FINDING_BAD_SHEET, source_name(source), MSG_UNKNOWN_SPREADSHEET);
        return NULL;
    }

    struct event *event = read_sheet(file, source);
    if (event && file->is_list)
        entry_list_make_event(job, source_name(source), event);
    return event;
}

static struct event *load_file(struct event_file *file, const char *path)
{
    struct event_job *job = file->job;
    struct input *input = input_new(&path, 1, job->encoding);
    struct event *event = NULL;
    size_t errors = job->errors;

    if (input)
        event = read_either(file, path, input_next(input));
    else
        sink_out_of_memory(&job->sink);
    input_free(input);
    if (!job->fatals && job->errors == errors)
        return event;
    event_free(event);
    return NULL;
}

struct event *event_load(struct event_job *job, const char *path, bool *is_list)
{
    struct event_file file = {job, .takes_crosstable = true};
    struct event *event = load_file(&file, path);

    *is_list = file.is_list;
    return event;
}

struct event *event_load_players(struct event_job *job, const char *path)
{
    return load_file(&(struct event_file){job}, path);
}

struct event *event_load_lineups(struct event_job *job, const char *path)
{
    return load_file(&(struct event_file){job, .may_repeat_players = true}, path);
}

/* Takes `event` over, which is NULL if memory has run out. */
static struct event *make_ready(struct event_job *job, struct event *event)
{
    if (!event || event->failed) {
        event_free(event);
        sink_out_of_memory(&job->sink);
        return NULL;
    }
    event->sides_by_lot = lots_decide_sides(event);
    return event;
}

struct event *event_load_bytes(struct event_job *job, struct slice bytes)
{
    struct event *event = read_report(job, bytes, NULL);

    return event ? make_ready(job, event) : NULL;
}

struct event *event_load_empty(struct event_job *job, const struct game *game,
                               const struct pairing_system *system, int rounds)
{
    int fewest = system && !system->count_rounds;

    if (!system || rounds < fewest || rounds > EVENT_MAX_ROUNDS) {
        event_job_usage_error(job, MSG_LOAD_NEEDS_SYSTEM, fewest, EVENT_MAX_ROUNDS);
        return NULL;
    }

    struct scoring scoring = scoring_for(NULL, game, (struct slice){0});
    struct event *event = event_new();
    if (event) {
        pairing_system_set(event, system);
        event->planned_rounds = rounds;
        event->info[INFO_GAME] = game->name;
        event->points = point_system_make(scoring.win, scoring.draw, scoring.loss);
        event->points_declared = true;
    }
    return make_ready(job, event);
}
