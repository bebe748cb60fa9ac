/* The rounds of an event, and the matches and byes of its players. */
#include <assert.h>
#include <stdlib.h>

#include "lib/event/append.h"
#include "lib/event/paired_scores.h"
#include "lib/event/round_index.h"

const struct event_round *event_round(const struct event *event, int round)
{
    static const struct event_round empty = {0};

    return round >= 1 && (size_t)round <= event->round_count ? &event->rounds[round - 1] : &empty;
}

struct event_round *event_round_reserve(struct event *event, int round)
{
    assert(round >= 1 && round <= EVENT_MAX_ROUNDS);
    while (event->round_count < (size_t)round)
        if (!APPEND(event->rounds, event->round_count))
            return NULL;
    return &event->rounds[round - 1];
}

void event_rounds_free(struct event *event)
{
    for (size_t r = 0; r < event->round_count; r++) {
        struct event_round *round = &event->rounds[r];

        for (int type = 0; type < COMPETITOR_TYPE_COUNT; type++) {
            free(round->of[type].matches);
            free(round->of[type].byes);
        }
        for (size_t i = 0; i < round->lineup_count; i++)
            free(round->lineups[i].players.numbers);
        free(round->games);
        free(round->lineups);
        free(round->fixtures);
        free(round->paired_scores);
    }
    free(event->rounds);
    round_index_free(event);
}

static bool expects_anybody(const struct event *event, int round)
{
    for (size_t i = 0; i < event->player_count; i++)
        if (event_expects(event, &event->players[i], round))
            return true;
    return false;
}

static bool is_paired(const struct event *event, int round)
{
    const struct round_pairings *players = &event->rounds[round - 1].of[COMPETITOR_PLAYER];

    if (event_round_has_team_matches(event, round))
        return true;
    if (players->match_count > 0 || players->pairing_bye_count == 0)
        return players->match_count > 0;
    return players->bye_count == event->player_count || !expects_anybody(event, round);
}

int event_paired_rounds(const struct event *event)
{
    size_t count = event->round_count;

    while (count > 0 && !is_paired(event, (int)count))
        count--;
    return (int)count;
}

bool event_round_has_games_out(const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);

    for (size_t i = 0; i < r->game_count; i++)
        if (r->games[i].kinds[WHITE] == ENTRY_PENDING)
            return true;
    return event_round_awaits_scores(event, round) || event_has_play_off_games_out(event, round);
}

static struct round_pairings *players_of(struct event *event, int round)
{
    return &event->rounds[round - 1].of[COMPETITOR_PLAYER];
}

/* NULL when the player has no match. */
static struct match *match_of(struct event *event, int round, int number)
{
    struct round_position position = round_index_get(event, round, number);

    if (position.type != POSITION_WHITE && position.type != POSITION_BLACK)
        return NULL;
    return &players_of(event, round)->matches[position.index];
}

/* The games are in the order of the matches, so both arrays close up. */
static void remove_match(struct event *event, int round, size_t index)
{
    struct event_round *r = &event->rounds[round - 1];
    struct round_pairings *players = players_of(event, round);
    struct match gone = players->matches[index];
    struct event_game *games = &r->games[gone.first_game];

    round_index_clear(event, round, gone.competitors[WHITE]);
    round_index_clear(event, round, gone.competitors[BLACK]);
    r->game_count -= gone.game_count;
    memmove(games, games + gone.game_count, (r->game_count - gone.first_game) * sizeof(*games));
    players->match_count--;
    for (size_t i = index; i < players->match_count; i++) {
        players->matches[i] = players->matches[i + 1];
        players->matches[i].first_game -= gone.game_count;
        round_index_note_match(event, round, i);
    }
}

/* The last bye takes its place. */
static void remove_bye(struct event *event, int round, size_t index)
{
    struct round_pairings *players = players_of(event, round);
    struct bye gone = players->byes[index];

    players->byes[index] = players->byes[--players->bye_count];
    players->pairing_bye_count -= gone.kind == ENTRY_PAIRING_BYE;
    round_index_note_bye(event, round, index);
    round_index_clear(event, round, gone.competitor);
}

void event_clear_player(struct event *event, int round, int number)
{
    struct round_position position = round_index_get(event, round, number);

    if (position.type == POSITION_BYE)
        remove_bye(event, round, position.index);
    else if (position.type != POSITION_NONE)
        remove_match(event, round, position.index);
}

void event_clear_round(struct event *event, int round, bool keep_booked)
{
    for (struct play_off *play_off; (play_off = event_play_off_on_board(event, round, 1));)
        event_remove_play_off(event, play_off);
    if (round < 1 || (size_t)round > event->round_count)
        return;

    struct round_pairings *players = players_of(event, round);
    event->rounds[round - 1].paired_score_count = 0;
    event->rounds[round - 1].first_board = 0;
    while (players->match_count > 0)
        remove_match(event, round, players->match_count - 1);
    for (size_t i = players->bye_count; i-- > 0;)
        if (!keep_booked || players->byes[i].kind == ENTRY_PAIRING_BYE)
            remove_bye(event, round, i);
}

/* Leaves the player with nothing in the round, and with room for something new. */
static bool make_free(struct event *event, int round, int number)
{
    assert(number > 0);
    if (number > ROUND_INDEX_MAX || !event_round_reserve(event, round) ||
        !round_index_reserve(event, round, number))
        return false;
    event_clear_player(event, round, number);
    return true;
}

static bool start_match(struct event *event, int round, int board, struct event_game game)
{
    if (!make_free(event, round, game.players[WHITE]) ||
        !make_free(event, round, game.players[BLACK]))
        return event_out_of_memory(event);

    struct event_round *r = &event->rounds[round - 1];
    struct round_pairings *players = players_of(event, round);
    if (!APPEND(r->games, r->game_count))
        return event_out_of_memory(event);
    if (!APPEND(players->matches, players->match_count)) {
        r->game_count--;
        return event_out_of_memory(event);
    }
    r->games[r->game_count - 1] = game;
    players->matches[players->match_count - 1] = (struct match){
        .competitors = {game.players[WHITE], game.players[BLACK]},
        .board = board,
        .first_game = (uint32_t)r->game_count - 1,
        .game_count = 1,
    };
    round_index_note_match(event, round, players->match_count - 1);
    return true;
}

static bool extend_match(struct event *event, int round, struct match *match,
                         struct event_game game)
{
    struct event_round *r = &event->rounds[round - 1];
    const struct round_pairings *players = players_of(event, round);
    size_t place = (size_t)match->first_game + match->game_count;

    assert(match->game_count < UINT16_MAX);
    if (!APPEND(r->games, r->game_count))
        return event_out_of_memory(event);
    memmove(&r->games[place + 1], &r->games[place], (r->game_count - 1 - place) * sizeof(game));
    r->games[place] = game;
    match->game_count++;
    round_index_note_match(event, round, (size_t)(match - players->matches));
    while (++match < players->matches + players->match_count)
        match->first_game++;
    return true;
}

bool event_add_game(struct event *event, int round, int board, struct event_game game)
{
    struct match *match = match_of(event, round, game.players[WHITE]);

    if (match && match == match_of(event, round, game.players[BLACK]))
        return extend_match(event, round, match, game);
    return start_match(event, round, board, game);
}

bool event_pair(struct event *event, int round, int board, int white, int black)
{
    struct event_game game = event_game_new(white, black);
    bool ok = start_match(event, round, board, game);

    for (int i = 1; ok && i < event->matches.games; i++) {
        game = event_game_next(&game);
        ok = event_add_game(event, round, board, game);
    }
    return ok;
}

static void drop_last_game(struct event *event, int round, struct match *match)
{
    struct event_round *r = &event->rounds[round - 1];
    const struct round_pairings *players = players_of(event, round);
    size_t place = (size_t)match->first_game + --match->game_count;

    memmove(&r->games[place], &r->games[place + 1], (--r->game_count - place) * sizeof(*r->games));
    while (++match < players->matches + players->match_count)
        match->first_game--;
}

bool event_set_match_games(struct event *event, int round, struct match_games games)
{
    int white = games.items->players[WHITE];
    struct match *match = match_of(event, round, white);
    struct match_games before = event_match_games(event, round, white);
    struct half_points was = match_games_score(before, white), is = match_games_score(games, white);

    assert(match && match->competitors[WHITE] == white);
    if (was.own != is.own || was.other != is.other) {
        paired_scores_keep(event, white, round);
        paired_scores_keep(event, match->competitors[BLACK], round);
        match->decisions[WHITE] = match->decisions[BLACK] = DECISION_NONE;
    }
    while (match->game_count > games.count)
        drop_last_game(event, round, match);
    while (match->game_count < games.count)
        if (!extend_match(event, round, match, games.items[match->game_count]))
            return false;
    memcpy(&event->rounds[round - 1].games[match->first_game], games.items,
           (size_t)games.count * sizeof(*games.items));
    round_index_note_match(event, round, round_index_get(event, round, white).index);
    return true;
}

bool event_set_bye(struct event *event, int round, struct bye bye)
{
    assert(entry_kind_is_bye(bye.kind));
    if (!make_free(event, round, bye.competitor))
        return event_out_of_memory(event);

    struct round_pairings *players = players_of(event, round);
    if (!APPEND(players->byes, players->bye_count))
        return event_out_of_memory(event);
    players->byes[players->bye_count - 1] = bye;
    players->pairing_bye_count += bye.kind == ENTRY_PAIRING_BYE;
    round_index_note_bye(event, round, players->bye_count - 1);
    return true;
}

static struct event_game *last_game(struct event *event, int round, const struct match *match)
{
    return &event->rounds[round - 1].games[match->first_game + match->game_count - 1];
}

void event_set_result(struct event *event, int round, int number, enum entry_kind own,
                      enum entry_kind opponents)
{
    struct match *match = match_of(event, round, number);

    /* Only a lack of memory can have left the player without one. */
    assert(match || event->failed);
    if (!match)
        return;

    struct event_game *game = last_game(event, round, match);
    enum colour own_side = game->players[WHITE] == number ? WHITE : BLACK;
    if (game->kinds[WHITE] != ENTRY_PENDING || game->flags[WHITE] & GAME_ADJOURNED) {
        paired_scores_keep(event, game->players[WHITE], round);
        paired_scores_keep(event, game->players[BLACK], round);
    }
    for (enum colour side = WHITE; side <= BLACK; side++) {
        game->kinds[side] = (uint8_t)(side == own_side ? own : opponents);
        game->flags[side] &= GAME_NO_COLOUR;
        match->decisions[side] = DECISION_NONE;
    }
    round_index_note_match(event, round, round_index_get(event, round, number).index);
}

void event_set_flags(struct event *event, int round, int number, uint8_t flags)
{
    const struct match *match = match_of(event, round, number);

    assert(match);

    struct event_game *game = last_game(event, round, match);
    game->flags[game->players[WHITE] == number ? WHITE : BLACK] = flags;
    round_index_note_match(event, round, round_index_get(event, round, number).index);
}

void event_set_decision(struct event *event, int round, int number, enum match_decision decision)
{
    struct match *match = match_of(event, round, number);

    if (match)
        match->decisions[position_side(round_index_get(event, round, number))] = (uint8_t)decision;
}

void event_set_board(struct event *event, int round, int number, int board)
{
    struct round_position position = round_index_get(event, round, number);

    if (position.type == POSITION_BYE)
        players_of(event, round)->byes[position.index].board = board;
    else if (position.type != POSITION_NONE)
        players_of(event, round)->matches[position.index].board = board;
}
