/* What people write for a match of two players: the result of each game, or the score. */
#ifndef LIB_EVENT_REPORTED_MATCH_RESULT_H
#define LIB_EVENT_REPORTED_MATCH_RESULT_H

#include "lib/event/match_games.h"
#include "lib/event/match_rules.h"

struct game;

/* Each has the first-named player's score first, whatever the colours of its game. */
struct result_list {
    struct outcome items[MATCH_MAX_GAMES];
    int count;
};

/*
 * Reads two results or more, as in "2-0, 1-1" or "1-0;*", also in brackets after their sum. False
 * for the result of one game.
 */
bool result_list_parse(struct slice text, struct result_list *out);

struct half_points result_list_score(const struct result_list *list);

/* Whether match_score_parse() has read the list's sum, at one point a game or at two. */
bool result_list_has_total(const struct result_list *list, struct half_points written);

/* A score as it was written, with each number doubled: 1.5-0.5 is 3 and 1. */
bool match_score_parse(struct slice text, struct half_points *out);

/*
 * Brings a written score to the scale of 1 for a win, and returns how many games it takes; 0 for
 * fewer than two. In draughts a game counts two points, unless the score has halves, is 1-1, or
 * adds up to the `expected` games. So 2-0 is no score there: it may be two wins, one, or match
 * points.
 */
int match_score_scale(struct half_points *score, const struct game *game, int expected);

#endif
