/*
 * A crosstable has a row for each player or team of one table, with what each round brought them.
 * It is all that the tie-breaks see. It is filled with the matches and byes of lib/event, whether
 * those come from an event or from reported games.
 *
 * It is looser than an event, because game records are: a player may have two matches in one round,
 * and matches may have no round at all. It borrows its names, players and games.
 *
 * What allocates returns NULL or false when out of memory.
 */
#ifndef LIB_STANDINGS_CROSSTABLE_H
#define LIB_STANDINGS_CROSSTABLE_H

#include "lib/standings/round_result.h"

enum {
    CROSSTABLE_MAX_BOARDS = 100,
};

/* What a team made on one board against one other team. */
struct board_score {
    int opponent, board; /* both from 0 */
    event_points points;
};

struct crosstable_row {
    const char *name;
    const struct player *player; /* NULL for a team */
    int number;                  /* the starting number; 0 for none */
    int rating;
    event_points points;              /* with the bonus */
    event_points bonus;               /* or penalty: points that no round gave */
    struct result_counts counts;      /* of its results, in which a match is one */
    struct result_counts game_counts; /* the same with each game by itself */
    uint32_t unknown_games;           /* played, but only their match's score is known */
    int stated_rank; /* in a table without games, which a list has ranked; else 0 */
    bool excluded;   /* gets no place: a stand-in, or see crosstable_drop_leavers() */

    struct round_result *results; /* by round */
    size_t result_count, result_capacity;

    /* Teams only. */
    int games;            /* played on all boards */
    int members;          /* of a club, whose points count; in a season, the results that do */
    event_points *boards; /* the points made on each of the crosstable's `board_count` boards */
    struct board_score *board_scores; /* the same, match by match; in the primary crosstable */
    size_t board_score_count, board_score_capacity;
};

/* The two scores of a team. */
enum score_kind {
    SCORE_PRIMARY, /* whichever the table is ranked by */
    SCORE_MATCH,
    SCORE_GAME,
};

struct crosstable {
    struct crosstable_row *rows; /* those who end up level are listed in this order */
    int count;
    int rounds;             /* that count; 0 when the games have none */
    int planned_rounds;     /* 0 when not known */
    bool round_robin;       /* the pairings were fixed in advance */
    bool counts_only;       /* the rows have `points` and `counts`, but no `results` */
    bool has_matches;       /* of several games, between players */
    event_points win, draw; /* of a whole match */

    /* Teams only. The secondary crosstable has the same rows and results, in the other score. */
    enum score_kind score;
    struct crosstable *secondary; /* owned */
    int board_count;
    event_points loss; /* in match points */
};

/* A match of two players, with their rows and what it gave them. The arrays go by side. */
struct scored_match {
    int round;
    const struct match *match;
    const struct event_game *games; /* what the match's `first_game` counts in */
    int rows[COLOUR_COUNT];         /* NOBODY for a player who was not named */
    event_points points[COLOUR_COUNT];
};

/* With `count` blank rows. */
struct crosstable *crosstable_new(int count);
void crosstable_free(struct crosstable *crosstable);

/*
 * The players of `event` after the last round that has a result, or `last_round` if that is set and
 * sooner. The event's rounds must not change while the crosstable is in use.
 */
struct crosstable *crosstable_of_event(const struct event *event, int last_round);

void crosstable_row_set_player(struct crosstable_row *row, const struct player *player);

/* Gives each row, which must still be empty, room for one result in each of the `rounds`. */
bool crosstable_reserve_rounds(struct crosstable *crosstable);

/* These add results in any order, until crosstable_finish(). A bye may also be ENTRY_BLANK. */
bool crosstable_add_match(struct crosstable *crosstable, const struct scored_match *match);
bool crosstable_add_bye(struct crosstable *crosstable, int who, int round, enum entry_kind kind,
                        event_points points);
bool crosstable_add(struct crosstable *crosstable, int who, struct round_result result);

/* Drops what came after `rounds`, if that is set; then orders each row's results and sums them. */
void crosstable_finish(struct crosstable *crosstable);

/* Gives everybody a result of that kind, with no points, in each round that they lack. */
bool crosstable_fill_rounds(struct crosstable *crosstable, enum entry_kind kind);

static inline bool crosstable_fill_absences(struct crosstable *crosstable)
{
    return crosstable_fill_rounds(crosstable, ENTRY_ZERO_BYE);
}

/* Guesses from a finished crosstable: there were enough rounds for all to meet, and most have. */
bool crosstable_looks_round_robin(const struct crosstable *crosstable);

/*
 * In a round robin, excludes those who left before playing half of their games, and strikes their
 * games from the others' scores. Returns how many they are.
 */
int crosstable_drop_leavers(struct crosstable *crosstable);
/* Whether that would exclude this row. */
bool crosstable_is_leaver(const struct crosstable *crosstable, int who);

/* The crosstable itself, or its secondary one, whichever holds `score`. */
const struct crosstable *crosstable_by_score(const struct crosstable *crosstable,
                                             enum score_kind score);

/* The most results that any row has. */
size_t crosstable_most_results(const struct crosstable *crosstable);

/* How often somebody has a further result in one round. */
size_t crosstable_clashes(const struct crosstable *crosstable);

/* The first row that has one, or NULL. */
const struct crosstable_row *crosstable_first_clash(const struct crosstable *crosstable);

static inline int64_t result_counts_played(const struct result_counts *counts)
{
    return (int64_t)counts->of[ENTRY_WIN] + counts->of[ENTRY_DRAW] + counts->of[ENTRY_LOSS];
}

static inline int64_t crosstable_row_games(const struct crosstable_row *row)
{
    return result_counts_played(&row->game_counts) + row->unknown_games;
}

#endif
