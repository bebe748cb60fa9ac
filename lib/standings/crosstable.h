/*
 * A field: the players or teams of one table, and what each round brought each of them.
 *
 * It is looser than an event, because game records are: a player may have two games in one round,
 * and games may have no round at all. A field borrows its names and players.
 */
#ifndef LIB_STANDINGS_CROSSTABLE_H
#define LIB_STANDINGS_CROSSTABLE_H

#include "lib/event/event.h"
#include "lib/players/reported_player.h"

enum {
    CROSSTABLE_MAX_BOARDS = 100,
};

/* One game, match, bye or absence. */
struct round_result {
    event_points points;
    int opponent; /* an index into the field, or NOBODY */
    int round;    /* 0 when it is not known */
    enum entry_kind kind;
    enum seat seat;
    bool unrated;
    bool advances; /* the arbiter has sent the player on from a drawn knockout game */
};

struct crosstable_row {
    const char *name;
    const struct player *player; /* NULL for a team */
    int number;                  /* the starting number; 0 for none */
    int rating;
    event_points points; /* with the bonus */
    event_points bonus;  /* or penalty: whatever no outing gave */
    struct result_counts counts;
    bool excluded; /* has no place in the table; see crosstable_drop_leavers() */

    struct round_result *results; /* by round */
    size_t result_count, result_capacity;

    /* Teams only. */
    int games;            /* played on all boards */
    int members;          /* of a club, whose points count */
    event_points *boards; /* the points made on each of the field's boards */
};

enum score_kind {
    SCORE_PRIMARY, /* whichever the table is ranked by */
    SCORE_MATCH,
    SCORE_GAME,
};

struct crosstable {
    struct crosstable_row *rows; /* in the order that lists those who are level */
    int count;
    int rounds;         /* that count; 0 when the games have none */
    int planned_rounds; /* 0 when not known */
    bool round_robin;   /* the pairings were fixed in advance */
    bool counts_only;   /* points and tallies are set, and there are no outings */
    event_points win, draw;

    /* Teams only: the same matches are scored twice, outing for outing. */
    enum score_kind score;
    struct crosstable *secondary; /* owned */
    int board_count;
    event_points loss; /* in match points */
};

/* With `count` blank contestants. Like all that follows: NULL or false when out of memory. */
struct crosstable *crosstable_new(int count);
void crosstable_free(struct crosstable *crosstable);

/* The standings of `event` after the last round that has a result, or `last_round` if sooner. */
struct crosstable *crosstable_of_event(const struct event *event, int last_round);

void crosstable_row_set_player(struct crosstable_row *contestant, const struct player *player);
bool crosstable_add(struct crosstable *crosstable, int who, struct round_result result);

/* Drops what came after `rounds`, if that is set; then orders the outings and sums them. */
void crosstable_finish(struct crosstable *crosstable);

/* Gives everybody a zero-point bye for each of the rounds that they have nothing in. */
bool crosstable_fill_absences(struct crosstable *crosstable);

/* Judges a closed field by who met whom: enough rounds for all to meet, and most have. */
bool crosstable_looks_round_robin(const struct crosstable *crosstable);

/*
 * In a round robin, takes out those who left before playing half of their games, and strikes their
 * games from the others' scores. Returns how many they are.
 */
int crosstable_drop_leavers(struct crosstable *crosstable);

/* The field itself, or its secondary one, whichever holds `score`. */
const struct crosstable *crosstable_by_score(const struct crosstable *crosstable,
                                             enum score_kind score);

/* The most outings that anybody has. */
size_t crosstable_most_results(const struct crosstable *crosstable);

/* How often somebody has a further outing in one round. */
size_t crosstable_clashes(const struct crosstable *crosstable);

/* The first contestant who has one, or NULL. */
const struct crosstable_row *crosstable_first_clash(const struct crosstable *crosstable);

static inline bool round_result_is_played(const struct round_result *result)
{
    return result->kind == ENTRY_WIN || result->kind == ENTRY_DRAW || result->kind == ENTRY_LOSS;
}

static inline bool round_result_is_forfeit(const struct round_result *result)
{
    return result->kind == ENTRY_FORFEIT_WIN || result->kind == ENTRY_FORFEIT_LOSS;
}

/* A bye that was asked for, or an absence. */
static inline bool round_result_is_absence(const struct round_result *result)
{
    return result->kind == ENTRY_HALF_BYE || result->kind == ENTRY_ZERO_BYE ||
           result->kind == ENTRY_BLANK;
}

static inline bool round_result_is_voluntarily_unplayed(const struct round_result *result)
{
    return round_result_is_absence(result) || result->kind == ENTRY_FORFEIT_LOSS;
}

/* Played against somebody in the field. */
static inline bool round_result_has_played_opponent(const struct round_result *result)
{
    return round_result_is_played(result) && result->opponent != NOBODY;
}

/* On the scale of ratings, whatever the event's points are: 2 for a win, 1 for a draw. */
static inline int round_result_half_points(const struct round_result *result)
{
    return result->kind == ENTRY_WIN ? 2 : result->kind == ENTRY_DRAW;
}

static inline int64_t result_counts_played(const struct result_counts *counts)
{
    return (int64_t)counts->of[ENTRY_WIN] + counts->of[ENTRY_DRAW] + counts->of[ENTRY_LOSS];
}

#endif
