#include "cmd/standings/options.h"

#include <unistd.h>

#include "cmd/filter/paper_format.h"
#include "cmd/standings/prize_options.h"
#include "lib/base/array.h"
#include "lib/base/points.h"
#include "lib/pairing/systems.h"
#include "lib/standings/category.h"

MESSAGE(MSG_STANDINGS_EXPECTED_POINTS, "expected three numbers, such as 3,1,0 or 1,0.5,0");
MESSAGE(MSG_STANDINGS_EXPECTED_RANGE, "expected a number from 1 to {most}");
MESSAGE(MSG_STANDINGS_BEST_HAS_NO_MATCHES,
        "--best sums players' points, so there are no matches to show or to score");
MESSAGE(MSG_STANDINGS_PRIZES_ALONE,
        "--board-prizes makes a table of its own, which takes no --best, --category, --ratings, "
        "--norms, --crosstable or --explain, and is no report file");
MESSAGE(MSG_STANDINGS_NEEDS_PRIZES, "--min-games goes with --board-prizes");
MESSAGE(MSG_STANDINGS_NEEDS_TEAMS,
        "--primary, --team-bye and the match points of teams need --teams");
MESSAGE(MSG_STANDINGS_MATCHES_OF_PLAYERS, "--games and --match-points sum are for players; teams "
                                          "rank by their games with --primary game");
MESSAGE(MSG_STANDINGS_EXPECTED_BYE,
        "expected match points and game points, neither below 0, such as 1,2");
MESSAGE(MSG_STANDINGS_EXPECTED_FEDERATION, "expected a federation's three letters, such as GER");
MESSAGE(MSG_STANDINGS_BYE_NOT_STORED,
        "--team-bye is for tables; a report file holds team byes in its record 320");
MESSAGE(MSG_STANDINGS_NEEDS_PAPER, "--player goes with --paper norms");
MESSAGE(MSG_STANDINGS_PAPER_ALONE, "--paper norms takes no --category, --crosstable, --ratings or "
                                   "--explain; --player PLAYER picks one player");
MESSAGE(MSG_STANDINGS_SEASON_ALONE,
        "--season adds up players' points, so it takes no --teams, --board-prizes, --crosstable, "
        "--ratings or --norms, explains only prizes, and is no report file");
MESSAGE(MSG_STANDINGS_EXPLAIN_FORMATS, "--explain writes text, tsv, csv or json");
MESSAGE(MSG_STANDINGS_WORKBOOK_ON_TERMINAL,
        "a workbook is not for the terminal: name a file with -o");

static bool take_points(void *target, const char *value, struct finding *why)
{
    event_points values[3];

    if (points_parse_list(slice_of(value), values, ARRAY_LEN(values)) != ARRAY_LEN(values))
        return finding_set(why, FINDING_USAGE, MSG_STANDINGS_EXPECTED_POINTS);
    if (!points_are_in_order(values[0], values[1], values[2]))
        return finding_set(why, FINDING_USAGE, MSG_POINTS_OUT_OF_ORDER);
    *(struct points_option *)target = (struct points_option){true, values[0], values[1], values[2]};
    return true;
}

static bool take_match_points(void *target, const char *value, struct finding *why)
{
    struct standings_arguments *own = target;

    own->sums_games = strcmp(value, "sum") == 0;
    own->match_points.is_given = false;
    return own->sums_games || take_points(&own->match_points, value, why);
}

static bool take_team_bye(void *target, const char *value, struct finding *why)
{
    struct team_options *options = target;
    event_points values[2];

    if (points_parse_list(slice_of(value), values, ARRAY_LEN(values)) != ARRAY_LEN(values) ||
        values[0] < 0 || values[1] < 0)
        return finding_set(why, FINDING_USAGE, MSG_STANDINGS_EXPECTED_BYE);
    options->sets_bye = true;
    options->bye_match = values[0];
    options->bye_game = values[1];
    return true;
}

static bool take_championship(void *target, const char *value, struct finding *why)
{
    (void)why;
    *(enum championship *)target = championship_named(slice_of(value));
    return true;
}

static bool take_host(void *target, const char *value, struct finding *why)
{
    *(const char **)target = value;
    return federation_is_code(value) ||
           finding_set(why, FINDING_USAGE, MSG_STANDINGS_EXPECTED_FEDERATION);
}

static bool take_in_range(int *target, const char *value, int most, struct finding *why)
{
    int64_t number;

    if (!slice_to_int(slice_of(value), 1, most, &number))
        return finding_set(why, FINDING_USAGE, MSG_STANDINGS_EXPECTED_RANGE, most);
    *target = (int)number;
    return true;
}

static bool take_round(void *target, const char *value, struct finding *why)
{
    return take_in_range(target, value, EVENT_MAX_ROUNDS, why);
}

static bool take_games(void *target, const char *value, struct finding *why)
{
    return take_in_range(target, value, MATCH_MAX_GAMES, why);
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

static bool take_explain(void *target, const char *value, struct finding *why)
{
    struct rank_request *request = target;

    (void)why;
    request->explain = value;
    request->prizes.explains_all = !value;
    return true;
}

#define AT(member) offsetof(struct standings_arguments, member)

MESSAGE(MSG_HELP_STANDINGS_TIEBREAKS, "rank the tied by these, such as BH/C1,BH,SB; or none");
MESSAGE(MSG_HELP_STANDINGS_EDITION, "how unplayed rounds count (default: by the date)");
MESSAGE(MSG_HELP_STANDINGS_SYSTEM, "the kind of event, for tie-breaks");
MESSAGE(MSG_HELP_STANDINGS_SEED, "draw the lots of the tie-break LOTS from N");
MESSAGE(MSG_HELP_STANDINGS_POINTS, "score every game so");
MESSAGE(MSG_HELP_STANDINGS_ROUND, "the standings after round N");
MESSAGE(MSG_HELP_STANDINGS_BY, "a table for each value of a tag or column");
MESSAGE(MSG_HELP_STANDINGS_CATEGORY, "a table for women, u14, 1800-2100, class=5A...; repeatable");
MESSAGE(MSG_HELP_STANDINGS_SECTION, "only this section of the event");
MESSAGE(MSG_HELP_STANDINGS_SEASON, "add up each player's points in several events");
MESSAGE(MSG_HELP_STANDINGS_PRIZES, "award the prizes of a sheet: category, place, amount");
MESSAGE(MSG_HELP_STANDINGS_SHARE, "how the tied share them (default: tiebreak)");
MESSAGE(MSG_HELP_STANDINGS_LEAST_SHARE, "fewer of the tied share, so that each gets this");
MESSAGE(MSG_HELP_STANDINGS_PRIZE_UNIT, "round shares down to this (default: 0.01)");
MESSAGE(MSG_HELP_STANDINGS_DROP_LEAVERS, "leave out who quit a round robin before half the games");
MESSAGE(MSG_HELP_STANDINGS_WITHDRAWN, "mark who has withdrawn, and from which round");
MESSAGE(MSG_HELP_STANDINGS_TEAMS, "rank the teams");
MESSAGE(MSG_HELP_STANDINGS_PRIMARY, "the points that rank teams first");
MESSAGE(MSG_HELP_STANDINGS_MATCH_POINTS,
        "score each match as a whole (teams: 2,1,0), or by its sum");
MESSAGE(MSG_HELP_STANDINGS_GAMES, "players meet in matches of N games (default: as they show)");
MESSAGE(MSG_HELP_STANDINGS_TEAM_BYE, "the match and game points of a team's bye");
MESSAGE(MSG_HELP_STANDINGS_BOARD_PRIZES, "rank the players of each board of a team event");
MESSAGE(MSG_HELP_STANDINGS_MIN_GAMES, "the games that such a prize needs");
MESSAGE(MSG_HELP_STANDINGS_BEST, "rank clubs by their best N players, or a season by N results");
MESSAGE(MSG_HELP_STANDINGS_CROSSTABLE, "show every game");
MESSAGE(MSG_HELP_STANDINGS_EXPLAIN, "show how a player or team got their place, or their prize");
MESSAGE(MSG_HELP_STANDINGS_RATINGS, "add performance and rating change");
MESSAGE(MSG_HELP_STANDINGS_K_FACTOR, "K for players whose list gives none (default: a guess)");
MESSAGE(MSG_HELP_STANDINGS_NORMS, "add title norms");
MESSAGE(MSG_HELP_STANDINGS_PAPER, "a certificate to print for each norm that was made");
MESSAGE(MSG_HELP_STANDINGS_PLAYER, "only this player's certificates");
MESSAGE(MSG_HELP_STANDINGS_CHAMPIONSHIP, "norms follow the rules for such an event");
MESSAGE(MSG_HELP_STANDINGS_HOST, "the federation that registered the event, for norms");
MESSAGE(MSG_HELP_STANDINGS_WAIVE_FEDERATIONS, "norms need no mix of federations here");

const struct cli_option standings_option_table[] = {
    {"tiebreaks", "LIST", MSG_HELP_STANDINGS_TIEBREAKS, cli_string,
     AT(request.standings.tiebreaks)},
    {"edition", "2026|2024|2009|plain", MSG_HELP_STANDINGS_EDITION, cli_string, AT(edition)},
    {"system", PAIRING_SYSTEMS_TO_RANK, MSG_HELP_STANDINGS_SYSTEM, cli_string, AT(system)},
    {"seed", "N", MSG_HELP_STANDINGS_SEED, take_seed, AT(request.standings)},
    {"points", "WIN,DRAW,LOSS", MSG_HELP_STANDINGS_POINTS, take_points, AT(points)},
    {"round", "N", MSG_HELP_STANDINGS_ROUND, take_round, AT(request.sections.last_round)},
    {"by", "TAG", MSG_HELP_STANDINGS_BY, cli_string, AT(request.section_tag)},
    {"category", "WHO", MSG_HELP_STANDINGS_CATEGORY, cli_append, AT(categories)},
    {"section", "NAME", MSG_HELP_STANDINGS_SECTION, cli_string, AT(request.section_name)},
    {"drop-leavers", NULL, MSG_HELP_STANDINGS_DROP_LEAVERS, cli_flag,
     AT(request.standings.drops_leavers)},
    {"withdrawn", NULL, MSG_HELP_STANDINGS_WITHDRAWN, cli_flag, AT(request.marks_withdrawn)},
    {"teams", NULL, MSG_HELP_STANDINGS_TEAMS, cli_flag, AT(teams)},
    {"primary", "match|game", MSG_HELP_STANDINGS_PRIMARY, cli_string, AT(primary)},
    {"match-points", "WIN,DRAW,LOSS", MSG_HELP_STANDINGS_MATCH_POINTS, take_match_points, 0},
    {"games", "N", MSG_HELP_STANDINGS_GAMES, take_games, AT(request.sections.match_games)},
    {"team-bye", "MATCH,GAME", MSG_HELP_STANDINGS_TEAM_BYE, take_team_bye,
     AT(request.standings.teams)},
    {"board-prizes", "percentage|performance", MSG_HELP_STANDINGS_BOARD_PRIZES, cli_string,
     AT(board_prizes)},
    {"min-games", "N", MSG_HELP_STANDINGS_MIN_GAMES, cli_number, AT(fewest_games)},
    {"best", "N", MSG_HELP_STANDINGS_BEST, take_best, AT(request.standings.best)},
    {"season", NULL, MSG_HELP_STANDINGS_SEASON, cli_flag, AT(request.is_season)},
    {"prizes", "FILE", MSG_HELP_STANDINGS_PRIZES, cli_string, AT(request.prizes.path)},
    {"share", SHARE_METHOD_NAMES, MSG_HELP_STANDINGS_SHARE, prize_options_take_method,
     AT(request.prizes)},
    {"least-share", "AMOUNT", MSG_HELP_STANDINGS_LEAST_SHARE, prize_options_take_amount,
     AT(request.prizes.rules.least_share)},
    {"prize-unit", "AMOUNT", MSG_HELP_STANDINGS_PRIZE_UNIT, prize_options_take_amount,
     AT(request.prizes.rules.unit)},
    {"crosstable", NULL, MSG_HELP_STANDINGS_CROSSTABLE, cli_flag, AT(request.crosstable)},
    {"explain", "[PLAYER]", MSG_HELP_STANDINGS_EXPLAIN, take_explain, AT(request)},
    {"ratings", NULL, MSG_HELP_STANDINGS_RATINGS, cli_flag, AT(request.ratings)},
    {"k-factor", "N", MSG_HELP_STANDINGS_K_FACTOR, take_k_factor, AT(request.standings.k_factor)},
    {"norms", NULL, MSG_HELP_STANDINGS_NORMS, cli_flag, AT(request.norms)},
    {"paper", "norms", MSG_HELP_STANDINGS_PAPER, cli_string, AT(paper)},
    {"player", "PLAYER", MSG_HELP_STANDINGS_PLAYER, cli_string, AT(request.certified_player)},
    {"championship", CHAMPIONSHIP_NAMES, MSG_HELP_STANDINGS_CHAMPIONSHIP, take_championship,
     AT(request.standings.norms.championship)},
    {"host", "FEDERATION", MSG_HELP_STANDINGS_HOST, take_host, AT(request.standings.norms.host)},
    {"waive-federations", NULL, MSG_HELP_STANDINGS_WAIVE_FEDERATIONS, cli_flag,
     AT(request.standings.norms.waives_federations)},
    ALIAS_OPTIONS(AT(event)),
    {0},
};

static void complete_sections(struct standings_arguments *own)
{
    struct section_request *sections = &own->request.sections;

    sections->system = own->system ? pairing_system_named(own->system) : NULL;
    sections->sets_points = own->points.is_given;
    sections->win = own->points.win;
    sections->draw = own->points.draw;
    sections->loss = own->points.loss;
    if (own->teams || own->board_prizes)
        return;
    sections->sets_match_points = own->match_points.is_given || own->sums_games;
    if (own->match_points.is_given)
        sections->match_points = (struct match_points){
            true, own->match_points.win, own->match_points.draw, own->match_points.loss};
}

static void complete_standings(struct standings_arguments *own)
{
    struct standings_options *s = &own->request.standings;

    if (own->board_prizes)
        own->request.board_prizes = (struct board_prize_rules){
            strcmp(own->board_prizes, "performance") == 0 ? PRIZE_BY_PERFORMANCE
                                                          : PRIZE_BY_PERCENTAGE,
            (int)MIN(own->fewest_games, INT32_MAX)};
    if (s->best && !own->request.is_season)
        s->kind = STANDING_CLUBS;
    else if (own->teams || own->board_prizes)
        s->kind = STANDING_TEAMS;
    s->sets_edition = tiebreak_edition_parse(slice_of(own->edition), &s->edition);
    s->teams.sets_match_points = own->match_points.is_given;
    s->teams.win = own->match_points.win;
    s->teams.draw = own->match_points.draw;
    s->teams.loss = own->match_points.loss;
    s->teams.system = own->request.sections.system;
    if (own->primary)
        s->teams.primary = strcmp(own->primary, "game") == 0 ? SCORE_GAME : SCORE_MATCH;
    s->categories = own->categories.items;
    s->category_count = own->categories.count;
}

static bool check_lists(const struct standings_options *options, struct run *run)
{
    struct tiebreak_list list;
    struct category category;
    struct finding why;
    bool good = tiebreak_list_parse(slice_of(options->tiebreaks), &list, &why);

    for (size_t i = 0; good && i < options->category_count; i++) {
        struct slice text = slice_of(options->categories[i]);

        good = category_parse(text, &category, &why);
    }
    return good || sink_fail(&run->sink, NULL, &why);
}

static bool check_combination(const struct standings_arguments *own, struct run *run)
{
    const struct options *shared = &run->options;
    const struct rank_request *r = &own->request;
    bool has_categories = own->categories.count > 0, by_clubs = r->standings.kind == STANDING_CLUBS;
    bool scores_matches = own->primary || r->standings.teams.sets_bye;
    bool explains_place = r->explain && !r->prizes.path;

    if (own->board_prizes && (by_clubs || has_categories || r->ratings || r->norms ||
                              r->crosstable || r->explain || shared->format == FORMAT_TRF))
        return run_usage_error(run, MSG_STANDINGS_PRIZES_ALONE);
    if (r->is_season && (r->standings.kind != STANDING_PLAYERS || r->crosstable || r->ratings ||
                         r->norms || explains_place || shared->format == FORMAT_TRF))
        return run_usage_error(run, MSG_STANDINGS_SEASON_ALONE);
    if (own->fewest_games && !own->board_prizes)
        return run_usage_error(run, MSG_STANDINGS_NEEDS_PRIZES);
    /* Only the events tell whether --best means a season, which has categories. */
    if ((own->teams && has_categories) || ((own->teams || by_clubs) && (r->ratings || r->norms)))
        return run_usage_error(run, MSG_STANDINGS_FOR_PLAYERS_ONLY);
    if (by_clubs &&
        (r->crosstable || explains_place || scores_matches || own->match_points.is_given))
        return run_usage_error(run, MSG_STANDINGS_BEST_HAS_NO_MATCHES);
    if (r->standings.kind == STANDING_TEAMS && (own->sums_games || r->sections.match_games))
        return run_usage_error(run, MSG_STANDINGS_MATCHES_OF_PLAYERS);
    if (!own->teams && (scores_matches || (own->board_prizes && own->match_points.is_given)))
        return run_usage_error(run, MSG_STANDINGS_NEEDS_TEAMS);
    if (explains_place && !(FORMAT_BIT(shared->format) & TABLE_FORMATS))
        return run_usage_error(run, MSG_STANDINGS_EXPLAIN_FORMATS);
    if (shared->format == FORMAT_TRF &&
        (r->sections.last_round || by_clubs || has_categories || shared->fields))
        return run_usage_error(run, MSG_REPORT_FILE_IS_WHOLE);
    if (shared->format == FORMAT_TRF && r->standings.teams.sets_bye)
        return run_usage_error(run, MSG_STANDINGS_BYE_NOT_STORED);
    if (shared->format == FORMAT_XLSX && !shared->output && !shared->quiet && isatty(STDOUT_FILENO))
        return run_usage_error(run, MSG_STANDINGS_WORKBOOK_ON_TERMINAL);
    return true;
}

static bool complete_paper(struct standings_arguments *own, struct run *run)
{
    struct rank_request *r = &own->request;

    if (!own->paper)
        return !r->certified_player || run_usage_error(run, MSG_STANDINGS_NEEDS_PAPER);
    if (own->categories.count || r->crosstable || r->ratings || r->explain)
        return run_usage_error(run, MSG_STANDINGS_PAPER_ALONE);
    r->certificates = r->norms = true;
    return paper_format_choose(run);
}

bool standings_arguments_finish(struct standings_arguments *own, struct run *run)
{
    struct rank_request *request = &own->request;
    const struct norm_options *norms = &request->standings.norms;

    if (!prize_options_take_event(request, run))
        return false;
    request->paths = run->options.files.items;
    request->path_count = run->options.files.count;
    request->ratings |= request->standings.k_factor != 0;
    request->norms |=
        norms->waives_federations || norms->championship != CHAMPIONSHIP_NONE || norms->host;
    complete_sections(own);
    complete_standings(own);
    return complete_paper(own, run) && check_lists(&request->standings, run) &&
           prize_options_check(request, run) && check_combination(own, run);
}

void standings_arguments_free(struct standings_arguments *own)
{
    cli_list_free(&own->categories);
    cli_list_free(&own->event.aliases);
    cli_list_free(&own->event.columns);
}
