#include "lib/event_edit/lineups.h"

#include "lib/base/array.h"
#include "lib/pairing/team_rules.h"
#include "lib/pairing/team_seating.h"

MESSAGE(MSG_LINEUP_TOO_LONG, "{match}: {count} players or games are too many for {boards} boards");
MESSAGE(MSG_LINEUP_FORFEITED, "{match} is forfeited, so nobody plays");
MESSAGE(MSG_LINEUP_STRANGER, "{match}: {player} is not in the squad of {team}; --add enters a new "
                             "player, and --force seats one of another team");
MESSAGE(MSG_LINEUP_GUEST, "{match}: {player} plays for {team}, and is not in its squad");
MESSAGE(MSG_LINEUP_TWO_BOARDS, "{match}: {player} would play on two boards");
MESSAGE(MSG_LINEUP_HAS_RESULT, "{match}: board {board} has the result of {white} – {black}; take "
                               "that out before its players change");
MESSAGE(MSG_LINEUP_OUT_OF_ORDER,
        "{match}: {player} plays above {other}, who is ahead in the squad of {team}");
MESSAGE(MSG_LINEUP_BOARD_UNKNOWN,
        "{match}: the games change the line-ups, and do not say on which board {player} played; "
        "give the boards, or use --lineup");
MESSAGE(MSG_LINEUP_FROM_GAMES, "{match}: the line-up of {team} is taken from the games");

#define refuse(change, ...)                                              \
    (sink_report((change)->sink, SEVERITY_FATAL, FINDING_REFUSED_CHANGE, \
                 origin_place((change)->origin), __VA_ARGS__),           \
     false)
#define warn(change, ...)                                                 \
    sink_report((change)->sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, \
                origin_place((change)->origin), __VA_ARGS__)

static const struct match *match_of(const struct lineup_change *c)
{
    return match_at_place(c->event, c->place);
}

static const struct event_team *team_of(const struct lineup_change *c, enum colour side)
{
    return event_team(c->event, match_of(c)->competitors[side]);
}

static struct board_seats seats_of(const struct lineup_change *c, int board)
{
    return team_rules_seats(c->event, c->place.round, team_match_teams(match_of(c)), board);
}

/* From 0; the squad's size for somebody who is not in it. */
static size_t place_in_squad(const struct event_team *team, int player)
{
    size_t place = 0;

    while (place < team->players.count && team->players.numbers[place] != player)
        place++;
    return place;
}

static bool may_sit(const struct lineup_change *c, const struct match_players *before,
                    const struct match_players *after, enum colour side, int board)
{
    const struct event_team *team = team_of(c, side);
    int player = after->of[side][board];
    bool is_guest = !number_list_has(&team->players, player) && before->of[side][board] != player;

    if (!player)
        return true;
    if (is_guest && !c->takes_guests)
        return refuse(c, MSG_LINEUP_STRANGER, MATCH_LABEL(c->event, c->place),
                      PLAYER_LABEL(c->event, player), team->name);
    if (match_players_board(after, player) != board + 1 ||
        after->of[colour_other(side)][board] == player ||
        (!match_players_board(before, player) &&
         entry_was_paired(event_entry(c->event, player, c->place.round))))
        return refuse(c, MSG_LINEUP_TWO_BOARDS, MATCH_LABEL(c->event, c->place),
                      PLAYER_LABEL(c->event, player));
    if (is_guest)
        warn(c, MSG_LINEUP_GUEST, MATCH_LABEL(c->event, c->place), PLAYER_LABEL(c->event, player),
             team->name);
    return true;
}

static bool has_result(const struct lineup_change *c, const struct match_players *players,
                       int board)
{
    struct event_entry entry = event_entry(c->event, players->of[WHITE][board], c->place.round);

    return entry.opponent && entry.kind != ENTRY_PENDING;
}

static bool is_allowed(const struct lineup_change *c, const struct match_players *before,
                       const struct match_players *after)
{
    bool ok = true;

    for (int board = 0; board < after->board_count; board++) {
        ok &= may_sit(c, before, after, WHITE, board);
        ok &= may_sit(c, before, after, BLACK, board);
    }
    for (int board = 0; ok && board < after->board_count; board++)
        if (has_result(c, before, board) && (before->of[WHITE][board] != after->of[WHITE][board] ||
                                             before->of[BLACK][board] != after->of[BLACK][board]))
            ok = refuse(c, MSG_LINEUP_HAS_RESULT, MATCH_LABEL(c->event, c->place), board + 1,
                        PLAYER_LABEL(c->event, before->of[WHITE][board]),
                        PLAYER_LABEL(c->event, before->of[BLACK][board]));
    return ok;
}

static void warn_of_order(const struct lineup_change *c, const int *in_order, int count,
                          enum colour side)
{
    const struct event_team *team = team_of(c, side);
    int above = 0;

    for (int i = 0; i < count; i++) {
        if (!in_order[i] || !number_list_has(&team->players, in_order[i]))
            continue;
        if (above && place_in_squad(team, above) > place_in_squad(team, in_order[i])) {
            warn(c, MSG_LINEUP_OUT_OF_ORDER, MATCH_LABEL(c->event, c->place),
                 PLAYER_LABEL(c->event, above), PLAYER_LABEL(c->event, in_order[i]), team->name);
            return;
        }
        above = in_order[i];
    }
}

static void check_and_log_side(const struct lineup_change *c, const struct match_players *after,
                               enum colour side)
{
    int in_order[TEAM_MAX_BOARDS] = {0};
    struct buffer names = {0};

    for (int board = 0; board < after->board_count; board++)
        in_order[seats_of(c, board).places[side]] = after->of[side][board];
    warn_of_order(c, in_order, after->board_count, side);
    for (int i = 0; i < after->board_count; i++)
        buffer_printf(&names, "%s%s", i ? "; " : "",
                      in_order[i] ? event_label(c->event, in_order[i]).text : "nobody");
    event_log(c->event, "round %d: the line-up of %s is %s", c->place.round, team_of(c, side)->name,
              buffer_string(&names));
    c->event->failed |= names.failed;
    buffer_free(&names);
}

static bool differ(const struct match_players *a, const struct match_players *b, enum colour side)
{
    return memcmp(a->of[side], b->of[side], (size_t)a->board_count * sizeof(int)) != 0;
}

static bool apply(const struct lineup_change *c, const struct match_players *after,
                  bool is_from_games)
{
    struct match_players before = team_seating_of(c->event, c->place.round, match_of(c));

    if (!is_allowed(c, &before, after))
        return false;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        if (!differ(&before, after, side))
            continue;
        if (is_from_games)
            sink_report(c->sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, origin_place(c->origin),
                        MSG_LINEUP_FROM_GAMES, MATCH_LABEL(c->event, c->place),
                        team_of(c, side)->name);
        check_and_log_side(c, after, side);
    }
    team_seating_set(c->event, c->place.round, match_of(c), after);
    team_seating_number_boards(c->event, c->place.round);
    return true;
}

static bool has_room(const struct lineup_change *c, size_t count)
{
    int boards = team_rules_board_count(c->event);

    if (team_match_is_forfeited(match_of(c)))
        return refuse(c, MSG_LINEUP_FORFEITED, MATCH_LABEL(c->event, c->place));
    return count <= (size_t)boards ||
           refuse(c, MSG_LINEUP_TOO_LONG, MATCH_LABEL(c->event, c->place), count, boards);
}

bool lineups_set(const struct lineup_change *c, const int *players, size_t count)
{
    const struct match *match = match_of(c);
    struct match_players after = team_amend_players(c->event, c->place);
    int in_order[TEAM_MAX_BOARDS] = {0};

    if (!has_room(c, count))
        return false;
    memcpy(in_order, players, count * sizeof(*players));
    team_seating_place(c->event, c->place.round, team_match_teams(match),
                       team_match_side(match, c->place.team), in_order, &after);
    return apply(c, &after, false);
}

static bool have_own_boards(const struct seated_game *games, size_t count, int board_count)
{
    bool is_taken[TEAM_MAX_BOARDS + 1] = {true};

    for (size_t i = 0; i < count; i++) {
        if (games[i].board > board_count || is_taken[games[i].board])
            return false;
        is_taken[games[i].board] = true;
    }
    return true;
}

/* Where the game's players sit now, if they agree or only one of them is seated. Else 0. */
static int present_board(const struct match_players *players, const struct seated_game *game)
{
    int first = match_players_board(players, game->players[WHITE]),
        second = match_players_board(players, game->players[BLACK]);

    return first && second && first != second ? 0 : MAX(first, second);
}

static size_t rank_of(const struct lineup_change *c, const struct seated_game *game, bool by_board)
{
    if (by_board)
        return (size_t)game->board;
    return place_in_squad(team_of(c, WHITE), game->players[WHITE]) +
           place_in_squad(team_of(c, BLACK), game->players[BLACK]);
}

/*
 * Gives each game of a whole match its board: in the order of the reported board numbers, which may
 * run through the hall, or else in the order of the players in their squads.
 */
static void rank_games(const struct lineup_change *c, const struct seated_game *games, size_t count,
                       struct seated_game *out)
{
    bool by_board = true;

    for (size_t i = 0; i < count; i++)
        by_board &= games[i].board > 0;
    for (size_t i = 0; i < count; i++) {
        out[i].board = 1;
        for (size_t k = 0; k < count; k++)
            out[i].board += rank_of(c, &games[k], by_board) < rank_of(c, &games[i], by_board);
    }
}

static bool find_boards(const struct lineup_change *c, const struct match_players *players,
                        struct seated_game *games, size_t count)
{
    struct seated_game found[TEAM_MAX_BOARDS];
    bool is_as_seated = true;

    for (size_t i = 0; i < count; i++) {
        found[i] = games[i];
        found[i].board = present_board(players, &games[i]);
        is_as_seated &= found[i].board &&
                        players->of[WHITE][found[i].board - 1] == games[i].players[WHITE] &&
                        players->of[BLACK][found[i].board - 1] == games[i].players[BLACK];
    }
    if (!is_as_seated && have_own_boards(games, count, players->board_count))
        return true;
    if (!have_own_boards(found, count, players->board_count) &&
        count == (size_t)players->board_count)
        rank_games(c, games, count, found);
    memcpy(games, found, count * sizeof(*games));
    for (size_t i = 0; i < count; i++)
        if (!have_own_boards(games, i + 1, players->board_count))
            return refuse(
                c, MSG_LINEUP_BOARD_UNKNOWN, MATCH_LABEL(c->event, c->place),
                PLAYER_LABEL(c->event, games[i].players[games[i].players[WHITE] ? WHITE : BLACK]));
    return true;
}

static bool has_player(const struct seated_game *games, size_t count, int player)
{
    for (size_t i = 0; player && i < count; i++)
        if (games[i].players[WHITE] == player || games[i].players[BLACK] == player)
            return true;
    return false;
}

/* A player who is reported on another board leaves a gap, which the squad's next players fill. */
static void fill_vacated_boards(const struct lineup_change *c, struct match_players *players,
                                enum colour side, const bool *is_reported,
                                const struct seated_game *games, size_t count)
{
    const struct event_team *team = team_of(c, side);
    size_t next = 0;
    bool moves_up = false;

    for (int board = 0; board < players->board_count; board++) {
        int *seat = &players->of[side][board];

        moves_up |= !is_reported[board] && has_player(games, count, *seat);
        if (moves_up && !is_reported[board] && !has_result(c, players, board)) {
            while (next < team->players.count &&
                   has_player(games, count, team->players.numbers[next]))
                next++;
            *seat = next < team->players.count ? team->players.numbers[next] : 0;
        }
        if (number_list_has(&team->players, *seat))
            next = MAX(next, place_in_squad(team, *seat) + 1);
    }
}

bool lineups_follow_games(const struct lineup_change *c, struct seated_game *games, size_t count)
{
    struct match_players players = team_amend_players(c->event, c->place);
    bool is_reported[TEAM_MAX_BOARDS] = {0};

    for (size_t i = 0; i < count && i <= TEAM_MAX_BOARDS; i++)
        for (enum colour side = WHITE; side <= BLACK; side++)
            if (has_player(games, i, games[i].players[side]))
                return refuse(c, MSG_LINEUP_TWO_BOARDS, MATCH_LABEL(c->event, c->place),
                              PLAYER_LABEL(c->event, games[i].players[side]));
    if (!has_room(c, count) || !find_boards(c, &players, games, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        is_reported[games[i].board - 1] = true;
        for (enum colour side = WHITE; side <= BLACK; side++)
            players.of[side][games[i].board - 1] = games[i].players[side];
    }
    fill_vacated_boards(c, &players, WHITE, is_reported, games, count);
    fill_vacated_boards(c, &players, BLACK, is_reported, games, count);
    if (!apply(c, &players, true))
        return false;
    for (size_t i = 0; i < count; i++)
        team_seating_open_board(c->event, c->place.round, match_of(c), games[i].board - 1);
    return true;
}
