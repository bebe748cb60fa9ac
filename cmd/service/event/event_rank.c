#include "cmd/service/event/event_rank.h"

#include <time.h>

#include "cmd/service/event/crosstable_input.h"
#include "cmd/service/event/left_out.h"
#include "cmd/service/event/norm_papers.h"
#include "cmd/service/event/rescoring.h"
#include "formats/render/standings/board_prize_list.h"
#include "formats/render/standings/report.h"
#include "lib/pairing/event_type.h"
#include "lib/standings/section_to_event.h"

MESSAGE(MSG_RANK_SEVERAL_TABLES,
        "a report file holds one event, and there are {tables} tables; select the games of one");

void ranked_tables_free(struct ranked_tables *tables)
{
    standings_free(&tables->standings);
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
        if (!standings_add(&tables->standings, section, &options, &job->sink))
            return false;
    }
    return true;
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

bool event_rank_inputs(struct event_inputs *inputs, const struct rank_request *request,
                       struct ranked_tables *out)
{
    return rank_sections_of_inputs(inputs, &request->sections, &out->sections) &&
           ready_crosstables(inputs, request, &out->sections) &&
           rank_each_section(inputs->job, request, out);
}

bool event_rank_event(struct event_job *job, const struct event *event,
                      const struct rank_request *request, struct ranked_tables *out)
{
    return rank_sections_of_event(job, event, &request->sections, &out->sections) &&
           rank_each_section(job, request, out);
}

static bool save_report_file(struct event_inputs *inputs, const struct standings *standings,
                             struct event_output *output)
{
    const struct standings_table *table = standings->tables;
    struct event_job *job = inputs->job;

    if (standings->count != 1)
        return event_job_usage_error(job, MSG_RANK_SEVERAL_TABLES, standings->count);
    if (inputs->event_count)
        return event_record_ranking(inputs->events[0], table->ranking)
                   ? event_output_save_event(output, job, inputs->events[0])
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
    };
    struct finding why;

    if (request->certificates)
        return norm_papers_save(job, standings, request->certified_player, output);
    if (!write_tables(&report, request, &output->bytes, &why))
        return event_job_fail(job, why.code, NULL, &why.message);
    return event_output_save(output, job, NULL);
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

    bool done =
        rank_and_warn(inputs, &full, output->format, &tables) &&
        left_out_report(&tables.standings, &inputs->reported, full.sections.last_round,
                        &inputs->job->sink) &&
        (output->format == FORMAT_TRF ? save_report_file(inputs, &tables.standings, output)
                                      : save_tables(inputs, &full, &tables.standings, output));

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

bool event_rank_run(struct event_job *job, const struct rank_request *request,
                    struct event_output *output)
{
    const struct rank_request full = for_output(request, output);
    struct event_inputs inputs = {
        .job = job,
        .takes_events = true,
        .ranks_teams = request->standings.kind == STANDING_TEAMS,
        .match_games =
            request->standings.kind == STANDING_TEAMS ? 1 : request->sections.match_games,
        .section_tag = request->section_tag,
        .reported.keep_all = needs_games(&full, output->format),
    };
    bool done = event_inputs_read(&inputs, request->paths, request->path_count) &&
                event_job_found_columns(job) && event_rank_write(&inputs, &full, output);

    event_inputs_free(&inputs);
    return done;
}
