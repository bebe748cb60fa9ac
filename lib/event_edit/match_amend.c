#include "lib/event_edit/match_amend.h"

#include "lib/event/reported/scoring.h"
#include "lib/event_edit/amend.h"
#include "lib/event_edit/board_results.h"
#include "lib/pairing/next_stage.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/past_rounds.h"

MESSAGE(MSG_MATCH_NO_SUCH_PLAY_OFF, "there is no play-off on board {board}");
MESSAGE(MSG_MATCH_NO_SUCH_GAME, "there is no game {game}: the last is {last}");
MESSAGE(MSG_MATCH_WHICH_GAME, "say which game that is, as in {board}/1=1-0, or give them "
                              "all, as in {board}=1-0,1/2");
MESSAGE(MSG_MATCH_LIST_CHANGES_STAGE,
        "a list of results begins with game 1, and this one would change game {game} of a stage "
        "that is over; name each game, as in {board}/{next}=1-0");
MESSAGE(MSG_MATCH_UNCLEAR_SCORE,
        "{score} is not the score of {games} games that give two points each");
MESSAGE(MSG_MATCH_SCORE_OF_PLAY_OFF, "it takes the result of each game, and no score");
MESSAGE(MSG_PLAY_OFF_TOO_EARLY, "a play-off follows the last round, once all its results are in");
MESSAGE(MSG_PLAY_OFF_NEEDS_STAGES,
        "say how a play-off is played, as in --stages rapid:2,blitz:2,armageddon");
MESSAGE(MSG_PLAY_OFF_SIZE, "a play-off has from 2 to {most} players");
MESSAGE(MSG_PLAY_OFF_NAMED_TWICE, "{player} is in a play-off already");
MESSAGE(MSG_PLAY_OFF_NOT_LEVEL,
        "a play-off is for players who are level, and {player} has {points} against the {others} "
        "of {other}");
MESSAGE(MSG_PLAY_OFF_NOT_OUT_TOGETHER,
        "a play-off is for players who went out in one round, and {player} and {other} did not");
MESSAGE(MSG_PLAY_OFF_WOULD_LOSE,
        "the play-off has results, which would be lost; --force allows that");
MESSAGE(MSG_PLAY_OFF_COLOURS_ARE_SET, "{white} and {black} have no stage that is yet to begin");

/* A change to one board. */
struct board_change {
    struct event *event;
    struct board_number number;
    struct board_place at; /* by its first-named player */
    struct finding *why;
};

static bool is_play_off(const struct board_change *c)
{
    return c->number.round == event_play_off_round(c->event);
}

static bool start(struct board_change *c)
{
    struct board board;

    c->at.round = c->number.round;
    if (is_play_off(c)) {
        const struct play_off *play_off =
            event_play_off_on_board(c->event, c->at.round, c->number.board);

        if (!play_off || play_off->game_count == 0)
            return finding_set(c->why, FINDING_REFUSED_CHANGE, MSG_MATCH_NO_SUCH_PLAY_OFF,
                               c->number.board);
        c->at.player = play_off->games->game.players[WHITE];
        return true;
    }
    if (!amend_find_board(c->event, c->at.round, c->number.board, &board, c->why) ||
        !amend_keep_later_boards(c->event, c->at.round, c->why))
        return false;
    c->at.player = board.white;
    return board_results_reopen(c->event, c->at, c->why);
}

static void log_game(const struct board_change *c, int index, const struct event_game *was,
                     const struct event_game *is)
{
    bool had_result = event_game_is_known(was);

    event_log(c->event, "round %d, board %d, game %d: result %s%s%s%s for %s against %s",
              c->at.round, c->number.board, index + 1,
              event_game_is_out(is) ? "taken out" : board_game_result_text(is).text,
              is->flags[WHITE] & GAME_UNRATED ? " unrated" : "", had_result ? " in place of " : "",
              had_result ? board_game_result_text(was).text : "",
              event_label(c->event, is->players[WHITE]).text,
              event_label(c->event, is->players[BLACK]).text);
}

static struct result_text match_text(const struct board_change *c)
{
    int opponent = event_entry(c->event, c->at.player, c->at.round).opponent;

    return board_result_text(c->event, c->at.round, (struct board){c->at.player, opponent});
}

static void log_match(const struct board_change *c, struct result_text was)
{
    struct result_text is = match_text(c);

    event_log(c->event, "round %d, board %d: match %s%s%s for %s", c->at.round, c->number.board,
              *is.text ? is.text : "taken out", *was.text ? " in place of " : "", was.text,
              event_label(c->event, c->at.player).text);
}

static bool plays_on_without_winning(const struct event *event, int round, int player)
{
    return entry_was_paired(event_entry(event, player, round + 1)) &&
           !past_rounds_advances(event_entry(event, player, round));
}

static bool finish(const struct board_change *c)
{
    const struct event *event = c->event;
    int round = c->at.round, opponent = event_entry(event, c->at.player, round).opponent;

    if (!next_stage_update_board(c->event, c->at, c->why))
        return false;
    if (pairing_system_of(event)->eliminates &&
        (plays_on_without_winning(event, round, c->at.player) ||
         plays_on_without_winning(event, round, opponent)))
        return finding_set(c->why, FINDING_REFUSED_CHANGE, MSG_AMEND_DECIDES_LATER_ROUND,
                           round + 1);
    return true;
}

/* `first` is the player whose score comes first in `outcome`, or 0 for the game's White. */
static bool set_game(const struct board_change *c, int index, int first, struct outcome outcome)
{
    int count = board_games_count(c->event, c->at);

    if (index >= count)
        return board_results_refuse(c->why, c->event, c->at, MSG_MATCH_NO_SUCH_GAME, index + 1,
                                    count);

    struct event_game was = board_games_get(c->event, c->at, index).game, game = was;
    event_game_set_outcome(&game, first ? first : game.players[WHITE], outcome);
    if (!board_results_set_game(c->event, c->at, index, game, c->why))
        return false;
    log_game(c, index, &was, &game);
    return true;
}

bool match_amend_game(struct event *event, struct board_number board, int game,
                      struct outcome outcome, struct finding *why)
{
    struct board_change c = {event, board, .why = why};

    return start(&c) && set_game(&c, game - 1, 0, outcome) && finish(&c);
}

/* A list begins with game 1. One that was meant for a later stage must not replace earlier games.
 */
static bool leaves_earlier_stages(const struct board_change *c, const struct result_list *results)
{
    int count = board_games_count(c->event, c->at), next = count - 1;
    int last_stage = board_games_get(c->event, c->at, next).stage;

    while (next > 0 && board_games_get(c->event, c->at, next - 1).stage == last_stage)
        next--;
    for (int i = 0; i < results->count && i < next; i++) {
        struct event_game was = board_games_get(c->event, c->at, i).game, game = was;

        event_game_set_outcome(&game, c->at.player, results->items[i]);
        if (event_game_is_known(&was) &&
            (game.kinds[WHITE] != was.kinds[WHITE] || game.kinds[BLACK] != was.kinds[BLACK]))
            return board_results_refuse(c->why, c->event, c->at, MSG_MATCH_LIST_CHANGES_STAGE,
                                        i + 1, c->number.board, next + 1);
    }
    return true;
}

bool match_amend_games(struct event *event, struct board_number board,
                       const struct result_list *results, struct finding *why)
{
    struct board_change c = {event, board, .why = why};

    if (!start(&c))
        return false;
    /* Among more than two, nobody is first-named in every game. */
    if (is_play_off(&c) && event_play_off(event, board.round, c.at.player)->player_count > 2)
        return board_results_refuse(why, event, c.at, MSG_MATCH_WHICH_GAME, board.board);
    if (!leaves_earlier_stages(&c, results))
        return false;
    for (int i = 0; i < results->count; i++) {
        if (i == board_games_count(event, c.at) && !next_stage_update_board(event, c.at, why))
            return false;
        if (!set_game(&c, i, c.at.player, results->items[i]))
            return false;
    }
    return finish(&c);
}

bool match_amend_score(struct event *event, struct board_number board, struct half_points written,
                       struct finding *why)
{
    struct board_change c = {event, board, .why = why};
    struct half_points score = written;

    if (!start(&c))
        return false;
    if (is_play_off(&c))
        return board_results_refuse(why, event, c.at, MSG_MATCH_SCORE_OF_PLAY_OFF);
    if (match_score_scale(&score, scoring_of_event(event).game, event->matches.games) !=
            event->matches.games &&
        score.own + score.other != written.own + written.other &&
        !half_points_win_early(score, event->matches.games))
        return board_results_refuse(why, event, c.at, MSG_MATCH_UNCLEAR_SCORE,
                                    half_points_text(written).text, event->matches.games);

    struct result_text was = match_text(&c);
    if (!board_results_set_score(event, c.at, score, why))
        return false;
    log_match(&c, was);
    return finish(&c);
}

static void take_all_out(const struct board_change *c)
{
    struct play_off *play_off = event_play_off(c->event, c->at.round, c->at.player);
    struct event_game match[MATCH_MAX_GAMES];
    int count = event_copy_match_games(c->event, c->at.round, c->at.player, match);

    for (size_t i = 0; play_off && i < play_off->game_count; i++)
        event_game_set_outcome(&play_off->games[i].game, c->at.player, (struct outcome){0});
    for (int i = 0; i < count; i++)
        event_game_set_outcome(&match[i], c->at.player, (struct outcome){0});
    if (count)
        event_set_match_games(c->event, c->at.round, (struct match_games){match, count});
}

bool match_amend_whole(struct event *event, struct board_number board, struct outcome outcome,
                       struct finding *why)
{
    struct board_change c = {event, board, .why = why};

    if (!start(&c))
        return false;
    if (outcome.result != RESULT_NONE && board_games_count(event, c.at) == 1)
        return set_game(&c, 0, 0, outcome) && finish(&c);
    if (outcome.result != RESULT_NONE && (!outcome.forfeit || is_play_off(&c)))
        return board_results_refuse(why, event, c.at, MSG_MATCH_WHICH_GAME, board.board);

    struct result_text was = match_text(&c);
    if (outcome.result == RESULT_NONE)
        take_all_out(&c);
    else if (!board_results_forfeit(event, c.at, outcome, why))
        return false;
    log_match(&c, was);
    return finish(&c);
}

/* In a knockout: the round that the player has lost, or the one after the last. */
static int round_of_exit(const struct event *event, int player)
{
    int round = 1;

    while (past_rounds_advances(event_entry(event, player, round)))
        round++;
    return round;
}

static bool are_level(const struct event *event, int player, int other, struct finding *why)
{
    int last = event_paired_rounds(event);
    event_points own = event_score(event, event_player(event, player), last);
    event_points others = event_score(event, event_player(event, other), last);

    if (pairing_system_of(event)->eliminates)
        return round_of_exit(event, player) == round_of_exit(event, other) ||
               finding_set(why, FINDING_REFUSED_CHANGE, MSG_PLAY_OFF_NOT_OUT_TOGETHER,
                           PLAYER_LABEL(event, player), PLAYER_LABEL(event, other));
    return own == others || finding_set(why, FINDING_REFUSED_CHANGE, MSG_PLAY_OFF_NOT_LEVEL,
                                        PLAYER_LABEL(event, player), event_points_text(own).text,
                                        event_points_text(others).text, PLAYER_LABEL(event, other));
}

bool match_amend_add_play_off(struct event *event, const int *players, size_t count,
                              struct finding *why)
{
    int round = event_paired_rounds(event) + 1;

    if (!pairing_is_finished(event) || pairing_has_games_out(event))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_PLAY_OFF_TOO_EARLY);
    if (event->matches.stages.count == 0)
        return finding_set(why, FINDING_USAGE, MSG_PLAY_OFF_NEEDS_STAGES);
    if (count < 2 || count > PLAY_OFF_MAX_PLAYERS)
        return finding_set(why, FINDING_USAGE, MSG_PLAY_OFF_SIZE, PLAY_OFF_MAX_PLAYERS);

    struct play_off *play_off = event_add_play_off(event, round, players, 0);
    if (!play_off)
        return finding_out_of_memory(why);
    for (size_t i = 0; i < count; i++) {
        if (event_play_off(event, round, players[i]))
            return finding_set(why, FINDING_REFUSED_CHANGE, MSG_PLAY_OFF_NAMED_TWICE,
                               PLAYER_LABEL(event, players[i]));
        if (!are_level(event, players[0], players[i], why))
            return false;
        play_off->players[play_off->player_count++] = players[i];
        event_log(event, "after round %d: %s is in a play-off", round - 1,
                  event_label(event, players[i]).text);
    }
    return next_stage_update_board(event, (struct board_place){round, players[0]}, why);
}

bool match_amend_remove_play_offs(struct event *event, bool force, struct finding *why)
{
    int round = event_play_off_round(event);

    for (size_t i = 0; i < event->play_off_count && !force; i++)
        if (event->play_offs[i].round == round && play_off_last_begun_stage(&event->play_offs[i]))
            return finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_PLAY_OFF_WOULD_LOSE);
    for (struct play_off *play_off; (play_off = event_play_off_on_board(event, round, 1));)
        event_remove_play_off(event, play_off);
    event_log(event, "after round %d: the play-off is taken back", round - 1);
    return true;
}

bool match_amend_stage_colours(struct event *event, int round, struct board board,
                               struct finding *why)
{
    struct play_off *play_off = event_play_off(event, round, board.white);
    const struct play_off_game *next = play_off ? play_off_next_game(play_off) : NULL;

    for (; next && next < play_off->games + play_off->game_count; next++) {
        if (!event_game_is_between(&next->game, (const int[]){board.white, board.black}))
            continue;
        if (next->game.players[WHITE] != board.white &&
            !play_off_swap_colours(play_off, next->stage, board.white, board.black))
            break;
        pairing_log_manual_board(event, round, board);
        return true;
    }
    return finding_set(why, FINDING_REFUSED_CHANGE, MSG_PLAY_OFF_COLOURS_ARE_SET,
                       PLAYER_LABEL(event, board.white), PLAYER_LABEL(event, board.black));
}
