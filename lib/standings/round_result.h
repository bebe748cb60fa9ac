/*
 * One cell of a crosstable: what a match, a bye or an absence brought one player or team. The
 * tie-breaks read these, so a match is one meeting however many games or boards it has. Ratings
 * and norms read the games within it.
 */
#ifndef LIB_STANDINGS_ROUND_RESULT_H
#define LIB_STANDINGS_ROUND_RESULT_H

#include "lib/event/event.h"
#include "lib/players/reported_player.h"

/* Two are kept for every match, hence the narrow types. */
struct round_result {
    event_points points;
    const struct event_game *games; /* of a match of two players; borrowed */
    int opponent;                   /* a row of the same crosstable, or NOBODY */
    int round;                      /* 0 when it is not known */
    uint16_t game_count;
    uint8_t side;  /* enum colour, in the first of `games` */
    uint8_t kind;  /* enum entry_kind, of the match as a whole */
    uint8_t seat;  /* enum seat, in the first game or on the first board */
    bool advances; /* the arbiter has sent the player on from a drawn knockout match */
};

/*
 * One side of a match of two players, with no points and no opponent yet. `games` is what the
 * match's `first_game` counts in, and is borrowed.
 */
struct round_result round_result_of_match(int round, const struct match *match,
                                          const struct event_game *games, enum colour side);

/* The player's side in game `index` of the match. */
enum colour round_result_side_in(const struct round_result *result, size_t index);

/* The games or boards of a match, summed up for one side. Start it with `win` alone. */
struct match_score {
    event_points win; /* what one game can give */
    event_points made, conceded;
    event_points at_stake; /* in the games that are still out */
    bool was_played;       /* not all of it was forfeited */
};

/* Adds one of the side's own games. The caller sums `conceded`. */
void match_score_add(struct match_score *score, enum entry_kind kind, event_points points);

/* A match with games still out is decided once they can no longer turn it. */
enum entry_kind match_score_result(const struct match_score *score);

static inline bool round_result_is_played(const struct round_result *result)
{
    return entry_kind_is_played(result->kind);
}

static inline bool round_result_is_forfeit(const struct round_result *result)
{
    return entry_kind_is_forfeit(result->kind);
}

/* A bye that was asked for, or an absence. */
static inline bool round_result_is_absence(const struct round_result *result)
{
    return result->kind == ENTRY_HALF_BYE || result->kind == ENTRY_ZERO_BYE ||
           result->kind == ENTRY_BLANK;
}

/* A "voluntary unplayed round" of FIDE's tie-break rules. */
static inline bool round_result_is_voluntarily_unplayed(const struct round_result *result)
{
    return round_result_is_absence(result) || result->kind == ENTRY_FORFEIT_LOSS;
}

/* It was played, against somebody who has a row. */
static inline bool round_result_has_played_opponent(const struct round_result *result)
{
    return round_result_is_played(result) && result->opponent != NOBODY;
}

/* On the scale of ratings, whatever the event's points are: 2 for a win, 1 for a draw. */
static inline int entry_kind_half_points(enum entry_kind kind)
{
    return kind == ENTRY_WIN ? 2 : kind == ENTRY_DRAW;
}

#endif
