#include "cmd/service/event/rank_sections.h"

#include <stdlib.h>

#include "cmd/service/event/entry_list.h"
#include "cmd/service/event/rank_matches.h"
#include "lib/base/array.h"
#include "lib/base/points.h"
#include "lib/event/reported/result_order.h"
#include "lib/event/reported/section_routing.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/schedule.h"
#include "lib/event_edit/team_amend.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_RANK_GAMES_OF_SEVERAL_EVENTS, "games go with one event, and there are {events}");
MESSAGE(MSG_RANK_MATCHES_OF_SECTIONS,
        "a sheet of matches goes with one section; name its file in place of the folder");
MESSAGE(MSG_RANK_LIST_PASSED_OVER,
        "the list of players is passed over, because the event has its own");
MESSAGE(MSG_RANK_STATED_POINTS,
        "the list is a ranking without games: its points and its order are shown as it gives them");
MESSAGE(MSG_RANK_STATED_POINTS_UNUSED, "the list's points and ranks are not read: the games count");
MESSAGE(MSG_RANK_UNLISTED_PLAYER,
        "'{name}' is not on the list, and gets a row of their own; --alias can say who it is");
MESSAGE(MSG_RANK_RESULT_ORDER, "{white} – {black} has no moves, so White's score was read first; "
                               "--game english reads it like the other records");
MESSAGE(MSG_RANK_POINTS_OUT_OF_ORDER,
        "the games give {win} for a win, {draw} for a draw and {loss} for a loss, so that a worse "
        "result is worth more; --points sets others");
MESSAGE(MSG_RANK_NEEDS_ROUNDS, "--round needs the round of every game");
MESSAGE(MSG_RANK_ROUND_TO_COME,
        "round {round} has no results yet; these are the standings after round {last}");
MESSAGE(MSG_RANK_EVENT_IS_ONE_TABLE, "an event is one table, so --by {tag} changes nothing");
MESSAGE(MSG_RANK_NO_SECTION_TAG, "no game has the tag or column '{tag}', so there is one table");

static struct section_options options_for(const struct event_job *job,
                                          const struct section_request *request)
{
    struct section_options options = {
        .scoring = scoring_for(job->rules, job->game, (struct slice){0}),
        .forces_points = request->sets_points,
        .last_round = request->last_round,
        .system = request->system,
        .match_points = request->match_points,
    };

    if (request->sets_points) {
        options.scoring.win = request->win;
        options.scoring.draw = request->draw;
        options.scoring.loss = request->loss;
    }
    return options;
}

bool rank_sections_of_event(struct event_job *job, const struct event *event,
                            const struct section_request *request, struct section_list *out)
{
    const struct section_options options = options_for(job, request);

    return sections_add_event(out, event, &options) || sink_out_of_memory(&job->sink);
}

/* What is asked for goes over the event's own game and points, as it goes over a record's tags. */
static void override_scoring(struct event *event, const struct event_job *job,
                             const struct section_request *request)
{
    const struct game *own = game_named(slice_of(event->info[INFO_GAME]));
    struct slice tag = slice_of(event->info[INFO_RULES]);
    struct scoring usual = scoring_for(NULL, own, tag);
    struct scoring asked = scoring_for(job->rules, own ? own : job->game, tag);

    if (!own && asked.game != usual.game)
        event->info[INFO_GAME] = asked.game->name;
    if (strcmp(asked.rules, usual.rules) != 0)
        event->info[INFO_RULES] = event_text(event, asked.rules, strlen(asked.rules));
    if (request->sets_points)
        asked = options_for(job, request).scoring;
    else if (scoring_same_points(&asked, &usual) || (!job->rules && event->points_declared))
        return;
    event->points = point_system_make(asked.win, asked.draw, asked.loss);
    event->points_declared = true;
}

static bool import_games(struct event_inputs *inputs, struct event *event)
{
    struct event_job *job = inputs->job;
    struct scoring scoring = scoring_of_event(event);

    if (job->game || job->rules)
        scoring = scoring_for(job->rules, job->game ? job->game : scoring.game,
                              slice_of(event->info[INFO_RULES]));

    int published = schedule_extend(event);
    if (!event_inputs_enter_results(inputs, event, scoring) ||
        (event_is_for_teams(event) && !team_amend_settle(event, &job->sink)))
        return false;
    schedule_trim(event, published);
    return true;
}

static int preferred_section(const struct event_inputs *inputs, const char *name)
{
    for (size_t i = 0; name && i < inputs->event_count; i++)
        if (player_field_keys_equal(slice_of(name),
                                    slice_of(inputs->events[i]->info[INFO_SECTION])))
            return (int)i;
    return NOBODY;
}

/* While a section takes its games, the reported games are narrowed to those. */
static bool import_into_sections(struct event_inputs *inputs, const struct section_request *request)
{
    struct reported_games *reported = &inputs->reported;
    struct reported_game *all = reported->games;
    size_t total = reported->game_count;

    if (inputs->matches.count)
        return event_job_usage_error(inputs->job, MSG_RANK_MATCHES_OF_SECTIONS);

    size_t *counts = calloc(inputs->event_count, sizeof(*counts));
    bool ok = counts && section_routing_sort(reported, inputs->events, inputs->event_count,
                                             preferred_section(inputs, request->preferred), counts,
                                             &inputs->job->sink);
    if (!ok)
        sink_out_of_memory(&inputs->job->sink);
    for (size_t i = 0; ok && i < inputs->event_count; i++) {
        reported->game_count = counts[i];
        ok = counts[i] == 0 || import_games(inputs, inputs->events[i]);
        reported->games += counts[i];
    }
    reported->games = all;
    reported->game_count = total;
    free(counts);
    return ok;
}

static bool add_events(struct event_inputs *inputs, const struct section_request *request,
                       struct section_list *out)
{
    struct event_job *job = inputs->job;
    bool has_results = inputs->reported.game_count || inputs->matches.count;

    if (inputs->event_count > 1 && has_results && !event_inputs_only_folder(inputs))
        return event_job_usage_error(job, MSG_RANK_GAMES_OF_SEVERAL_EVENTS, inputs->event_count);
    if (inputs->list)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL, MSG_RANK_LIST_PASSED_OVER);
    for (size_t i = 0; i < inputs->event_count; i++) {
        override_scoring(inputs->events[i], job, request);
        if (!rank_matches_override(job, inputs->events[i], request))
            return false;
    }
    if (has_results && !(inputs->event_count > 1 ? import_into_sections(inputs, request)
                                                 : import_games(inputs, inputs->events[0])))
        return false;
    for (size_t i = 0; i < inputs->event_count; i++) {
        const char *own = inputs->events[i]->info[INFO_SECTION];

        if (!rank_sections_of_event(job, inputs->events[i], request, out))
            return false;
        if (inputs->event_count > 1 || inputs->origins[i].folder)
            out->items[i].label = *own ? own : out->items[i].name;
    }
    return true;
}

/* A slip in a name would otherwise split a player's points without a word. */
static void warn_of_unlisted(const struct roster *roster, const struct sink *sink)
{
    for (const struct spelling *s = roster->spellings; s < roster->spellings + roster->count; s++) {
        const struct player *person = &roster->people[s->person];

        if (!person->listed && person->name == s->name)
            sink_report(sink, SEVERITY_WARNING, FINDING_UNKNOWN_PLAYER, origin_place(s->origin),
                        MSG_RANK_UNLISTED_PLAYER, s->name);
    }
}

/* For the games whose order of scores the other games have not settled. */
static void warn_of_result_order(const struct section *section, const struct sink *sink)
{
    const struct reported_games *reported = section->reported;

    for (size_t i = 0; section->scoring.black_scores_first && i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i];

        if (result_order_matters(game))
            sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, origin_place(game->origin),
                        MSG_RANK_RESULT_ORDER, reported_games_player_name(reported, game, WHITE),
                        reported_games_player_name(reported, game, BLACK));
    }
}

/* Options with such points are refused, but a Rules tag may hold them. */
static void warn_of_point_order(const struct section_list *sections, const struct sink *sink)
{
    for (size_t i = 0; i < sections->count; i++) {
        const struct scoring *s = &sections->items[i].scoring;

        if (points_are_in_order(s->win, s->draw, s->loss))
            continue;
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_RANK_POINTS_OUT_OF_ORDER, event_points_text(s->win).text,
                    event_points_text(s->draw).text, event_points_text(s->loss).text);
        return;
    }
}

static int compare_stated_ranks(const void *left, const void *right)
{
    const struct crosstable_row *a = left, *b = right;

    return a->stated_rank != b->stated_rank ? a->stated_rank - b->stated_rank
                                            : a->player->listed - b->player->listed;
}

static void take_stated_points(struct event_inputs *inputs, struct crosstable *crosstable)
{
    bool has_games = inputs->reported.game_count || inputs->reported.totals_count;

    event_job_report(inputs->job, SEVERITY_NOTE,
                     has_games ? FINDING_UNREAD_COLUMN : FINDING_EVENT_NOTE, NULL,
                     has_games ? MSG_RANK_STATED_POINTS_UNUSED : MSG_RANK_STATED_POINTS);
    if (has_games)
        return;
    for (struct crosstable_row *row = crosstable->rows; row < crosstable->rows + crosstable->count;
         row++) {
        row->points = row->bonus = row->player->stated_points;
        row->stated_rank = row->player->rank;
    }
    qsort(crosstable->rows, (size_t)crosstable->count, sizeof(*crosstable->rows),
          compare_stated_ranks);
}

static bool add_games(struct event_inputs *inputs, const struct section_request *request,
                      struct section_list *out)
{
    struct section_options options = options_for(inputs->job, request);
    const struct sink *sink = &inputs->job->sink;
    struct reported_games *reported = &inputs->reported;

    options.match_games = reported->match_games = inputs->match_games;
    if (inputs->list && !entry_list_keep_numbers(inputs->list))
        entrants_number(inputs->list);
    for (size_t i = 0; inputs->list && i < inputs->list->player_count; i++)
        roster_list(&reported->roster, &inputs->list->players[i]);
    if (!reported_games_resolve(reported, &options.scoring, sink) ||
        !sections_add_reported(out, reported, &options))
        return sink_out_of_memory(sink);
    for (size_t i = 0; i < out->count; i++)
        warn_of_result_order(&out->items[i], sink);
    warn_of_point_order(out, sink);
    if (inputs->list)
        warn_of_unlisted(&reported->roster, sink);
    if (inputs->list && entry_list_has_points(inputs->list))
        take_stated_points(inputs, out->items[0].crosstable);
    return true;
}

static bool check_last_round(struct event_job *job, const struct section_list *sections, int round)
{
    int rounds = 0;

    for (size_t i = 0; i < sections->count; i++) {
        const struct section *section = &sections->items[i];

        if (section->crosstable->rounds == 0 && section->games)
            return event_job_usage_error(job, MSG_RANK_NEEDS_ROUNDS);
        rounds = MAX(rounds, section->crosstable->rounds);
    }
    if (rounds < round)
        event_job_report(job, SEVERITY_WARNING, FINDING_MISSING_DATA, NULL, MSG_RANK_ROUND_TO_COME,
                         round, rounds);
    return true;
}

bool rank_sections_of_inputs(struct event_inputs *inputs, const struct section_request *request,
                             struct section_list *out)
{
    if (!event_inputs_make_league(inputs, options_for(inputs->job, request).scoring) ||
        !(inputs->event_count ? add_events : add_games)(inputs, request, out))
        return false;
    for (size_t i = 0; i < out->count; i++)
        if (!rank_matches_check(inputs->job, &out->items[i], request))
            return false;
    if (inputs->section_tag && out->count == 1 && !*out->items->label)
        event_job_report(inputs->job, SEVERITY_WARNING, FINDING_MISSING_DATA, NULL,
                         inputs->event_count ? MSG_RANK_EVENT_IS_ONE_TABLE
                                             : MSG_RANK_NO_SECTION_TAG,
                         inputs->section_tag);
    return !request->last_round || check_last_round(inputs->job, out, request->last_round);
}
