#include "lib/standings/teams.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/standings/team_boards.h"

/* The boards that one team had in one match. */
struct match_side {
    const struct team_board *boards;
    size_t count;
};

struct team_scorer {
    const struct section *section;
    const struct team_boards *sheet;
    struct team_points points;
    struct crosstable *matches, *games;
};

/* The match whose first board is at `at`, or would be. */
static struct match_side match_at(const struct team_boards *sheet, size_t at,
                                  const struct team_board *key)
{
    return (struct match_side){sheet->boards + at, team_boards_match_length(sheet, at, key)};
}

static struct match_side other_side(const struct team_boards *sheet, const struct team_board *board)
{
    struct team_board key = {board->opponent, board->team, board->round};
    size_t low = 0, high = sheet->board_count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (team_board_compare_matches(&sheet->boards[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return match_at(sheet, low, &key);
}

static event_points points_made(struct match_side match)
{
    event_points sum = 0;

    for (size_t i = 0; i < match.count; i++)
        sum += match.boards[i].points;
    return sum;
}

/* A match with games still out is decided once they can no longer turn it. */
static enum entry_kind match_result(const struct team_scorer *s, struct match_side match)
{
    bool played = false;
    event_points open = 0;

    if (match.boards->opponent == NOBODY)
        return match.boards->kind >= ENTRY_PAIRING_BYE ? match.boards->kind : ENTRY_BLANK;
    for (size_t i = 0; i < match.count; i++) {
        played |= match.boards[i].kind >= ENTRY_PENDING && match.boards[i].kind <= ENTRY_LOSS;
        open += match.boards[i].kind == ENTRY_PENDING ? s->section->scoring.win : 0;
    }

    event_points made = points_made(match);
    event_points lead = made - points_made(other_side(s->sheet, match.boards));
    if (open && llabs(lead) <= open)
        return ENTRY_PENDING;
    if (!played && (lead || !made))
        return lead > 0 ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS;
    if (lead == 0)
        return ENTRY_DRAW;
    return lead > 0 ? ENTRY_WIN : ENTRY_LOSS;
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

    if (!event || !event_is_for_teams(event))
        return;
    if (match->kind == ENTRY_PAIRING_BYE && (s->points.bye_match || s->points.bye_game)) {
        match->points = s->points.bye_match;
        boards->points = s->points.bye_game;
    }
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        if (!a->is_bonus && a->kind == match->kind &&
            adjusts(a, s->sheet->teams[team].number, match->round)) {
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
                adjusts(a, s->sheet->teams[team].number, a->round)) {
                s->matches->rows[team].bonus += a->match_points;
                s->games->rows[team].bonus += a->points;
            }
        }
    }
}

/* Board numbers may run on through the hall: then only their order counts. */
static void add_boards(struct crosstable *crosstable, struct match_side match)
{
    struct crosstable_row *team = &crosstable->rows[match.boards->team];
    bool numbered =
        match.boards->board && match.boards[match.count - 1].board <= crosstable->board_count;

    for (size_t i = 0; i < match.count; i++) {
        int board = numbered ? match.boards[i].board - 1 : (int)i;

        team->games += match.boards[i].kind >= ENTRY_WIN && match.boards[i].kind <= ENTRY_LOSS;
        if (board < crosstable->board_count)
            team->boards[board] += match.boards[i].points;
    }
}

static bool add_match(const struct team_scorer *s, struct crosstable *primary,
                      struct match_side match)
{
    const struct team_board *first = match.boards;
    struct point_system points = point_system_make(s->points.win, s->points.draw, s->points.loss);
    struct round_result boards = {points_made(match),     first->opponent, first->round,
                                  match_result(s, match), first->seat,     false};
    struct round_result result = boards;

    if (first->round > primary->rounds)
        return true;
    result.points = entry_points(&points, (struct event_entry){.kind = result.kind});
    apply_adjustments(s, first->team, &result, &boards);
    add_boards(primary, match);
    return crosstable_add(s->matches, first->team, result) &&
           crosstable_add(s->games, first->team, boards);
}

static int most_boards(const struct team_boards *sheet)
{
    size_t most = 0;

    for (size_t at = 0, count; at < sheet->board_count; at += count) {
        count = match_at(sheet, at, &sheet->boards[at]).count;
        most = MAX(most, count);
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
    for (size_t at = 0; at < s->sheet->board_count;) {
        struct match_side match = match_at(s->sheet, at, &s->sheet->boards[at]);

        if (!add_match(s, primary, match))
            return false;
        at += match.count;
    }
    add_bonuses(s);
    if (!crosstable_fill_absences(s->matches) || !crosstable_fill_absences(s->games))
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

    struct slice code = slice_of(section->event->info[INFO_TYPE_CODE]);
    return slice_find(code, "_GP") && !slice_find(code, "_MP_GP");
}

static struct crosstable *score_teams(const struct section *section, struct team_boards *sheet,
                                      const struct team_options *options)
{
    struct team_scorer s = {section, sheet, {.win = 2 * EVENT_POINT, .draw = EVENT_POINT}};

    if (section->event)
        s.points = section->event->team_points;
    if (options->sets_match_points)
        s.points = (struct team_points){options->win, options->draw, options->loss, 0, 0};
    team_boards_sort(sheet);

    struct crosstable *crosstable = team_boards_crosstable(sheet, most_boards(sheet));
    if (!crosstable)
        return NULL;
    crosstable->secondary = team_boards_crosstable(sheet, crosstable->board_count);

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

struct crosstable *crosstable_of_matches(const struct section *section,
                                         const struct team_options *options, struct finding *why)
{
    struct team_boards sheet = {0};
    struct crosstable *crosstable = NULL;

    team_boards_fill(&sheet, section);
    if (!sheet.failed && sheet.board_count == 0)
        legacy_finding_set(
            why, FINDING_NO_TEAMS,
            "no team matches: they need WhiteTeam and BlackTeam tags or columns, the "
            "players' clubs, or a report file's team records");
    else if (section->crosstable->rounds == 0)
        legacy_finding_set(why, FINDING_NO_TEAMS, "team matches need the round of every game");
    else if (sheet.failed || !(crosstable = score_teams(section, &sheet, options)))
        finding_out_of_memory(why);
    team_boards_free(&sheet);
    if (!crosstable || holds_matches(crosstable))
        return crosstable;
    crosstable_free(crosstable);
    legacy_finding_set(why, FINDING_NO_TEAMS,
                       "the teams did not meet in matches; --best N sums each club's best players");
    return NULL;
}
