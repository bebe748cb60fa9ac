#include "lib/event/standings/teams.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/standings/team_sheet.h"

/* The boards that one team had in one match. */
struct match {
    const struct team_board *boards;
    size_t count;
};

struct scorer {
    const struct contest *contest;
    const struct team_sheet *sheet;
    struct team_points points;
    struct field *matches, *games;
};

/* The match whose first board is at `at`, or would be. */
static struct match match_at(const struct team_sheet *sheet, size_t at,
                             const struct team_board *key)
{
    return (struct match){sheet->boards + at, team_sheet_match_length(sheet, at, key)};
}

static struct match other_side(const struct team_sheet *sheet, const struct team_board *board)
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

static event_points points_made(struct match match)
{
    event_points sum = 0;

    for (size_t i = 0; i < match.count; i++)
        sum += match.boards[i].points;
    return sum;
}

/* A match with games still out is decided once they can no longer turn it. */
static enum entry_kind match_result(const struct scorer *s, struct match match)
{
    bool played = false;
    event_points open = 0;

    if (match.boards->opponent == NOBODY)
        return match.boards->kind >= ENTRY_PAIRING_BYE ? match.boards->kind : ENTRY_BLANK;
    for (size_t i = 0; i < match.count; i++) {
        played |= match.boards[i].kind >= ENTRY_PENDING && match.boards[i].kind <= ENTRY_LOSS;
        open += match.boards[i].kind == ENTRY_PENDING ? s->contest->scoring.win : 0;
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
static void revalue(const struct scorer *s, int team, struct outing *match, struct outing *boards)
{
    const struct event *event = s->contest->event;
    char letter = entry_letter((struct event_entry){.kind = match->kind, .unrated = true});

    if (!event || !event_is_for_teams(event))
        return;
    if (match->kind == ENTRY_PAIRING_BYE && (s->points.bye_match || s->points.bye_game)) {
        match->points = s->points.bye_match;
        boards->points = s->points.bye_game;
    }
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        if (a->result == letter && adjusts(a, s->sheet->teams[team].number, match->round)) {
            match->points = a->match_points;
            boards->points = outing_is_played(match) ? boards->points : a->points;
        }
    }
}

static void add_bonuses(const struct scorer *s)
{
    const struct event *event = s->contest->event;

    for (size_t i = 0; event && event_is_for_teams(event) && i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        for (int team = 0; team < s->matches->count; team++) {
            if (a->result == 0 && a->round <= s->matches->rounds &&
                adjusts(a, s->sheet->teams[team].number, a->round)) {
                s->matches->contestants[team].bonus += a->match_points;
                s->games->contestants[team].bonus += a->points;
            }
        }
    }
}

/* Board numbers may run on through the hall: then only their order counts. */
static void add_boards(struct field *field, struct match match)
{
    struct contestant *team = &field->contestants[match.boards->team];
    bool numbered =
        match.boards->board && match.boards[match.count - 1].board <= field->board_count;

    for (size_t i = 0; i < match.count; i++) {
        int board = numbered ? match.boards[i].board - 1 : (int)i;

        team->games += match.boards[i].kind >= ENTRY_WIN && match.boards[i].kind <= ENTRY_LOSS;
        if (board < field->board_count)
            team->boards[board] += match.boards[i].points;
    }
}

static bool add_match(const struct scorer *s, struct field *primary, struct match match)
{
    const struct team_board *first = match.boards;
    struct point_system points = point_system_make(s->points.win, s->points.draw, s->points.loss);
    struct outing boards = {points_made(match),     first->opponent, first->round,
                            match_result(s, match), first->seat,     false};
    struct outing result = boards;

    if (first->round > primary->rounds)
        return true;
    result.points = entry_points(&points, (struct event_entry){.kind = result.kind});
    revalue(s, first->team, &result, &boards);
    add_boards(primary, match);
    return field_add(s->matches, first->team, result) && field_add(s->games, first->team, boards);
}

static int most_boards(const struct team_sheet *sheet)
{
    size_t most = 0;

    for (size_t at = 0, count; at < sheet->board_count; at += count) {
        count = match_at(sheet, at, &sheet->boards[at]).count;
        most = MAX(most, count);
    }
    return (int)MIN(most, (size_t)FIELD_MAX_BOARDS);
}

static bool score_matches(struct scorer *s, struct field *primary, enum event_system system)
{
    const struct field *players = s->contest->field;
    const struct event *event = s->contest->event;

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
        struct match match = match_at(s->sheet, at, &s->sheet->boards[at]);

        if (!add_match(s, primary, match))
            return false;
        at += match.count;
    }
    add_bonuses(s);
    if (!field_fill_absences(s->matches) || !field_fill_absences(s->games))
        return false;
    if (system == SYSTEM_UNKNOWN && event)
        system = event->system;
    s->matches->round_robin = s->games->round_robin =
        system == SYSTEM_UNKNOWN
            ? field_looks_round_robin(primary)
            : system == SYSTEM_ROUND_ROBIN || system == SYSTEM_DOUBLE_ROUND_ROBIN;
    return true;
}

static bool ranks_by_games(const struct contest *contest, enum field_score primary)
{
    if (primary != SCORE_PRIMARY || !contest->event)
        return primary == SCORE_GAME;

    struct slice code = slice_of(contest->event->info[INFO_TYPE_CODE]);
    return slice_find(code, "_GP") && !slice_find(code, "_MP_GP");
}

static struct field *score_sheet(const struct contest *contest, struct team_sheet *sheet,
                                 const struct team_options *options)
{
    struct scorer s = {contest, sheet, {.win = 2 * EVENT_POINT, .draw = EVENT_POINT}};

    if (contest->event)
        s.points = contest->event->team_points;
    if (options->sets_match_points)
        s.points = (struct team_points){options->win, options->draw, options->loss, 0, 0};
    team_sheet_sort(sheet);

    struct field *field = team_sheet_field(sheet, most_boards(sheet));
    if (!field)
        return NULL;
    field->secondary = team_sheet_field(sheet, field->board_count);

    bool by_games = ranks_by_games(contest, options->primary);
    s.matches = by_games ? field->secondary : field;
    s.games = by_games ? field : field->secondary;
    if (field->secondary && score_matches(&s, field, options->system))
        return field;
    field_free(field);
    return NULL;
}

/* In an event of individuals, the players of a club meet many clubs in each round. */
static bool holds_matches(const struct field *field)
{
    size_t meetings = 0;

    for (int team = 0; team < field->count; team++) {
        for (size_t i = 0; i < field->contestants[team].outing_count; i++)
            meetings += field->contestants[team].outings[i].opponent != NOBODY;
    }
    return 10 * field_clashes(field) <= meetings;
}

struct field *field_of_matches(const struct contest *contest, const struct team_options *options,
                               struct finding *why)
{
    struct team_sheet sheet = {0};
    struct field *field = NULL;

    team_sheet_fill(&sheet, contest);
    if (!sheet.failed && sheet.board_count == 0)
        legacy_finding_set(
            why, FINDING_NO_TEAMS,
            "no team matches: they need WhiteTeam and BlackTeam tags or columns, the "
            "players' clubs, or a report file's team records");
    else if (contest->field->rounds == 0)
        legacy_finding_set(why, FINDING_NO_TEAMS, "team matches need the round of every game");
    else if (sheet.failed || !(field = score_sheet(contest, &sheet, options)))
        finding_out_of_memory(why);
    team_sheet_free(&sheet);
    if (!field || holds_matches(field))
        return field;
    field_free(field);
    legacy_finding_set(why, FINDING_NO_TEAMS,
                       "the teams did not meet in matches; --best N sums each club's best players");
    return NULL;
}
