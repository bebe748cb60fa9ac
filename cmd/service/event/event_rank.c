#include "cmd/service/event/event_rank.h"

#include <stdio.h>
#include <time.h>

#include "cmd/service/event/crosstable_input.h"
#include "cmd/service/event/event_files.h"
#include "cmd/service/event/left_out.h"
#include "cmd/service/event/norm_papers.h"
#include "cmd/service/event/rank_choice.h"
#include "cmd/service/event/rank_prizes.h"
#include "cmd/service/event/rescoring.h"
#include "cmd/service/event/withdrawn_note.h"
#include "formats/render/standings/board_prize_list.h"
#include "formats/render/standings/report.h"
#include "lib/checklist/ranking_checks.h"
#include "lib/checklist/setting_checks.h"
#include "lib/pairing/event_type.h"
#include "lib/standings/category.h"
#include "lib/standings/section_to_event.h"

MESSAGE(MSG_RANK_SEVERAL_TABLES,
        "a report file holds one event, and there are {tables} tables; select the games of one");

MESSAGE(MSG_RANK_SEVERAL_SECTIONS, "a report file holds one section; say which with --section");

void ranked_tables_free(struct ranked_tables *tables)
{
    standings_free(&tables->standings);
    combined_section_free(&tables->combined);
    section_list_free(&tables->sections);
}

static bool rank_each_section(struct event_job *job, const struct rank_request *request,
                              struct ranked_tables *tables)
{
    struct standings_options options = request->standings;

    options.has_system = request->sections.system != NULL;
    for (size_t i = 0; i < tables->sections.count; i++) {
        struct section *section = &tables->sections.items[i];
        bool has_only_teams =
            section->event && section->event->team_count && !section->event->player_count;

        options.kind = has_only_teams ? STANDING_TEAMS : request->standings.kind;
        if (rank_choice_has(request, section) &&
            !standings_add(&tables->standings, section, &options, &job->sink))
            return false;
    }
    return true;
}

/* Who has left a round robin is settled in its own section. */
static bool rank_combined(struct event_job *job, const struct rank_request *request,
                          struct ranked_tables *tables)
{
    struct standings_options options = request->standings;

    options.kind = tables->combined.section.season ? STANDING_PLAYERS : STANDING_CLUBS;
    options.drops_leavers = false;
    return standings_add(&tables->standings, &tables->combined.section, &options, &job->sink);
}

static bool check_choices(struct event_job *job, const struct rank_request *request,
                          const struct section_list *sections)
{
    for (size_t i = 0; i < request->standings.category_count; i++)
        if (!rank_choice_check_category(job, sections, request->standings.categories[i],
                                        (struct place){0}))
            return false;
    return !request->section_name || rank_choice_check(job, request, sections);
}

static bool ready_crosstables(struct event_inputs *inputs, const struct rank_request *request,
                              struct section_list *sections)
{
    for (size_t i = 0; i < inputs->event_count; i++)
        if (inputs->crosstables[i].event &&
            !crosstable_input_for_ranking(inputs->job, &inputs->crosstables[i], request,
                                          &sections->items[i], inputs->reported.game_count > 0))
            return false;
    return true;
}

static bool has_crosstable(const struct event_inputs *inputs)
{
    for (size_t i = 0; i < inputs->event_count; i++)
        if (inputs->crosstables[i].event)
            return true;
    return false;
}

bool event_rank_inputs(struct event_inputs *inputs, const struct rank_request *request,
                       struct ranked_tables *out)
{
    size_t events_read = inputs->event_count;

    if (!rank_sections_of_inputs(inputs, &request->sections, &out->sections) ||
        !ready_crosstables(inputs, request, &out->sections) ||
        !check_choices(inputs->job, request, &out->sections) ||
        !rank_choice_combine(inputs, request, out) ||
        !(out->combined.section.crosstable ? rank_combined : rank_each_section)(inputs->job,
                                                                                request, out))
        return false;
    /* A crosstable, or a league made from its sheets, tells of an event that is run elsewhere. */
    if (!has_crosstable(inputs) && inputs->event_count == events_read)
        checklist_review_standings(&out->standings, request->sections.last_round,
                                   &inputs->job->sink);
    return true;
}

bool event_rank_event(struct event_job *job, const struct event *event,
                      const struct rank_request *request, struct ranked_tables *out)
{
    return rank_sections_of_event(job, event, &request->sections, &out->sections) &&
           rank_each_section(job, request, out);
}

/* A file that had no list of tie-breaks is only told which they were. */
static bool record_ranking(struct event_inputs *inputs, struct event *event,
                           const struct ranking *ranking)
{
    const char *tiebreaks = event->info[INFO_TIEBREAKS];

    if (event_record_ranking(event, ranking) && *tiebreaks && !has_crosstable(inputs))
        checklist_review_tiebreak_change(event, tiebreaks, &inputs->job->sink);
    return !event->failed;
}

static bool save_report_file(struct event_inputs *inputs, const struct standings *standings,
                             struct event_output *output)
{
    const struct standings_table *table = standings->tables;
    struct event_job *job = inputs->job;

    if (standings->count != 1 && event_inputs_only_folder(inputs))
        return event_job_usage_error(job, MSG_RANK_SEVERAL_SECTIONS);
    if (standings->count != 1)
        return event_job_usage_error(job, MSG_RANK_SEVERAL_TABLES, standings->count);
    for (size_t i = 0; i < inputs->event_count; i++)
        if (inputs->events[i] == table->section->event)
            return record_ranking(inputs, inputs->events[i], table->ranking)
                       ? event_output_save_event(output, job, inputs->events[i])
                       : sink_out_of_memory(&job->sink);

    struct event *event = section_to_event(table->section, table->ranking, &job->sink);
    bool saved = event && event_output_save_event(output, job, event);
    event_free(event);
    return saved;
}

static bool write_tables(const struct standings_report *report, const struct rank_request *request,
                         struct buffer *out, struct finding *why)
{
    if (request->board_prizes.measure)
        return board_prizes_write(report, &request->board_prizes, out, why);
    if (request->explain)
        return standings_explain(report, slice_of(request->explain), out, why);
    return standings_write(report, out, why);
}

static bool save_tables(struct event_inputs *inputs, const struct rank_request *request,
                        const struct standings *standings, struct event_output *output)
{
    struct event_job *job = inputs->job;
    const struct standings_report report = {
        .standings = standings,
        .reported = &inputs->reported,
        .format = output->format,
        .catalogue = job->catalogue,
        .fields = output->fields,
        .last_round = request->sections.last_round,
        .colour = output->colour,
        .crosstable = request->crosstable,
        .ratings = request->ratings,
        .norms = request->norms,
        .marks_withdrawn = request->marks_withdrawn,
    };
    struct finding why;

    if (request->certificates)
        return norm_papers_save(job, standings, request->certified_player, output);
    if (!write_tables(&report, request, &output->bytes, &why))
        return event_job_fail(job, why.code, NULL, &why.message);
    if (!request->marks_withdrawn && !request->explain && !output->fields &&
        (output->format == FORMAT_TEXT || output->format == FORMAT_HTML))
        withdrawn_note_report(standings, &job->sink);
    return event_output_save(output, job, NULL);
}

static bool save(struct event_inputs *inputs, const struct rank_request *request,
                 const struct ranked_tables *tables, struct event_output *output)
{
    if (output->format == FORMAT_TRF)
        return save_report_file(inputs, &tables->standings, output);
    if (request->prizes.path)
        return rank_prizes_save(inputs, request, tables, output);
    /* A table of sums has no rounds, and lists no open games. */
    if (tables->combined.section.crosstable)
        rank_warn_of_unfinished(inputs, request, &tables->sections);
    return save_tables(inputs, request, &tables->standings, output);
}

static int this_year(void)
{
    time_t now = time(NULL);
    struct tm today = {0};

    localtime_r(&now, &today);
    return today.tm_year + 1900;
}

/* The request, with all worked out that the output shows. */
static struct rank_request for_output(const struct rank_request *request,
                                      const struct event_output *output)
{
    struct rank_request full = *request;

    full.standings.rates |= request->ratings || standings_fields_want_ratings(output->fields);
    full.standings.seeks_norms |= request->norms || standings_fields_want_norms(output->fields);
    if (!full.standings.this_year)
        full.standings.this_year = this_year();
    return full;
}

/* An event that goes out as a report file keeps the scoring that was asked for. */
static bool rank_and_warn(struct event_inputs *inputs, const struct rank_request *request,
                          enum format format, struct ranked_tables *out)
{
    for (size_t i = 0; i < inputs->event_count && !request->sections.system; i++)
        event_type_warn(inputs->events[i], &inputs->job->sink);
    if (format != FORMAT_TRF || inputs->event_count != 1)
        return event_rank_inputs(inputs, request, out);
    if (inputs->crosstables->event &&
        !crosstable_input_for_report_file(inputs->job, inputs->crosstables))
        return false;

    struct rescoring before = rescoring_start(inputs->events[0]);
    if (!event_rank_inputs(inputs, request, out))
        return false;
    rescoring_report(&(struct event_edit){inputs->job, inputs->events[0]}, &before);
    return true;
}

static bool are_empty(const struct event_inputs *inputs)
{
    const struct reported_games *reported = &inputs->reported;

    return !inputs->event_count && !inputs->list && !reported->game_count &&
           !reported->totals_count && !reported->noted_count && !inputs->matches.count;
}

bool event_rank_write(struct event_inputs *inputs, const struct rank_request *request,
                      struct event_output *output)
{
    const struct rank_request full = for_output(request, output);
    struct ranked_tables tables = {0};

    if (are_empty(inputs))
        output->overwrite.games = (struct game_counts){.is_counted = true};

    bool done = rank_and_warn(inputs, &full, output->format, &tables) &&
                left_out_report(&tables.standings, &inputs->reported, full.sections.last_round,
                                &inputs->job->sink) &&
                save(inputs, &full, &tables, output);

    ranked_tables_free(&tables);
    return done;
}

/* Whether the answer takes each game, and not only each player's totals. */
static bool needs_games(const struct rank_request *request, enum format format)
{
    const struct standings_options *options = &request->standings;
    struct tiebreak_list list;

    return (tiebreak_list_parse(slice_of(options->tiebreaks), &list, NULL) && list.count > 1) ||
           (request->sections.system && !options->tiebreaks) || options->kind == STANDING_TEAMS ||
           options->rates || options->seeks_norms || options->drops_leavers ||
           request->sections.match_points.scores_whole || request->sections.match_games > 1 ||
           request->crosstable || request->explain || format == FORMAT_TRF;
}

static void use_columns_of(const char *text, struct intern *used)
{
    struct category category;

    if (!category_parse(slice_of(text), &category, NULL))
        return;
    for (size_t i = 0; i < category.column_count; i++)
        intern_add(used, category.columns[i].key);
}

static bool read_inputs(struct event_inputs *inputs, const struct rank_request *request,
                        struct prize_fund *fund)
{
    if (request->prizes.path && !rank_prizes_read(inputs->job, request->prizes.path, fund))
        return false;
    for (size_t i = 0; i < fund->count; i++)
        use_columns_of(fund->prizes[i].category, &inputs->used_fields);
    for (size_t i = 0; i < request->standings.category_count; i++)
        use_columns_of(request->standings.categories[i], &inputs->used_fields);
    return event_inputs_read_with_folders(inputs, request->paths, request->path_count) &&
           event_job_found_columns(inputs->job);
}

/* Room for a starting number as text. */
struct number_text {
    char text[16];
};

/* In a folder, turns the player who is asked for into a section and a number in it. */
static bool find_in_sections(struct event_files *folder, struct rank_request *request,
                             struct number_text *number)
{
    const char **name = request->explain ? &request->explain : &request->certified_player;
    struct found_player found;

    if (!folder || !*name || request->standings.kind != STANDING_PLAYERS || request->is_season)
        return true;
    if (request->section_name &&
        !(folder->chosen = event_files_find_section(folder, slice_of(request->section_name))))
        return false;
    if (!event_files_find_player(folder, slice_of(*name), &found))
        return false;
    (void)snprintf(number->text, sizeof(number->text), "%d", found.number);
    *name = number->text;
    request->section_name = found.section->name;
    return true;
}

bool event_rank_run(struct event_job *job, const struct rank_request *request,
                    struct event_output *output)
{
    struct rank_request full = for_output(request, output);
    struct prize_fund fund = {0};
    struct number_text number;
    struct event_inputs inputs = {
        .job = job,
        .takes_events = true,
        .ranks_teams = request->standings.kind == STANDING_TEAMS,
        .match_games =
            request->standings.kind == STANDING_TEAMS ? 1 : request->sections.match_games,
        .win_points = request->sections.sets_points ? request->sections.win : 0,
        .section_tag = request->section_tag,
        .reported.keep_all = needs_games(&full, output->format),
    };

    full.sections.preferred = request->section_name;
    full.prizes.fund = &fund;

    bool done = read_inputs(&inputs, request, &fund) &&
                find_in_sections(event_inputs_only_folder(&inputs), &full, &number) &&
                event_rank_write(&inputs, &full, output);
    event_inputs_free(&inputs);
    prize_fund_free(&fund);
    return done;
}
