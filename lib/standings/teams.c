#include "lib/standings/teams.h"

#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_rules.h"
#include "lib/standings/team_boards.h"
#include "lib/standings/team_byes.h"
#include "lib/standings/team_players.h"

MESSAGE(MSG_NO_TEAM_MATCHES,
        "no team matches: they need WhiteTeam and BlackTeam tags or columns, the players' "
        "clubs, or a report file's team records");
MESSAGE(MSG_TEAM_MATCHES_NEED_ROUNDS, "team matches need the round of every game");
MESSAGE(MSG_TEAMS_DID_NOT_MEET,
        "the teams did not meet in matches; --best N sums each club's best players");
MESSAGE(MSG_TEAM_BYE_UNVALUED,
        "record 320 gives a team's bye no points, but its players have theirs, so it counts as a "
        "win; --team-bye MATCH,GAME gives other points");

/* The boards that one team had in one match. */
struct match_side {
    const struct team_board *boards;
    size_t count;
};

struct team_scorer {
    const struct section *section;
    const struct team_boards *list;
    struct team_points points;
    const struct team_options *options;
    bool scores_bye_as_win; /* in spite of `points` */
    struct crosstable *matches, *games;
};

/* The match whose first board is at `at`, or would be. */
static struct match_side match_at(const struct team_boards *list, size_t at,
                                  const struct team_board *key)
{
    return (struct match_side){list->boards + at, team_boards_match_length(list, at, key)};
}

static struct match_side other_side(const struct team_boards *list, const struct team_board *board)
{
    struct team_board key = {.result = {.opponent = board->team, .round = board->result.round},
                             .team = board->result.opponent};
    size_t low = 0, high = list->board_count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (team_board_compare_matches(&list->boards[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return match_at(list, low, &key);
}

static event_points points_made(struct match_side match)
{
    event_points sum = 0;

    for (size_t i = 0; i < match.count; i++)
        sum += match.boards[i].result.points;
    return sum;
}

static enum entry_kind match_result(const struct team_scorer *s, struct match_side match)
{
    const struct round_result *first = &match.boards->result;
    struct match_score score = {.win = s->section->scoring.win};

    if (first->opponent == NOBODY)
        return entry_kind_is_bye(first->kind) ? first->kind : ENTRY_BLANK;
    for (size_t i = 0; i < match.count; i++)
        match_score_add(&score, match.boards[i].result.kind, match.boards[i].result.points);
    score.conceded = points_made(other_side(s->list, match.boards));
    return match_score_result(&score);
}

static bool adjusts(const struct point_adjustment *a, int number, int round)
{
    return (a->round == 0 || a->round == round) &&
           (a->who.count == 0 || number_list_has(&a->who, number));
}

/* An event may give a kind of match other points than its boards add up to. */
static void apply_adjustments(const struct team_scorer *s, int team, struct round_result *match,
                              struct round_result *boards)
{
    const struct event *event = s->section->event;

    if (event && match->kind == ENTRY_PAIRING_BYE && !s->scores_bye_as_win) {
        match->points = s->points.has_bye_match ? s->points.bye_match : s->points.draw;
        boards->points = s->points.has_bye_game ? s->points.bye_game : s->games->draw;
    }
    if (!event || !event_is_for_teams(event))
        return;
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        if (!a->is_bonus && a->kind == match->kind &&
            adjusts(a, s->list->teams[team].number, match->round)) {
            match->points = a->match_points;
            boards->points = round_result_is_played(match) ? boards->points : a->points;
        }
    }
}

static void add_bonuses(const struct team_scorer *s)
{
    const struct event *event = s->section->event;

    for (size_t i = 0; event && event_is_for_teams(event) && i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        for (int team = 0; team < s->matches->count; team++) {
            if (a->is_bonus && a->round <= s->matches->rounds &&
                adjusts(a, s->list->teams[team].number, a->round)) {
                s->matches->rows[team].bonus += a->match_points;
                s->games->rows[team].bonus += a->points;
            }
        }
    }
}

/* Board numbers may run on through the hall: then only their order counts. */
static bool add_boards(const struct team_scorer *s, struct crosstable *crosstable,
                       struct match_side match)
{
    struct crosstable_row *team = &crosstable->rows[match.boards->team];

    match.count -= match.boards[match.count - 1].is_remainder;

    bool numbered = match.count && match.boards->board &&
                    match.boards[match.count - 1].board <= crosstable->board_count;

    for (size_t i = 0; i < match.count; i++) {
        const struct round_result *result = &match.boards[i].result;
        int board = numbered ? match.boards[i].board - 1 : (int)i;

        team->games += round_result_is_played(result);
        if (board >= crosstable->board_count)
            continue;
        team->boards[board] +=
            result->kind == ENTRY_PAIRING_BYE ? s->section->scoring.win : result->points;
        if (!ARRAY_RESERVE(team->board_scores, team->board_score_capacity,
                           team->board_score_count + 1))
            return false;
        team->board_scores[team->board_score_count++] =
            (struct board_score){result->opponent, board, result->points};
    }
    return true;
}

static bool advances(const struct team_scorer *s, const struct team_board *board)
{
    const struct event *event = s->section->event;
    int team = s->list->teams[board->team].number;
    const struct match *match = event ? event_team_match(event, board->result.round, team) : NULL;

    if (!event || !event->system || !event->system->eliminates)
        return false;
    return match ? match->decisions[team_match_side(match, team)] == DECISION_ADVANCES
                 : board->result.kind == ENTRY_FULL_BYE;
}

static bool add_match(const struct team_scorer *s, struct crosstable *primary,
                      struct match_side match)
{
    const struct team_board *first = match.boards;
    struct point_system points = point_system_make(s->points.win, s->points.draw, s->points.loss);
    struct round_result boards = {
        .points = points_made(match),
        .opponent = first->result.opponent,
        .round = first->result.round,
        .kind = (uint8_t)match_result(s, match),
        .seat = first->result.seat,
        .advances = advances(s, first),
    };
    struct round_result result = boards;

    if (result.round > primary->rounds)
        return true;
    result.points = entry_points(&points, (struct event_entry){.kind = result.kind});
    apply_adjustments(s, first->team, &result, &boards);
    if (result.kind == ENTRY_PAIRING_BYE && s->options->sets_bye) {
        result.points = s->options->bye_match;
        boards.points = s->options->bye_game;
    }
    return add_boards(s, primary, match) && crosstable_add(s->matches, first->team, result) &&
           crosstable_add(s->games, first->team, boards);
}

static int most_boards(const struct team_boards *list, const struct event *event)
{
    size_t most = event ? strlen(event->info[INFO_BOARDS]) : 0;

    for (size_t at = 0, count; at < list->board_count; at += count) {
        count = match_at(list, at, &list->boards[at]).count;
        most = MAX(most, count - list->boards[at + count - 1].is_remainder);
    }
    return (int)MIN(most, (size_t)CROSSTABLE_MAX_BOARDS);
}

static bool score_matches(struct team_scorer *s, struct crosstable *primary,
                          const struct pairing_system *system)
{
    const struct crosstable *players = s->section->crosstable;
    const struct event *event = s->section->event;

    s->matches->score = SCORE_MATCH;
    s->matches->win = s->points.win;
    s->matches->draw = s->points.draw;
    s->matches->loss = s->points.loss;
    s->games->score = SCORE_GAME;
    s->games->win = players->win * primary->board_count;
    s->games->draw = players->draw * primary->board_count;
    s->matches->rounds = s->games->rounds = players->rounds;
    s->matches->planned_rounds = s->games->planned_rounds = players->planned_rounds;
    for (size_t at = 0; at < s->list->board_count;) {
        struct match_side match = match_at(s->list, at, &s->list->boards[at]);

        if (!add_match(s, primary, match))
            return false;
        at += match.count;
    }
    add_bonuses(s);
    if (!crosstable_fill_rounds(s->matches, ENTRY_BLANK) ||
        !crosstable_fill_rounds(s->games, ENTRY_BLANK))
        return false;
    if (!system && event)
        system = event->system;
    s->matches->round_robin = s->games->round_robin =
        system ? system->cycles > 0 : crosstable_looks_round_robin(primary);
    return true;
}

static bool ranks_by_games(const struct section *section, enum score_kind primary)
{
    if (primary != SCORE_PRIMARY || !section->event)
        return primary == SCORE_GAME;
    return team_rules_rank_by_games(section->event);
}

/* A bye that was worth a win or a draw still is. */
static void set_match_points(struct team_points *points, const struct team_options *options)
{
    if (points->bye_match && points->bye_match == points->win)
        points->bye_match = options->win;
    else if (points->bye_match && points->bye_match == points->draw)
        points->bye_match = options->draw;
    points->win = options->win;
    points->draw = options->draw;
    points->loss = options->loss;
}

/* The first release wrote 0 and 0 for the worth of a bye that it scored as a win. */
static bool has_unvalued_byes(const struct section *section)
{
    const struct crosstable *players = section->crosstable;
    const struct team_points *points = &section->event->team_points;

    if (!points->has_bye_match || !points->has_bye_game || points->bye_match || points->bye_game)
        return false;
    for (const struct crosstable_row *row = players->rows; row < players->rows + players->count;
         row++)
        for (size_t i = 0; i < row->result_count; i++)
            if (row->results[i].kind == ENTRY_PAIRING_BYE && row->results[i].points > 0)
                return true;
    return false;
}

static struct crosstable *score_teams(const struct section *section, struct team_boards *list,
                                      const struct team_options *options, const struct sink *sink)
{
    struct team_scorer s = {section, list, {.win = 2 * EVENT_POINT, .draw = EVENT_POINT}, options};

    if (section->event) {
        s.points = section->event->team_points;
        s.scores_bye_as_win = !options->sets_bye && has_unvalued_byes(section);
    }
    if (s.scores_bye_as_win)
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_TEAM_BYE_UNVALUED);
    if (options->sets_match_points)
        set_match_points(&s.points, options);
    team_boards_sort(list);

    struct crosstable *crosstable = team_boards_crosstable(list, most_boards(list, section->event));
    if (!crosstable)
        return NULL;
    crosstable->secondary = team_boards_crosstable(list, crosstable->board_count);

    bool by_games = ranks_by_games(section, options->primary);
    s.matches = by_games ? crosstable->secondary : crosstable;
    s.games = by_games ? crosstable : crosstable->secondary;
    if (crosstable->secondary && score_matches(&s, crosstable, options->system))
        return crosstable;
    crosstable_free(crosstable);
    return NULL;
}

/* In an event of individuals, the players of a club meet many clubs in each round. */
static bool holds_matches(const struct crosstable *crosstable)
{
    size_t meetings = 0;

    for (int team = 0; team < crosstable->count; team++) {
        for (size_t i = 0; i < crosstable->rows[team].result_count; i++)
            meetings += crosstable->rows[team].results[i].opponent != NOBODY;
    }
    return 10 * crosstable_clashes(crosstable) <= meetings;
}

static bool settle_byes(struct crosstable *primary, const struct team_options *options,
                        const struct sink *sink)
{
    if (primary->score == SCORE_GAME)
        return team_byes_settle(primary->secondary, primary, options, sink);
    return team_byes_settle(primary, primary->secondary, options, sink);
}

struct crosstable *crosstable_of_matches(const struct section *section,
                                         const struct team_options *options,
                                         const struct sink *sink, struct finding *why)
{
    struct team_boards list = {0};
    struct crosstable *crosstable = NULL;
    bool is_still_to_play =
        section->event && event_is_for_teams(section->event) && section->crosstable->rounds == 0;

    team_boards_fill(&list, section);
    if (!list.failed && list.board_count == 0 && !is_still_to_play)
        finding_set(why, FINDING_NO_TEAMS, MSG_NO_TEAM_MATCHES);
    else if (section->crosstable->rounds == 0 && !is_still_to_play)
        finding_set(why, FINDING_NO_TEAMS, MSG_TEAM_MATCHES_NEED_ROUNDS);
    else if (list.failed || !(crosstable = score_teams(section, &list, options, sink)))
        finding_out_of_memory(why);
    if (crosstable)
        team_players_warn_of_two_teams(&list, sink);
    team_boards_free(&list);
    if (!crosstable)
        return NULL;
    if (!holds_matches(crosstable))
        finding_set(why, FINDING_NO_TEAMS, MSG_TEAMS_DID_NOT_MEET);
    else if ((section->event && pairing_system_of(section->event)->eliminates) ||
             settle_byes(crosstable, options, sink) || finding_out_of_memory(why))
        return crosstable;
    crosstable_free(crosstable);
    return NULL;
}
