#include "lib/event_edit/amend.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event_edit/match_amend.h"
#include "lib/event_edit/team_amend.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_AMEND_ROUND_NOT_PAIRED, "round {round} is not paired");
MESSAGE(MSG_AMEND_NO_SUCH_BOARD, "round {round} has no board {board}: the last is {last}");
MESSAGE(MSG_AMEND_NOT_AMONG_BOARDS, "round {round} has no board {board}: it has {boards}");
MESSAGE(MSG_AMEND_ONE_BOARD, "{board}");
MESSAGE(MSG_AMEND_RUN_OF_BOARDS, "{first} to {last}");
MESSAGE(MSG_AMEND_BOARD_IS_BYE, "board {board} of round {round} is the bye of {player}");
MESSAGE(MSG_AMEND_HAS_RESULT, "board {board} of round {round} has the result {result}");
MESSAGE(MSG_AMEND_NO_KNOCKOUT, "the event is no knockout");
MESSAGE(MSG_AMEND_NO_DRAW, "{player} has no drawn game in round {round}");
MESSAGE(MSG_AMEND_STAGES_HAVE_DECIDED, "the match of {player} has been decided by its games");
MESSAGE(MSG_AMEND_STAGE_HAS_BEGUN, "the match of {player} is in the middle of a stage");
MESSAGE(MSG_AMEND_NOTHING_PAIRED, "no round is paired");
MESSAGE(MSG_AMEND_WOULD_LOSE_RESULTS,
        "round {round} has results, which would be lost; --force allows that");

/* Lists the boards that have games, as "21 to 39, 99". */
static void refuse_number(const struct board *boards, size_t count, int round, int number,
                          struct finding *why)
{
    struct message runs = {0};
    size_t games = 0, run_count = 0;

    for (; games < count && boards[games].black; games++)
        run_count += games == 0 || boards[games].number != boards[games - 1].number + 1;
    for (size_t first = 0, last = 0, run = 0; first < games; first = ++last, run++) {
        struct message text;

        while (last + 1 < games && boards[last + 1].number == boards[last].number + 1)
            last++;
        if (first == last)
            message_set(&text, MSG_AMEND_ONE_BOARD, boards[first].number);
        else
            message_set(&text, MSG_AMEND_RUN_OF_BOARDS, boards[first].number, boards[last].number);
        message_append_item(&runs, LIST_COMMAS, run, run_count, &text);
    }
    finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_NOT_AMONG_BOARDS, round, number, &runs);
}

bool amend_find_board(const struct event *event, int round, int number, struct board *out,
                      struct finding *why)
{
    int rounds = event_paired_rounds(event);
    size_t count;

    *out = (struct board){0};
    if (round < 1 || round > rounds)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_ROUND_NOT_PAIRED, MAX(round, 1));

    struct board *boards = event_boards(event, round, &count);
    if (!boards)
        return finding_out_of_memory(why);
    for (size_t i = 0; i < count; i++)
        if (boards[i].number == number)
            *out = boards[i];
    if (!out->white && event_round(event, round)->first_board)
        refuse_number(boards, count, round, number, why);
    else if (!out->white)
        finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_NO_SUCH_BOARD, round, number, count);
    free(boards);
    if (!out->white)
        return false;
    if (!out->black)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_BOARD_IS_BYE, number, round,
                           PLAYER_LABEL(event, out->white));
    return true;
}

static bool decides_later_round(const struct event *event, int round, struct board board,
                                enum entry_kind white, enum entry_kind black)
{
    int loser = white == ENTRY_WIN || white == ENTRY_FORFEIT_WIN ? board.black : board.white;
    int other = black == ENTRY_WIN || black == ENTRY_FORFEIT_WIN ? board.white : board.black;

    return pairing_system_of(event)->eliminates && !event_is_for_teams(event) &&
           (entry_was_paired(event_entry(event, loser, round + 1)) ||
            entry_was_paired(event_entry(event, other, round + 1)));
}

static void set_flags(struct event *event, int round, struct board board, uint8_t flags)
{
    event_set_flags(event, round, board.white, flags);
    event_set_flags(event, round, board.black, flags);
}

void amend_game(struct event *event, int round, struct board game, struct outcome outcome,
                const char *where)
{
    struct result_text was = board_result_text(event, round, game);

    event_set_result(event, round, game.white, outcome_entry(outcome, WHITE),
                     outcome_entry(outcome, BLACK));
    /* A forfeit may have come without colours, which a game needs. */
    set_flags(event, round, game, outcome.unrated ? GAME_UNRATED : 0);

    struct result_text now = board_result_text(event, round, game);
    event_log(event, "round %d, %s: result %s%s%s%s for %s against %s", round, where,
              *now.text ? now.text : "taken out", outcome.unrated ? " unrated" : "",
              *was.text ? " in place of " : "", was.text, event_label(event, game.white).text,
              event_label(event, game.black).text);
}

bool amend_keep_later_boards(struct event *event, int round, struct finding *why)
{
    for (int later = round + 1, last = event_paired_rounds(event); later <= last; later++)
        if (!boards_keep_numbers(event, later))
            return finding_out_of_memory(why);
    return true;
}

bool amend_result(struct event *event, int round, int board, struct outcome outcome,
                  struct finding *why)
{
    enum entry_kind white = outcome_entry(outcome, WHITE);
    enum entry_kind black = outcome_entry(outcome, BLACK);
    struct board game;

    if (!amend_find_board(event, round, board, &game, why))
        return false;
    if (decides_later_round(event, round, game, white, black))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_DECIDES_LATER_ROUND, round + 1);
    if (!amend_keep_later_boards(event, round, why))
        return false;

    char where[32];
    snprintf(where, sizeof(where), "board %d", board);
    amend_game(event, round, game, outcome, where);
    return true;
}

bool amend_adjourn(struct event *event, int round, int board, struct finding *why)
{
    struct board game;

    if (!amend_find_board(event, round, board, &game, why))
        return false;

    if (event_entry(event, game.white, round).kind != ENTRY_PENDING)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_HAS_RESULT, board, round,
                           board_result_text(event, round, game).text);

    struct event_game games[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, round, game.white, games);
    for (int i = 0; i < count; i++)
        if (event_game_is_out(&games[i]))
            games[i].flags[WHITE] = games[i].flags[BLACK] = GAME_ADJOURNED;
    event_set_match_games(event, round, (struct match_games){games, count});
    event_log(event, "round %d, board %d: adjourned, %s against %s", round, board,
              event_label(event, game.white).text, event_label(event, game.black).text);
    return true;
}

bool amend_advance(struct event *event, int number, struct finding *why)
{
    int round = event_paired_rounds(event);
    struct event_entry entry = event_entry(event, number, round);

    if (!pairing_system_of(event)->eliminates)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_NO_KNOCKOUT);
    if (entry.kind != ENTRY_DRAW)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_NO_DRAW,
                           PLAYER_LABEL(event, number), round);

    const struct play_off *play_off = event_play_off(event, round, number);
    const struct play_off_game *next = play_off ? play_off_next_game(play_off) : NULL;
    if (play_off && play_off_is_decided(play_off, &event->matches.stages))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_STAGES_HAVE_DECIDED,
                           PLAYER_LABEL(event, number));
    if (next && next->stage == play_off_last_begun_stage(play_off))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_STAGE_HAS_BEGUN,
                           PLAYER_LABEL(event, number));
    event_set_decision(event, round, number, DECISION_ADVANCES);
    event_set_decision(event, round, entry.opponent, DECISION_NONE);
    event_log(event, "round %d: %s advances", round, event_label(event, number).text);
    return true;
}

static bool has_left(const struct event *event, int number, int round)
{
    int from = event_player(event, number)->withdrawn_from;

    return from && from <= round;
}

static bool team_has_left(const struct event *event, int number, int round)
{
    const struct event_team *team = event_team(event, number);

    return team && team->withdrawn_from && team->withdrawn_from <= round;
}

/* A match without games counts as one for each board. */
static struct round_progress count_team_results(const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);
    const struct round_pairings *teams = &r->of[COMPETITOR_TEAM];
    int boards = (int)MAX(strlen(event->info[INFO_BOARDS]), 1);
    struct round_progress progress = {0};

    for (size_t i = 0; i < teams->match_count; i++) {
        const struct match *match = &teams->matches[i];
        bool is_decided = team_match_is_forfeited(match) &&
                          !team_has_left(event, match->competitors[WHITE], round) &&
                          !team_has_left(event, match->competitors[BLACK], round);

        if (is_decided || r->fixtures[i].has_score)
            progress.in += boards;
        else if (match->board && !team_match_is_forfeited(match) &&
                 !event_lineup(event, round, match, WHITE))
            progress.out += boards;
    }
    return progress;
}

struct round_progress amend_count_results(const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);
    struct round_progress progress = count_team_results(event, round);

    for (size_t i = 0; i < r->game_count; i++) {
        const struct event_game *game = &r->games[i];

        if (has_left(event, game->players[WHITE], round) ||
            has_left(event, game->players[BLACK], round))
            progress.in += entry_kind_is_played(game->kinds[WHITE]);
        else if (game->kinds[WHITE] == ENTRY_PENDING)
            progress.out++;
        else
            progress.in++;
    }
    return progress;
}

bool amend_has_results(const struct event *event, int round)
{
    return amend_count_results(event, round).in > 0;
}

void amend_clear_round(struct event *event, int round)
{
    bool keeps_byes = pairing_system_of(event)->open_field;

    event_clear_round(event, round, keeps_byes && !event_is_for_teams(event));
    event_clear_team_round(event, round, keeps_byes);
    event_drop_apart_groups(event, round);
}

/* The round stays in the event, since a later one has a game that was played early. */
static void unpublish(struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);

    for (size_t i = 0; i < r->of[COMPETITOR_PLAYER].match_count; i++) {
        int white = r->of[COMPETITOR_PLAYER].matches[i].competitors[WHITE];
        struct event_game games[MATCH_MAX_GAMES];
        int count = event_copy_match_games(event, round, white, games);

        for (int k = 0; k < count; k++)
            event_game_set_outcome(&games[k], white, (struct outcome){RESULT_NONE});
        event_set_match_games(event, round, (struct match_games){games, count});
    }
    for (size_t i = 0; i < r->of[COMPETITOR_TEAM].match_count; i++)
        team_amend_match(
            event,
            (struct match_place){round, r->of[COMPETITOR_TEAM].matches[i].competitors[WHITE]},
            (struct match_outcome){MATCH_UNPLAYED}, NULL);
    event->first_early_round = round;
}

bool amend_unpair(struct event *event, bool force, struct finding *why)
{
    int round = pairing_present_round(event);

    if (event_play_off_round(event))
        return match_amend_remove_play_offs(event, force, why);
    if (round == 0)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_AMEND_NOTHING_PAIRED);
    if (!force && amend_has_results(event, round))
        return finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_AMEND_WOULD_LOSE_RESULTS, round);
    if (round < event_paired_rounds(event))
        unpublish(event, round);
    else
        amend_clear_round(event, round);
    for (size_t i = 0; i < event->player_count; i++)
        if (event->players[i].withdrawn_from > round)
            event->players[i].withdrawn_from = round;
    for (size_t i = 0; i < event->team_count; i++)
        if (event->teams[i].withdrawn_from > round)
            event->teams[i].withdrawn_from = round;
    event_log(event, "round %d: unpaired", round);
    return true;
}
