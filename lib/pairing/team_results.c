#include "lib/pairing/team_results.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/team_matches.h"
#include "lib/pairing/team_rules.h"
#include "lib/players/reported_player.h"

/* What the boards of one team add up to. */
struct board_counts {
    int played, pending, forfeited, forfeit_wins;
};

struct round_reader {
    struct team_results *results;
    const struct event *event;
    int round;
    const int *teams_of_players;
    struct board_counts *counts; /* by a team's place */
};

/* NOBODY for a number that no team has. */
static int index_of(const struct team_results *results, int team)
{
    return team > 0 && team <= TEAM_MAX_NUMBER ? results->indices[team] - 1 : NOBODY;
}

static struct team_entry *entry_at(const struct team_results *results, int index, int round)
{
    return &results->entries[(size_t)(round - 1) * results->event->team_count + (size_t)index];
}

int team_results_lineup(const struct event *event, int round, int team, int out[TEAM_MAX_BOARDS])
{
    const struct match *match = event_team_match(event, round, team);
    const struct number_list *given =
        match ? event_lineup(event, round, match, team_match_side(match, team)) : NULL;
    const struct event_team *listed = event_team(event, team);
    int count = 0;

    if (!listed || (match && match->board && !given))
        return 0;

    const struct number_list *players = given ? given : &listed->players;
    for (size_t i = 0; i < players->count && count < TEAM_MAX_BOARDS; i++) {
        struct event_entry entry = event_entry(event, players->numbers[i], round);

        if (given || entry.opponent || entry_is_unopposed_win(entry))
            out[count++] = event_player(event, players->numbers[i]) ? players->numbers[i] : 0;
    }
    return count;
}

static void count_board(struct board_counts *counts, struct event_entry game)
{
    counts->played += entry_is_played(game) || game.adjourned;
    counts->pending += game.kind == ENTRY_PENDING && !game.adjourned;
    counts->forfeited += entry_is_forfeit(game);
    counts->forfeit_wins += game.kind == ENTRY_FORFEIT_WIN || entry_is_unopposed_win(game);
}

static void add_boards(const struct round_reader *r, int index)
{
    const struct event *event = r->event;
    struct team_entry *entry = entry_at(r->results, index, r->round);
    int players[TEAM_MAX_BOARDS], number = event->teams[index].number;
    int count = team_results_lineup(event, r->round, number, players);

    for (int board = 0; board < count; board++) {
        struct event_entry game = event_entry(event, players[board], r->round);
        const struct player *opponent = event_player(event, game.opponent);
        int other = opponent ? r->teams_of_players[opponent - event->players] : NOBODY;

        if (!opponent && !entry_is_unopposed_win(game))
            continue;
        count_board(&r->counts[index], game);
        entry->game_points +=
            game.adjourned
                ? event->points.pending
                : event_round_points(event, event_player(event, players[board]), r->round);
        if (!entry->opponent && other != NOBODY && other != index)
            entry->opponent = event->teams[other].number;
        if (!entry->seat && game.seat && entry->opponent) {
            struct board match = {number, entry->opponent};
            bool is_white = team_rules_seats(event, r->round, match, board).first_team == WHITE;

            entry->seat = is_white ? game.seat : seat_other(game.seat);
        }
    }
}

static void add_entered_match(const struct round_reader *r, const struct match *match)
{
    const struct fixture *fixture = event_fixture(r->event, r->round, match);

    for (enum colour side = WHITE; side <= BLACK; side++) {
        int index = index_of(r->results, match->competitors[side]);

        if (index == NOBODY)
            continue;

        struct team_entry *entry = entry_at(r->results, index, r->round);
        entry->opponent = match->competitors[colour_other(side)];
        entry->match_number = match->board;
        entry->advances = match->decisions[side] == DECISION_ADVANCES;
        if (match->board || team_match_is_forfeited(match))
            entry->seat = side == WHITE ? SEAT_WHITE : SEAT_BLACK;
        if (fixture->has_score) {
            entry->game_points = fixture->score[side];
            r->counts[index] = (struct board_counts){.played = 1};
        }
    }
}

static void give_unplayed(const struct round_reader *r, struct team_entry *entry,
                          enum entry_kind kind)
{
    const struct team_points *worth = &r->event->team_points;
    event_points all_won = r->results->board_count * r->event->points.win;
    event_points all_drawn = r->results->board_count * r->event->points.draw;
    bool is_win = kind == ENTRY_FORFEIT_WIN || kind == ENTRY_FULL_BYE;
    bool is_draw = kind == ENTRY_HALF_BYE || kind == ENTRY_PAIRING_BYE;

    if (entry_kind_is_bye(kind))
        *entry = (struct team_entry){0};
    entry->kind = kind;
    entry->has_results = entry_kind_is_forfeit(kind);
    entry->match_points = is_win ? worth->win : is_draw ? worth->draw : 0;
    entry->game_points = is_win ? all_won : is_draw ? all_drawn : 0;
    if (kind == ENTRY_PAIRING_BYE && worth->has_bye_match)
        entry->match_points = worth->bye_match;
    if (kind == ENTRY_PAIRING_BYE && worth->has_bye_game)
        entry->game_points = worth->bye_game;
}

static void decide_match(const struct round_reader *r, int index)
{
    const struct team_points *worth = &r->event->team_points;
    struct team_entry *entry = entry_at(r->results, index, r->round);
    int other = index_of(r->results, entry->opponent);

    if (other == NOBODY ||
        entry_at(r->results, other, r->round)->opponent != r->event->teams[index].number) {
        *entry = (struct team_entry){0};
        return;
    }

    struct board_counts own = r->counts[index], theirs = r->counts[other];
    event_points lead = entry->game_points - entry_at(r->results, other, r->round)->game_points;
    bool has_boards = own.played || own.forfeited || own.forfeit_wins || theirs.forfeit_wins;

    entry->has_results = own.played || own.forfeited;
    if (own.pending || !has_boards) {
        entry->kind = ENTRY_PENDING;
        return;
    }
    if (own.played)
        entry->kind = lead > 0 ? ENTRY_WIN : lead < 0 ? ENTRY_LOSS : ENTRY_DRAW;
    else
        entry->kind =
            own.forfeit_wins > theirs.forfeit_wins ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS;
    if (lead > 0)
        entry->match_points = worth->win;
    else if (own.played || (lead == 0 && entry->game_points))
        entry->match_points = lead < 0 ? worth->loss : worth->draw;
}

/* A forfeit counts for more than a bye, and a bye for more than the players' games. */
static void add_unplayed(const struct round_reader *r)
{
    const struct round_pairings *teams = &event_round(r->event, r->round)->of[COMPETITOR_TEAM];

    for (size_t i = 0; i < teams->bye_count; i++) {
        int index = index_of(r->results, teams->byes[i].competitor);
        struct team_entry *entry = index == NOBODY ? NULL : entry_at(r->results, index, r->round);

        if (entry && entry->kind != ENTRY_PAIRING_BYE && !entry->opponent)
            give_unplayed(r, entry, teams->byes[i].kind);
    }
    for (const struct match *m = teams->matches; m && m < teams->matches + teams->match_count;
         m++) {
        for (enum colour side = WHITE; side <= BLACK && team_match_is_forfeited(m); side++) {
            int index = index_of(r->results, m->competitors[side]);

            if (index != NOBODY)
                give_unplayed(r, entry_at(r->results, index, r->round),
                              m->decisions[side] == DECISION_FORFEIT_WIN ? ENTRY_FORFEIT_WIN
                                                                         : ENTRY_FORFEIT_LOSS);
        }
    }
}

static void adjust(const struct round_reader *r, int index, bool adds_bonuses)
{
    struct team_entry *entry = entry_at(r->results, index, r->round);

    for (size_t i = 0; i < r->event->adjustment_count; i++) {
        const struct point_adjustment *a = &r->event->adjustments[i];

        if (a->is_bonus != adds_bonuses ||
            (a->who.count && !number_list_has(&a->who, r->event->teams[index].number)))
            continue;
        if (a->is_bonus && MAX(a->round, 1) == r->round) {
            entry->match_points += a->match_points;
            entry->game_points += a->points;
        } else if (!a->is_bonus && a->kind == entry->kind && (!a->round || a->round == r->round)) {
            entry->match_points = a->match_points;
            entry->game_points = entry_kind_is_played(a->kind) ? entry->game_points : a->points;
        }
    }
}

static void read_round(const struct round_reader *r)
{
    const struct round_pairings *teams = &event_round(r->event, r->round)->of[COMPETITOR_TEAM];
    int count = (int)r->event->team_count;

    memset(r->counts, 0, (size_t)count * sizeof(*r->counts));
    for (int i = 0; i < count; i++)
        if (index_of(r->results, r->event->teams[i].number) == i)
            add_boards(r, i);
    for (size_t i = 0; i < teams->match_count; i++)
        add_entered_match(r, &teams->matches[i]);
    for (int i = 0; i < count; i++)
        decide_match(r, i);
    add_unplayed(r);
    for (int i = 0; i < count; i++) {
        adjust(r, i, false);
        entry_at(r->results, i, r->round)->board_points =
            entry_at(r->results, i, r->round)->game_points;
        adjust(r, i, true);
    }
}

struct team_results *team_results_new(const struct event *event)
{
    struct team_results *results = calloc(1, sizeof(*results));
    int *teams_of_players = team_matches_teams_of_players(event);
    struct round_reader r = {results, event, 1, teams_of_players,
                             calloc(event->team_count + 1, sizeof(*r.counts))};

    if (results && teams_of_players && r.counts) {
        results->event = event;
        results->rounds = (int)event->round_count;
        results->board_count = team_rules_board_count(event);
        results->ranks_by_games = team_rules_rank_by_games(event);
        results->entries =
            calloc(event->round_count * event->team_count + 1, sizeof(*results->entries));
        for (size_t i = MIN(event->team_count, (size_t)INT16_MAX); i-- > 0;)
            if (event->teams[i].number > 0 && event->teams[i].number <= TEAM_MAX_NUMBER)
                results->indices[event->teams[i].number] = (int16_t)(i + 1);
        for (; results->entries && r.round <= results->rounds; r.round++)
            read_round(&r);
    }
    free(teams_of_players);
    free(r.counts);
    if (results && results->entries)
        return results;
    free(results);
    return NULL;
}

void team_results_free(struct team_results *results)
{
    if (results)
        free(results->entries);
    free(results);
}

struct team_entry team_results_entry(const struct team_results *results, int team, int round)
{
    int index = index_of(results, team);

    if (index == NOBODY || round < 1 || round > results->rounds)
        return (struct team_entry){0};
    return *entry_at(results, index, round);
}

struct team_totals team_results_totals(const struct team_results *results, int team, int round)
{
    struct team_totals totals = {0};

    for (int r = 1; r <= MIN(round, results->rounds); r++) {
        struct team_entry entry = team_results_entry(results, team, r);

        totals.match_points += entry.match_points;
        totals.game_points += entry.game_points;
    }
    totals.primary = results->ranks_by_games ? totals.game_points : totals.match_points;
    totals.secondary = results->ranks_by_games ? totals.match_points : totals.game_points;
    return totals;
}
