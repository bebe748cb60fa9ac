/*
 * The games of one match of two players, and what they add up to. Scores are in half points, 2 for
 * a win and 1 for a draw, whatever the event's points are.
 */
#ifndef LIB_EVENT_MATCH_GAMES_H
#define LIB_EVENT_MATCH_GAMES_H

#include "lib/event/points.h"

struct match_games {
    const struct event_game *items; /* borrowed */
    int count;
};

/* From the side of one of the two players. */
struct half_points {
    int own, other;
};

static inline enum colour event_game_side(const struct event_game *game, int player)
{
    return game->players[WHITE] == player ? WHITE : BLACK;
}

/* Whether those two play it, with either colours. */
static inline bool event_game_is_between(const struct event_game *game,
                                         const int players[COLOUR_COUNT])
{
    enum colour side = event_game_side(game, players[WHITE]);

    return game->players[side] == players[WHITE] &&
           game->players[colour_other(side)] == players[BLACK];
}

static inline bool event_game_is_out(const struct event_game *game)
{
    return game->kinds[WHITE] == ENTRY_PENDING;
}

static inline bool event_game_is_from_score(const struct event_game *game)
{
    return game->flags[WHITE] & GAME_FROM_SCORE;
}

/* Whether the game's own result is known. */
static inline bool event_game_is_known(const struct event_game *game)
{
    return !event_game_is_out(game) && !event_game_is_from_score(game);
}

static inline struct event_game event_game_new(int white, int black)
{
    return (struct event_game){{white, black}, {ENTRY_PENDING, ENTRY_PENDING}};
}

/* The next game of the same players, with the colours reversed and no result. */
static inline struct event_game event_game_next(const struct event_game *game)
{
    return event_game_new(game->players[BLACK], game->players[WHITE]);
}

/* Sets the result, and no flag but GAME_UNRATED. `outcome` has the score of `player` first. */
void event_game_set_outcome(struct event_game *game, int player, struct outcome outcome);

/* Of the games that have a result. A win by forfeit counts as a win. */
struct half_points match_games_score(struct match_games games, int player);

int match_games_count_out(struct match_games games);

/*
 * What the match is for the player. It is decided once the games that are out cannot turn it, and
 * forfeited only if no game was played. One game keeps the result that it was given.
 */
enum entry_kind match_games_result(struct match_games games, int player);

/* Whether the score is that of fewer than `games` games, and the rest could not turn it. */
bool half_points_win_early(struct half_points score, int games);

/*
 * Gives the games that are not known results that make up the score. Where the score allows several
 * ways, they are marked GAME_FROM_SCORE. False, with nothing changed, if it allows none.
 */
bool match_games_fit_score(struct event_game *games, int count, int player,
                           struct half_points score);

/* Whether the sum of the games' points is open: two draws may have been a win and a loss. */
bool match_games_sum_is_open(struct match_games games, event_points win, event_points draw,
                             event_points loss);

struct score_text {
    char text[2 * sizeof(struct points_text)];
};

/* "1.5-0.5" */
struct score_text half_points_text(struct half_points score);

#endif
