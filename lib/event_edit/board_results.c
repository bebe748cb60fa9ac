#include "lib/event_edit/board_results.h"

#include "lib/pairing/systems.h"

MESSAGE(MSG_BOARD_REFUSED, "round {round}, {first} – {second}: {cause}");
MESSAGE(MSG_BOARD_PLAY_OFF_REFUSED, "the play-off of {player}: {cause}");
MESSAGE(MSG_BOARD_GAME_AGAINST_SCORE,
        "{result} in game {game} does not fit the score of the match, {score}");
MESSAGE(MSG_BOARD_SCORE_AGAINST_GAMES,
        "the games cannot give {score}: those that are in stand at {known}");
MESSAGE(MSG_BOARD_SCORE_OF_OTHER_LENGTH, "a match of {games} games cannot give {score}");
MESSAGE(MSG_BOARD_FORFEIT_AFTER_PLAY,
        "game {game} was played, so the match cannot be forfeited as a whole");

bool board_results_refuse_view(struct finding *why, const struct event *event,
                               struct board_place at, struct message_view cause)
{
    int opponent = event_entry(event, at.player, at.round).opponent;

    if (!opponent)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_BOARD_PLAY_OFF_REFUSED,
                           PLAYER_LABEL(event, at.player), cause);
    return finding_set(why, FINDING_REFUSED_CHANGE, MSG_BOARD_REFUSED, at.round,
                       PLAYER_LABEL(event, at.player), PLAYER_LABEL(event, opponent), cause);
}

static bool store(struct event *event, int round, const struct event_game *games, int count,
                  struct finding *why)
{
    return event_set_match_games(event, round, (struct match_games){games, count}) ||
           finding_out_of_memory(why);
}

/* As match_games_fit_score(), and the games that the score leaves no room for are out. */
static bool fit_score(struct event_game *games, int count, int player, struct half_points score)
{
    int played = (score.own + score.other) / 2;

    for (int i = played; i < count; i++) {
        if (event_game_is_known(&games[i]))
            return false;
        event_game_set_outcome(&games[i], player, (struct outcome){RESULT_NONE});
    }
    return played <= count && match_games_fit_score(games, played, player, score);
}

bool board_results_reopen(struct event *event, struct board_place at, struct finding *why)
{
    struct event_game games[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, at.round, at.player, games);

    return count == 0 || store(event, at.round, games, count, why);
}

bool board_results_set_game(struct event *event, struct board_place at, int index,
                            struct event_game game, struct finding *why)
{
    struct event_game games[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, at.round, at.player, games);

    if (index >= count) {
        event_play_off(event, at.round, at.player)->games[index - count].game = game;
        for (enum colour side = WHITE; side <= BLACK; side++)
            event_set_decision(event, at.round, game.players[side], DECISION_NONE);
        return true;
    }

    struct half_points score = match_games_score((struct match_games){games, count}, at.player);
    games[index] = game;
    if (event_entry(event, at.player, at.round).is_from_score &&
        !fit_score(games, count, at.player, score))
        return board_results_refuse(why, event, at, MSG_BOARD_GAME_AGAINST_SCORE,
                                    entries_result_name(game.kinds[WHITE], game.kinds[BLACK]),
                                    index + 1, half_points_text(score).text);
    return store(event, at.round, games, count, why);
}

static struct half_points known_score(const struct event_game *games, int count, int player)
{
    struct event_game known[MATCH_MAX_GAMES];
    int known_count = 0;

    for (int i = 0; i < count; i++)
        if (event_game_is_known(&games[i]))
            known[known_count++] = games[i];
    return match_games_score((struct match_games){known, known_count}, player);
}

bool board_results_set_score(struct event *event, struct board_place at, struct half_points score,
                             struct finding *why)
{
    struct event_game games[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, at.round, at.player, games);
    struct half_points known = known_score(games, count, at.player);
    bool is_as_known = known.own == score.own && known.other == score.other;

    /* A knockout match may have ended early. */
    if (is_as_known &&
        match_games_result((struct match_games){games, count}, at.player) != ENTRY_PENDING)
        return true;
    if (score.own + score.other != 2 * count &&
        !(pairing_system_of(event)->eliminates && half_points_win_early(score, count)))
        return board_results_refuse(why, event, at, MSG_BOARD_SCORE_OF_OTHER_LENGTH, count,
                                    half_points_text(score).text);
    if (!fit_score(games, count, at.player, score))
        return board_results_refuse(why, event, at, MSG_BOARD_SCORE_AGAINST_GAMES,
                                    half_points_text(score).text, half_points_text(known).text);
    return store(event, at.round, games, count, why);
}

bool board_results_forfeit(struct event *event, struct board_place at, struct outcome outcome,
                           struct finding *why)
{
    struct event_game games[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, at.round, at.player, games);

    for (int i = 0; i < count; i++) {
        if (count > 1 && entry_kind_is_played(games[i].kinds[WHITE]))
            return board_results_refuse(why, event, at, MSG_BOARD_FORFEIT_AFTER_PLAY, i + 1);
        event_game_set_outcome(&games[i], at.player, outcome);
    }
    return store(event, at.round, games, count, why);
}
