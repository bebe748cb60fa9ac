#include "cmd/service/event/rank_sections.h"

#include "lib/base/array.h"
#include "lib/event/reported/import_results.h"
#include "lib/event_edit/entrants.h"

/* The options go over the event's own game and points, as they go over a record's tags. */
static void apply_options(struct event *event, const struct options *options,
                          const struct section_options *sections)
{
    const struct game *own = game_named(slice_of(event->info[INFO_GAME]));
    struct slice tag = slice_of(event->info[INFO_RULES]);
    struct scoring usual = scoring_for(NULL, own, tag);
    struct scoring asked = scoring_for(options->rules, own ? own : options->game, tag);

    if (!own && asked.game != usual.game)
        event->info[INFO_GAME] = asked.game->name;
    if (strcmp(asked.rules, usual.rules) != 0)
        event->info[INFO_RULES] = event_text(event, asked.rules, strlen(asked.rules));
    if (sections->forces_points)
        asked = sections->scoring;
    else if (scoring_same_points(&asked, &usual) || (!options->rules && event->points_declared))
        return;
    event->points = point_system_make(asked.win, asked.draw, asked.loss);
    event->points_declared = true;
}

static bool gather_events(struct event_inputs *in, const struct standings_arguments *request,
                          struct section_list *out)
{
    struct run *run = in->run;
    struct sink sink = run->sink;

    if (in->event_count > 1 && in->reported.game_count)
        return legacy_run_usage_error(run, "games go with one event, and there are %zu",
                                      in->event_count);
    if (in->list)
        legacy_run_say(run, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL,
                       "the list of players is passed over, because the event has its own");
    if (in->reported.game_count && !event_import_results(in->events[0], &in->reported, &sink))
        return sink_out_of_memory(&run->sink);
    for (size_t i = 0; i < in->event_count; i++) {
        apply_options(in->events[i], &run->options, &request->sections);
        if (!sections_add_event(out, in->events[i], &request->sections))
            return sink_out_of_memory(&run->sink);
        if (in->event_count > 1)
            out->items[i].section = out->items[i].name;
    }
    return true;
}

/* A slip in a name would otherwise split a player's points without a word. */
static void warn_of_unlisted(const struct roster *roster, const struct sink *sink)
{
    for (const struct spelling *s = roster->spellings; s < roster->spellings + roster->count; s++) {
        const struct player *person = &roster->people[s->person];

        if (!person->listed && person->name == s->name)
            legacy_origin_report(
                sink, s->origin, SEVERITY_WARNING, FINDING_UNKNOWN_PLAYER,
                "'%s' is not on the list, and gets a row of their own; --alias can say "
                "who it is",
                s->name);
    }
}

/* A record of English draughts puts Black's score first, unless it was taken for one of chess. */
static void warn_of_result_order(const struct section *section, const struct sink *sink)
{
    const struct reported_games *reported = section->reported;

    for (size_t i = 0; section->scoring.game->black_scores_first && i < section->report_count;
         i++) {
        const struct reported_game *game = section->reports[i];
        const struct scoring *own = &reported->scorings[game->scoring];

        if (game->source != REPORT_SHEET && own->game == &chess_game && !game->plies &&
            !reported_game_is_bye(game) && game->result.kinds[WHITE] != game->result.kinds[BLACK])
            legacy_origin_report(
                sink, game->origin, SEVERITY_WARNING, FINDING_MISSING_DATA,
                "%s – %s has no moves, so White's score was read first; --game english "
                "reads it like the other records",
                reported_games_player_name(reported, game, WHITE),
                reported_games_player_name(reported, game, BLACK));
    }
}

static bool gather_games(struct event_inputs *in, const struct standings_arguments *request,
                         struct section_list *out)
{
    struct reported_games *reported = &in->reported;
    struct sink sink = in->run->sink;

    if (in->list)
        entrants_number(in->list);
    for (size_t i = 0; in->list && i < in->list->player_count; i++)
        roster_list(&reported->roster, &in->list->players[i]);
    if (!reported_games_resolve(reported, &sink) ||
        !sections_add_reported(out, reported, &request->sections))
        return sink_out_of_memory(&in->run->sink);
    for (size_t i = 0; i < out->count; i++)
        warn_of_result_order(&out->items[i], &sink);
    if (in->list)
        warn_of_unlisted(&reported->roster, &sink);
    return true;
}

static bool check_round(struct run *run, const struct section_list *sections, int round)
{
    int rounds = 0;

    for (size_t i = 0; i < sections->count; i++) {
        const struct section *section = &sections->items[i];

        if (section->crosstable->rounds == 0 && section->games)
            return legacy_run_usage_error(run, "--round needs the round of every game");
        rounds = MAX(rounds, section->crosstable->rounds);
    }
    if (rounds < round)
        legacy_run_say(run, SEVERITY_WARNING, FINDING_MISSING_DATA, NULL,
                       "round %d has no results yet; these are the standings after round %d", round,
                       rounds);
    return true;
}

bool gather_contests(struct event_inputs *in, const struct standings_arguments *request,
                     struct section_list *out)
{
    const char *by = request->inputs.section;

    if (!(in->event_count ? gather_events : gather_games)(in, request, out))
        return false;
    if (by && out->count == 1 && !*out->items->section)
        legacy_run_say(in->run, SEVERITY_WARNING, FINDING_MISSING_DATA, NULL,
                       in->event_count
                           ? "an event is one table, so --by %s changes nothing"
                           : "no game has the tag or column '%s', so there is one table",
                       by);
    return !request->round || check_round(in->run, out, (int)request->round);
}
