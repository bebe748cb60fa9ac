#include "cmd/service/event/event_inputs.h"

#include <stdlib.h>

#include "cmd/service/event/aliases.h"
#include "cmd/service/event/entry_list.h"
#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/input_kind.h"
#include "cmd/service/event/record_report.h"
#include "cmd/service/event/section_folder.h"
#include "formats/sheet/sheet.h"
#include "lib/base/array.h"
#include "lib/event_edit/league.h"
#include "lib/event_edit/team_amend.h"
#include "lib/event_edit/team_scores.h"
#include "lib/players/name.h"

MESSAGE(MSG_INPUTS_EVENT_AMONG_GAMES, "this is an event, and only games are taken from here");
MESSAGE(MSG_INPUTS_EVENT_AFTER_GAMES, "name the event {file} before its games");
MESSAGE(MSG_INPUTS_MATCH_SCORE,
        "{white} – {black}: the Result tag has the score of a match, so the game has no result");
MESSAGE(MSG_INPUTS_MATCHES_BESIDE_GAMES,
        "a league's sheet and other games make one table only in their event; name that first");
MESSAGE(MSG_INPUTS_LIST_FOR_GAMES,
        "this is a list of players; games need the columns white, black and result");

static void free_folder(struct event_files *folder)
{
    event_files_close(folder);
    free(folder);
}

void event_inputs_free(struct event_inputs *inputs)
{
    reported_games_free(&inputs->reported);
    match_reports_free(&inputs->matches);
    intern_free(&inputs->team_keys);
    intern_free(&inputs->used_fields);
    for (size_t i = 0; i < inputs->event_count; i++) {
        struct event_files *folder = inputs->origins[i].folder;

        if (!folder)
            event_free(inputs->events[i]);
        else if (i + 1 == inputs->event_count || inputs->origins[i + 1].folder != folder)
            free_folder(folder);
    }
    free(inputs->origins);
    free(inputs->events);
    free(inputs->crosstables);
    event_free(inputs->list);
}

static bool take_game(void *context, const struct game_report *game)
{
    struct event_inputs *inputs = context;

    if (game->has_match_score && game->outcome.result == RESULT_NONE)
        sink_report(&inputs->job->sink, SEVERITY_WARNING, FINDING_BAD_RESULT,
                    origin_place(game->origin), MSG_INPUTS_MATCH_SCORE, game->players[WHITE].name,
                    game->players[BLACK].name);

    struct reported_games *kept =
        inputs->place_game ? inputs->place_game(inputs->place_context, game) : &inputs->reported;
    return !kept || reported_games_add(kept, game) || sink_out_of_memory(&inputs->job->sink);
}

static bool take_match(void *context, const struct match_report *match)
{
    struct event_inputs *inputs = context;

    return match_reports_add(&inputs->matches, match) || sink_out_of_memory(&inputs->job->sink);
}

static struct slice team_key(struct slice name, uint64_t *room)
{
    *room = name_keys(name).of[NAME_LETTERS];
    return (struct slice){(const char *)room, sizeof(*room)};
}

static void note_teams(struct event_inputs *inputs, const struct event *event)
{
    for (size_t i = 0; i < event->team_count && event_is_for_teams(event); i++)
        if (intern_add(&inputs->team_keys,
                       team_key(slice_of(event->teams[i].name), &(uint64_t){0})) == INTERN_NONE)
            sink_out_of_memory(&inputs->job->sink);
}

static bool is_team(void *context, struct slice name, bool is_under_home_or_away)
{
    const struct event_inputs *inputs = context;

    if (inputs->team_keys.count == 0)
        return is_under_home_or_away;
    return name.len &&
           intern_find(&inputs->team_keys, team_key(name, &(uint64_t){0})) != INTERN_NONE;
}

static void pack_record(const struct reading *reading, struct buffer *note, const void *context)
{
    const struct event_inputs *inputs = context;

    record_report_pack(reading, inputs->job->rules, inputs->section_tag, note);
}

bool event_inputs_add_record(struct event_inputs *inputs, const struct reading *reading)
{
    struct buffer packed = {0};
    bool added;

    pack_record(reading, &packed, inputs);
    if (packed.failed) {
        added = sink_out_of_memory(&inputs->job->sink);
    } else {
        struct game_report report = record_report_unpack(buffer_slice(&packed));

        added = take_game(inputs, &report);
    }
    buffer_free(&packed);
    return added;
}

static void take_packed_record(struct slice note, struct place place, void *context)
{
    if (note.len >= sizeof(struct game_report)) {
        struct game_report report = record_report_unpack(note);

        report.origin = (struct origin){place.file, place.line};
        take_game(context, &report);
    }
}

static bool make_room_for_event(struct event_inputs *inputs, const char *name)
{
    size_t count = inputs->event_count + 1;

    if (inputs->reported.totals_count || inputs->matches.count)
        return event_job_usage_error(inputs->job, MSG_INPUTS_EVENT_AFTER_GAMES, name);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
    return (ARRAY_RESERVE(inputs->events, inputs->event_capacity, count) &&
            ARRAY_RESERVE(inputs->origins, inputs->origin_capacity, count) &&
            ARRAY_RESERVE(inputs->crosstables, inputs->crosstable_capacity, count)) ||
           sink_out_of_memory(&inputs->job->sink);
}

static void add_event(struct event_inputs *inputs, struct event *event,
                      struct sheet_event crosstable, const char *path)
{
    inputs->origins[inputs->event_count] = (struct event_origin){
        path ? roster_string(&inputs->reported.roster, slice_of(path)) : NULL};
    inputs->crosstables[inputs->event_count] = crosstable;
    inputs->events[inputs->event_count++] = event;
    inputs->reported.keep_all = true;
    if (inputs->event_count == 1) {
        note_teams(inputs, event);
        inputs->match_games = event->matches.games;
        inputs->win_points = event->points.win;
    }
    inputs->game = scoring_of_event(inputs->events[0]).game;
}

static void take_report_file(struct event_inputs *inputs, struct source *source)
{
    struct event_job *job = inputs->job;

    /* In a folder, the store's copy of an event is no second event. */
    if (!source_was_named(source) && slice_ends(slice_of(source_name(source)), ".bak"))
        return;
    if (!inputs->takes_events) {
        event_job_report(job, source_was_named(source) ? SEVERITY_FATAL : SEVERITY_NOTE,
                         FINDING_USAGE, source_name(source), MSG_INPUTS_EVENT_AMONG_GAMES);
        return;
    }
    if (!make_room_for_event(inputs, source_name(source)))
        return;

    struct event *event = event_load_source(job, source);
    if (event)
        add_event(inputs, event, (struct sheet_event){0}, source_name(source));
}

static bool take_crosstable(void *context, const struct sheet_event *read)
{
    struct event_inputs *inputs = context;

    if (!make_room_for_event(inputs, read->input)) {
        event_free(read->event);
        return false;
    }
    add_event(inputs, read->event, *read, read->input);
    return true;
}

static void take_sheet(struct event_inputs *inputs, struct source *source)
{
    struct event_job *job = inputs->job;
    struct file_sink in_file = {&job->sink, source_name(source)};
    struct sink sink = file_sink_open(&in_file);

    if (inputs->takes_events && !inputs->list && !(inputs->list = event_new())) {
        sink_out_of_memory(&job->sink);
        return;
    }

    struct sheet_target target = {
        .input = in_file.file,
        .sink = &sink,
        .players = inputs->list,
        .take_game = take_game,
        .context = inputs,
        .section = inputs->section_tag,
        .rules = job->rules,
        .game = inputs->game ? inputs->game : job->game,
        .columns = job->columns,
        .keeps_fields = true,
        .used_fields = &inputs->used_fields,
        .take_match = take_match,
        .is_team = inputs->ranks_teams || inputs->team_keys.count ? is_team : NULL,
        .match_games = inputs->match_games,
        .win_points = inputs->win_points,
    };
    /* After a report file, a crosstable gives results. After games, it may only repeat them. */
    if (!inputs->takes_events || (inputs->event_count && !inputs->crosstables[0].event))
        target.wants_crosstable_games = source_was_named(source);
    else if (source_was_named(source) && !inputs->reported.totals_count)
        target.take_event = take_crosstable;

    size_t errors = job->errors;
    struct sheet_contents contents = sheet_read(source, job->encoding, &target);
    if (inputs->list && contents.lists)
        entry_list_check(job, in_file.file, inputs->list);
    inputs->has_bad_rows |= job->errors > errors;
    if (!inputs->takes_events && contents.lists && !contents.game_tables && !contents.crosstables &&
        source_was_named(source))
        event_job_fail(job, FINDING_BAD_SHEET, in_file.file, MSG_INPUTS_LIST_FOR_GAMES);
}

static bool take_source(struct source *source, void *context)
{
    struct event_inputs *inputs = context;
    enum input_kind kind = input_kind_of(source, inputs->job->encoding);

    if (kind == INPUT_REPORT_FILE)
        take_report_file(inputs, source);
    else if (kind == INPUT_SHEET)
        take_sheet(inputs, source);
    else if (kind == INPUT_UNKNOWN_SPREADSHEET)
        event_job_fail(inputs->job, FINDING_BAD_SHEET, source_name(source),
                       MSG_UNKNOWN_SPREADSHEET);
    return kind != INPUT_OTHER;
}

bool event_inputs_read(struct event_inputs *inputs, const char *const *paths, size_t count)
{
    const struct record_visitor visitor = {pack_record, take_packed_record, take_source, inputs};
    struct event_job *job = inputs->job;

    if (!aliases_add_to_roster(job, &inputs->reported.roster) ||
        !job->record_loop.run(job->record_loop.context, paths, count, &visitor))
        return false;
    if (inputs->list && inputs->list->player_count == 0) {
        event_free(inputs->list);
        inputs->list = NULL;
    }
    return !job->fatals;
}

static bool read_folder(struct event_inputs *inputs, const char *path)
{
    struct event_files *folder = calloc(1, sizeof(*folder));
    size_t added = 0;

    if (!folder)
        return sink_out_of_memory(&inputs->job->sink);
    *folder = (struct event_files){inputs->job, path};

    bool is_open = event_files_open(folder, STORE_READ);
    for (; is_open && added < folder->count && make_room_for_event(inputs, path); added++) {
        const struct event_edit *section = &folder->sections[added].edit;

        add_event(inputs, section->event, (struct sheet_event){0}, section->name);
        inputs->origins[inputs->event_count - 1].folder = folder;
    }
    if (added == 0)
        free_folder(folder);
    return !inputs->job->fatals;
}

bool event_inputs_read_with_folders(struct event_inputs *inputs, const char *const *paths,
                                    size_t count)
{
    const char **others = (const char **)calloc(count + 1, sizeof(*others));
    size_t other_count = 0;
    bool ok = true;

    if (!others)
        return sink_out_of_memory(&inputs->job->sink);
    for (size_t i = 0; ok && i < count; i++) {
        if (section_folder_is_event(paths[i]))
            ok = read_folder(inputs, paths[i]);
        else
            others[other_count++] = paths[i];
    }
    if (inputs->event_count && !inputs->section_tag)
        inputs->section_tag = "Section";
    if (ok && (other_count || count == 0))
        ok = event_inputs_read(inputs, others, other_count);
    free((void *)others);
    return ok;
}

struct event_files *event_inputs_only_folder(const struct event_inputs *inputs)
{
    struct event_files *folder = inputs->event_count ? inputs->origins->folder : NULL;

    return folder && folder->count == inputs->event_count ? folder : NULL;
}

bool event_inputs_make_league(struct event_inputs *inputs, struct scoring scoring)
{
    struct event_job *job = inputs->job;

    if (inputs->event_count || inputs->matches.count == 0)
        return true;
    if (inputs->reported.totals_count)
        return event_job_usage_error(job, MSG_INPUTS_MATCHES_BESIDE_GAMES);

    struct match_reports matches = inputs->matches;
    inputs->matches = (struct match_reports){0};

    struct event *event = make_room_for_event(inputs, NULL) ? event_new() : NULL;
    if (event) {
        event->info[INFO_GAME] = job->game ? job->game->name : "";
        event->points = point_system_make(scoring.win, scoring.draw, scoring.loss);
        event->points_declared = true;
        add_event(inputs, event, (struct sheet_event){0}, NULL);
    }

    bool ok = event
                  ? league_fill(event, &matches, &job->sink) && team_amend_settle(event, &job->sink)
                  : sink_out_of_memory(&job->sink);
    if (ok)
        team_scores_update(event);
    match_reports_free(&matches);
    return ok;
}

void event_inputs_start_for(struct event_inputs *inputs, struct event_job *job,
                            const struct event *event)
{
    *inputs = (struct event_inputs){.job = job,
                                    .match_games = event->matches.games,
                                    .win_points = event->points.win,
                                    .reported.keep_all = true,
                                    .game = scoring_of_event(event).game};
    note_teams(inputs, event);
}
