#include "lib/event_edit/team_amend.h"

#include <stdio.h>

#include "lib/base/array.h"
#include "lib/event_edit/amend.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_rules.h"
#include "lib/pairing/team_seating.h"

MESSAGE(MSG_TEAM_AMEND_ROUND_NOT_PAIRED, "round {round} is not paired");
MESSAGE(MSG_TEAM_AMEND_NO_SUCH_MATCH, "round {round} has no match {number}");
MESSAGE(MSG_TEAM_AMEND_HAS_NO_MATCH, "{team} has no match in round {round}");
MESSAGE(MSG_TEAM_AMEND_NO_SUCH_BOARD, "a match has {count} boards, and no board {board}");
MESSAGE(MSG_TEAM_AMEND_EMPTY_BOARD,
        "{match}: board {board} lacks a player, so it has no game; --lineup can seat one");
MESSAGE(MSG_TEAM_AMEND_IS_FORFEITED,
        "{match} is forfeited; --score '{round}.{number}=*' takes that out");
MESSAGE(MSG_TEAM_AMEND_HAS_GAMES, "{match} has games that were played, so it cannot be forfeited");
PLURAL_MESSAGE(MSG_TEAM_AMEND_IMPOSSIBLE_SCORE,
               "{match}: {count} board cannot give the score {score}",
               "{match}: {count} boards cannot give the score {score}");
MESSAGE(MSG_TEAM_AMEND_POINTS_IN_FORCE,
        ", since a game gives {win}, {draw} or {loss}; --points changes that");
MESSAGE(MSG_TEAM_AMEND_SCORE_AGAINST_GAMES,
        "{match}: the games stand at {made}-{conceded} with {open} to come, which cannot give the "
        "score {score}");
MESSAGE(MSG_TEAM_AMEND_HAS_RESULT, "{match}: board {board} has its result");
MESSAGE(MSG_TEAM_AMEND_NO_KNOCKOUT, "the event is no knockout");
MESSAGE(MSG_TEAM_AMEND_NO_DRAW, "{team} has no drawn match in round {round}");
MESSAGE(MSG_TEAM_AMEND_DECIDES_LATER_ROUND,
        "{team} plays in round {round}, and would not have reached it; take that round back first");

void team_amend_open_round(struct event *event, int round)
{
    const struct round_pairings *teams = &event_round(event, round)->of[COMPETITOR_TEAM];
    struct team_view view;

    if (teams->match_count && teams->matches[0].board)
        return;
    if (team_view_make(&view, event)) {
        team_rules_set_board_count(event, view.results->board_count);
        team_seating_publish(event, &view, round);
    } else {
        event->failed = true;
    }
    team_view_free(&view);
}

static bool open_round(struct event *event, int round, struct finding *why)
{
    if (round < 1 || round > event_paired_rounds(event))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_ROUND_NOT_PAIRED,
                           MAX(round, 1));
    team_amend_open_round(event, round);
    return !event->failed || finding_out_of_memory(why);
}

bool team_amend_find_number(struct event *event, int round, int number, struct match_place *out,
                            struct finding *why)
{
    if (!open_round(event, round, why))
        return false;

    const struct round_pairings *teams = &event_round(event, round)->of[COMPETITOR_TEAM];
    for (size_t i = 0; i < teams->match_count; i++) {
        *out = (struct match_place){round, teams->matches[i].competitors[WHITE]};
        if (teams->matches[i].board == number)
            return true;
    }
    return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_NO_SUCH_MATCH, round, number);
}

bool team_amend_find_team(struct event *event, int round, int team, struct match_place *out,
                          struct finding *why)
{
    *out = (struct match_place){round, team};
    if (!open_round(event, round, why))
        return false;

    const struct match *match = match_at_place(event, *out);
    return (match && match->board) ||
           finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_HAS_NO_MATCH,
                       event_team_name(event, team), round);
}

static void log_change(struct event *event, struct match_place place, const char *change)
{
    const struct match *match = match_at_place(event, place);

    event_log(event, "round %d, match %d, %s against %s: %s", place.round, match->board,
              event_team_name(event, match->competitors[WHITE]),
              event_team_name(event, match->competitors[BLACK]), change);
}

struct match_players team_amend_players(struct event *event, struct match_place place)
{
    const struct match *match = match_at_place(event, place);

    if (!team_match_is_forfeited(match) && !event_lineup(event, place.round, match, WHITE))
        team_seating_set_usual(event, place.round, match);
    return team_seating_of(event, place.round, match);
}

static bool find_game(struct event *event, struct match_place place, int board, struct board *out,
                      struct finding *why)
{
    const struct match *match = match_at_place(event, place);
    struct match_players players = team_amend_players(event, place);

    if (team_match_is_forfeited(match))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_IS_FORFEITED,
                           MATCH_LABEL(event, place), place.round, match->board);
    if (board < 1 || board > players.board_count)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_NO_SUCH_BOARD,
                           players.board_count, board);

    int first = players.of[WHITE][board - 1], second = players.of[BLACK][board - 1];
    if (!first || !second)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_EMPTY_BOARD,
                           MATCH_LABEL(event, place), board);
    team_seating_open_board(event, place.round, match, board - 1);
    if (event->failed)
        return finding_out_of_memory(why);

    bool is_black = event_entry(event, first, place.round).seat == SEAT_BLACK;
    *out = is_black ? (struct board){second, first} : (struct board){first, second};
    return true;
}

bool team_amend_result(struct event *event, struct match_place place, int board,
                       struct outcome outcome, struct finding *why)
{
    struct board game = {0};
    char where[48];

    if (!find_game(event, place, board, &game, why))
        return false;
    snprintf(where, sizeof(where), "match %d, board %d", match_at_place(event, place)->board,
             board);
    amend_game(event, place.round, game, outcome, where);
    return true;
}

bool team_amend_adjourn(struct event *event, struct match_place place, int board,
                        struct finding *why)
{
    struct board game = {0};

    if (!find_game(event, place, board, &game, why))
        return false;
    if (event_entry(event, game.white, place.round).kind != ENTRY_PENDING)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_HAS_RESULT,
                           MATCH_LABEL(event, place), board);
    event_set_flags(event, place.round, game.white, GAME_ADJOURNED);
    event_set_flags(event, place.round, game.black, GAME_ADJOURNED);
    log_change(event, place, "a game is adjourned");
    return true;
}

/* What the boards of a match have given so far. */
struct known_boards {
    event_points points[COLOUR_COUNT];
    int open, played, forfeited; /* an empty board is none of these */
};

static struct known_boards count_boards(const struct event *event, int round,
                                        const struct match *match)
{
    struct match_players players = team_seating_of(event, round, match);
    struct known_boards known = {.open = players.board_count};

    for (int board = 0; board < players.board_count; board++) {
        int number = MAX(players.of[WHITE][board], players.of[BLACK][board]);
        struct event_entry entry = event_entry(event, number, round);

        if (!entry_was_paired(entry) || entry.kind == ENTRY_PENDING)
            continue;
        known.open--;
        known.played += entry_is_played(entry);
        known.forfeited += entry_is_forfeit(entry);
        for (enum colour side = WHITE; side <= BLACK; side++)
            if (players.of[side][board])
                known.points[side] +=
                    event_round_points(event, event_player(event, players.of[side][board]), round);
    }
    return known;
}

/* A board may also be lost by both. */
static bool can_give(const struct point_system *points, int boards, event_points first,
                     event_points second)
{
    for (int wins = 0; wins <= boards; wins++)
        for (int losses = 0; wins + losses <= boards; losses++)
            for (int draws = 0; wins + losses + draws <= boards; draws++)
                if (wins * points->win + draws * points->draw + losses * points->loss == first &&
                    losses * points->win + draws * points->draw + wins * points->loss == second)
                    return true;
    return false;
}

bool team_amend_has_results(const struct event *event, struct match_place place)
{
    const struct match *match = match_at_place(event, place);
    struct known_boards known = count_boards(event, place.round, match);

    return known.played || known.forfeited || team_match_is_forfeited(match) ||
           event_fixture(event, place.round, match)->has_score;
}

static void drop_open_games(struct event *event, int round, const struct match *match)
{
    struct match_players players = team_seating_of(event, round, match);

    for (int board = 0; board < players.board_count; board++)
        if (event_entry(event, players.of[WHITE][board], round).kind == ENTRY_PENDING)
            event_clear_player(event, round, players.of[WHITE][board]);
}

static bool refuse_score(const struct event *event, struct match_place place,
                         const struct known_boards *known, struct finding *why)
{
    const struct point_system *points = &event->points;
    const event_points *made =
        event_fixture(event, place.round, match_at_place(event, place))->score;
    struct match_outcome_text score =
        match_outcome_text((struct match_outcome){MATCH_SCORED, {made[WHITE], made[BLACK]}});

    if (known->open == team_rules_board_count(event))
        finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_IMPOSSIBLE_SCORE,
                    MATCH_LABEL(event, place), known->open, score.text);
    else
        finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_SCORE_AGAINST_GAMES,
                    MATCH_LABEL(event, place), event_points_text(known->points[WHITE]).text,
                    event_points_text(known->points[BLACK]).text, known->open, score.text);
    if (why && points->win != EVENT_POINT)
        finding_append(why, MSG_TEAM_AMEND_POINTS_IN_FORCE, event_points_text(points->win).text,
                       event_points_text(points->draw).text, event_points_text(points->loss).text);
    return false;
}

static bool settle_score(struct event *event, struct match_place place, struct finding *why)
{
    const struct match *match = match_at_place(event, place);
    struct fixture *fixture = event_fixture(event, place.round, match);
    struct known_boards known = count_boards(event, place.round, match);

    if (can_give(&event->points, known.open, fixture->score[WHITE] - known.points[WHITE],
                 fixture->score[BLACK] - known.points[BLACK])) {
        drop_open_games(event, place.round, match);
        fixture->has_score = known.open > 0;
        return true;
    }
    return refuse_score(event, place, &known, why);
}

static bool forfeit(struct event *event, struct match_place place, const bool won[COLOUR_COUNT],
                    struct finding *why)
{
    struct match *match = match_at_place(event, place);

    if (count_boards(event, place.round, match).played)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_HAS_GAMES,
                           MATCH_LABEL(event, place));
    team_seating_clear(event, place.round, match);
    for (enum colour side = WHITE; side <= BLACK; side++)
        match->decisions[side] = won[side] ? DECISION_FORFEIT_WIN : DECISION_FORFEIT_LOSS;
    return true;
}

bool team_amend_match(struct event *event, struct match_place place, struct match_outcome outcome,
                      struct finding *why)
{
    struct match *match = match_at_place(event, place);
    struct fixture *fixture = event_fixture(event, place.round, match);

    if (team_match_is_forfeited(match))
        team_seating_clear(event, place.round, match);
    match->decisions[WHITE] = match->decisions[BLACK] = DECISION_NONE;
    fixture->has_score = false;
    log_change(event, place,
               outcome.kind == MATCH_UNPLAYED ? "result taken out"
                                              : match_outcome_text(outcome).text);
    if (outcome.kind == MATCH_FORFEITED)
        return forfeit(event, place,
                       (const bool[]){outcome.score[WHITE] > 0, outcome.score[BLACK] > 0}, why);
    if (outcome.kind == MATCH_UNPLAYED) {
        struct match_players players = team_amend_players(event, place);

        if (event_lineup(event, place.round, match, WHITE))
            team_seating_set(event, place.round, match, &players);
        return true;
    }
    /* A score alone does not say who played, so line-ups that were only assumed are dropped. */
    if (count_boards(event, place.round, match).open == team_rules_board_count(event) &&
        team_seating_is_usual(event, place.round, match))
        team_seating_clear(event, place.round, match);
    fixture->has_score = true;
    memcpy(fixture->score, outcome.score, sizeof(fixture->score));
    return settle_score(event, place, why);
}

bool team_amend_advance(struct event *event, int team, struct finding *why)
{
    int round = event_paired_rounds(event);
    struct match_place place;

    if (!pairing_system_of(event)->eliminates)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_NO_KNOCKOUT);
    if (!team_amend_find_team(event, round, team, &place, why))
        return false;

    struct team_results *results = team_results_new(event);
    if (!results)
        return finding_out_of_memory(why);

    bool is_drawn = team_results_entry(results, team, round).kind == ENTRY_DRAW;
    struct match *match = match_at_place(event, place);
    team_results_free(results);
    if (!is_drawn)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_NO_DRAW,
                           event_team_name(event, team), round);
    match->decisions[team_match_side(match, team)] = DECISION_ADVANCES;
    match->decisions[colour_other(team_match_side(match, team))] = DECISION_NONE;
    event_log(event, "round %d: the team %s advances", round, event_team_name(event, team));
    return true;
}

static bool keeps_bracket(const struct event *event, struct finding *why)
{
    struct team_view view;
    bool ok = team_view_make(&view, event) || finding_out_of_memory(why);

    for (size_t i = 0; ok && i < view.teams->player_count; i++) {
        int team = view.teams->players[i].number;

        for (int round = 2; ok && entry_was_paired(event_entry(view.teams, team, round)); round++)
            ok = past_rounds_advances(event_entry(view.teams, team, round - 1)) ||
                 finding_set(why, FINDING_REFUSED_CHANGE, MSG_TEAM_AMEND_DECIDES_LATER_ROUND,
                             event_team_name(event, team), round);
    }
    team_view_free(&view);
    return ok;
}

bool team_amend_settle(struct event *event, const struct sink *sink)
{
    struct finding why;
    bool ok = true;

    for (int round = 1; (size_t)round <= event->round_count; round++) {
        const struct event_round *r = event_round(event, round);
        const struct round_pairings *teams = &r->of[COMPETITOR_TEAM];

        for (size_t i = 0; i < teams->match_count; i++)
            if (r->fixtures[i].has_score &&
                !settle_score(
                    event, (struct match_place){round, teams->matches[i].competitors[WHITE]}, &why))
                ok = sink_fail(sink, NULL, &why);
        team_seating_number_boards(event, round);
    }
    return ok && (!pairing_system_of(event)->eliminates || keeps_bracket(event, &why) ||
                  sink_fail(sink, NULL, &why));
}
