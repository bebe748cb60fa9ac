#include "cmd/standings/options.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "formats/render/standings/report.h"
#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/standings/category.h"

static bool take_points(void *target, const char *value, struct finding *why)
{
    struct points_option *points = target;
    event_points values[3] = {0};

    points->given =
        points_parse_list(slice_of(value), values, ARRAY_LEN(values)) == ARRAY_LEN(values);
    points->win = values[0];
    points->draw = values[1];
    points->loss = values[2];
    return points->given || legacy_finding_set(why, FINDING_USAGE,
                                               "expected three numbers, such as 3,1,0 or 1,0.5,0");
}

static bool take_in_range(int64_t *target, const char *value, int64_t max, struct finding *why)
{
    return slice_to_int(slice_of(value), 1, max, target) ||
           legacy_finding_set(why, FINDING_USAGE, "expected a number from 1 to %d", (int)max);
}

static bool take_round(void *target, const char *value, struct finding *why)
{
    return take_in_range(target, value, EVENT_MAX_ROUNDS, why);
}

static bool take_best(void *target, const char *value, struct finding *why)
{
    return take_in_range(target, value, CROSSTABLE_MAX_BOARDS, why);
}

static bool take_k_factor(void *target, const char *value, struct finding *why)
{
    return take_in_range(target, value, EVENT_MAX_K_FACTOR, why);
}

static bool take_seed(void *target, const char *value, struct finding *why)
{
    struct standings_options *options = target;
    int64_t seed = 0;

    options->sets_seed = cli_number(&seed, value, why);
    options->seed = (uint64_t)seed;
    return options->sets_seed;
}

#define AT(member) offsetof(struct standings_arguments, member)

const struct cli_option request_options[] = {
    {"tiebreaks", "LIST", "rank the tied by these, such as BH/C1,BH,SB; or none", cli_string,
     AT(standings.tiebreaks)},
    {"edition", "2026|2024|2009|plain", "how unplayed rounds count (default: by the date)",
     cli_string, AT(edition)},
    {"system", PAIRING_SYSTEMS_TO_RANK, "the kind of event, for tie-breaks", cli_string,
     AT(system)},
    {"seed", "N", "draw the lots of the tie-break LOTS from N", take_seed, AT(standings)},
    {"points", "WIN,DRAW,LOSS", "score every game so", take_points, AT(points)},
    {"round", "N", "the standings after round N", take_round, AT(round)},
    {"by", "TAG", "a table for each value of a tag or column", cli_string, AT(inputs.section)},
    {"category", "WHO", "a table for women, juniors, u14, u2000, all...; repeatable", cli_append,
     AT(categories)},
    {"drop-leavers", NULL, "leave out who quit a round robin before half the games", cli_flag,
     AT(standings.drops_leavers)},
    {"teams", NULL, "rank the teams", cli_flag, AT(teams)},
    {"primary", "match|game", "the points that rank teams first", cli_string, AT(primary)},
    {"match-points", "WIN,DRAW,LOSS", "score team matches so (default: 2,1,0)", take_points,
     AT(match_points)},
    {"best", "N", "rank clubs by the points of their best N players", take_best, AT(best)},
    {"crosstable", NULL, "show every game", cli_flag, AT(crosstable)},
    {"explain", "PLAYER", "show how one player or team got their place", cli_string, AT(explain)},
    {"ratings", NULL, "add performance and rating change", cli_flag, AT(ratings)},
    {"k-factor", "N", "K for players whose list gives none (default: a guess)", take_k_factor,
     AT(k_factor)},
    {"norms", NULL, "add title norms", cli_flag, AT(norms)},
    {"waive-federations", NULL, "norms need no mix of federations here", cli_flag,
     AT(standings.waives_federations)},
    {"force", NULL, "replace an event even if rounds or results are lost", cli_flag, AT(force)},
    ALIAS_OPTIONS(struct standings_arguments, inputs),
    {0},
};

static bool check_lists(const struct standings_arguments *r, struct run *run)
{
    struct tiebreak_list list;
    struct category category;
    struct finding why;
    bool good = tiebreak_list_parse(slice_of(r->standings.tiebreaks), &list, &why);

    for (size_t i = 0; good && i < r->categories.count; i++) {
        struct slice text = slice_of(r->categories.items[i]);

        good = slice_is_caseless(text, "all") || category_parse(text, &category, &why);
    }
    if (!good)
        legacy_run_say(run, SEVERITY_FATAL, why.code, NULL, "%s", LEGACY_TEXT(&why));
    return good;
}

static bool check_combination(const struct standings_arguments *r, struct run *run)
{
    const struct options *options = &run->options;
    bool trf = options->format == FORMAT_TRF;
    const struct {
        bool clashes;
        const char *message;
    } clashes[] = {
        {(r->teams || r->best) && (r->categories.count || r->ratings || r->norms),
         "--category, --ratings and --norms are for players, not for teams or clubs"},
        {r->best && (r->crosstable || r->explain || r->primary || r->match_points.given),
         "--best sums players' points, so there are no matches to show or to score"},
        {!r->teams && (r->primary || r->match_points.given),
         "--primary and --match-points need --teams"},
        {r->explain && !(FORMAT_BIT(options->format) & TABLE_FORMATS),
         "--explain writes text, tsv, csv or json"},
        {trf && (r->round || r->best || r->categories.count || options->fields),
         "a report file holds the whole event: leave out --round, --best, --category and --fields"},
        {options->format == FORMAT_XLSX && !options->output && !options->quiet &&
             isatty(STDOUT_FILENO),
         "a workbook is not for the terminal: name a file with -o"},
    };

    for (size_t i = 0; i < ARRAY_LEN(clashes); i++) {
        if (clashes[i].clashes)
            return legacy_run_usage_error(run, "%s", clashes[i].message);
    }
    return true;
}

static int this_year(void)
{
    time_t now = time(NULL);
    struct tm today = {0};

    localtime_r(&now, &today);
    return today.tm_year + 1900;
}

static void settle_contests(struct standings_arguments *r, const struct options *options)
{
    struct section_options *sections = &r->sections;

    sections->scoring = scoring_for(options->rules, options->game, (struct slice){0});
    sections->last_round = (int)r->round;
    if (r->system)
        sections->system = pairing_system_named(r->system);
    sections->forces_points = r->points.given;
    if (r->points.given) {
        sections->scoring.win = r->points.win;
        sections->scoring.draw = r->points.draw;
        sections->scoring.loss = r->points.loss;
    }
}

static void settle_standings(struct standings_arguments *r, const struct options *options)
{
    struct standings_options *s = &r->standings;

    if (r->best || r->teams)
        s->kind = r->best ? STANDING_CLUBS : STANDING_TEAMS;
    s->sets_edition = tiebreak_edition_parse(slice_of(r->edition), &s->edition);
    s->teams = (struct team_options){
        .sets_match_points = r->match_points.given,
        .win = r->match_points.win,
        .draw = r->match_points.draw,
        .loss = r->match_points.loss,
        .system = r->sections.system,
    };
    if (r->primary)
        s->teams.primary = strcmp(r->primary, "game") == 0 ? SCORE_GAME : SCORE_MATCH;
    s->best = (int)r->best;
    s->categories = r->categories.items;
    s->category_count = r->categories.count;
    s->k_factor = (int)r->k_factor;
    s->rates = r->ratings || fields_want_ratings(options->fields);
    s->seeks_norms = r->norms || fields_want_norms(options->fields);
    s->this_year = this_year();
}

bool request_settle(struct standings_arguments *r, struct run *run)
{
    r->ratings |= r->k_factor != 0;
    r->norms |= r->standings.waives_federations;
    settle_contests(r, &run->options);
    settle_standings(r, &run->options);
    return check_lists(r, run) && check_combination(r, run);
}

bool request_needs_games(const struct standings_arguments *r, const struct options *options)
{
    const struct standings_options *s = &r->standings;
    struct tiebreak_list list;

    return (tiebreak_list_parse(slice_of(s->tiebreaks), &list, NULL) && list.count > 1) ||
           s->kind == STANDING_TEAMS || s->rates || s->seeks_norms || s->drops_leavers ||
           r->crosstable || r->explain || options->format == FORMAT_TRF;
}

void request_free(struct standings_arguments *r)
{
    free(r->categories.items);
    free(r->inputs.aliases.items);
}
