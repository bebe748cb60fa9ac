/* What all the tables of a report add up to, and the games that need a look. */
#ifndef LIB_STANDINGS_SUMMARY_H
#define LIB_STANDINGS_SUMMARY_H

#include "lib/standings/standings.h"

enum game_problem {
    PROBLEM_UNSOUND,     /* its record has a fault; the result counts as signed */
    PROBLEM_UNFINISHED,  /* it has no result */
    PROBLEM_SELF_PAIRED, /* one name stands on both sides, so it does not count */
    PROBLEM_COUNT,
};

/* The strings are borrowed from the standings and the reported games. */
struct problem_game {
    int round; /* 0 when it is not known */
    const char *white, *black, *result;
};

struct problem_games {
    struct problem_game *items; /* by round, and then by names */
    size_t count, capacity;
    size_t unlisted; /* further ones, which were only counted */
};

struct standings_summary {
    size_t ranked; /* players, teams or clubs; those of a category are not counted again */
    size_t games;  /* that have a result */
    size_t nameless, duplicates; /* games that were left out */
    int leaders; /* how many share the first place, if there is one table and it has a game */
    struct problem_games problems[PROBLEM_COUNT];
};

/*
 * There is at least one table. Games after `last_round` are not listed, unless that is 0. False
 * when out of memory; the summary is to be freed either way.
 */
bool standings_summary_init(struct standings_summary *summary, const struct standings *standings,
                            const struct reported_games *reported, int last_round);
void standings_summary_free(struct standings_summary *summary);

#endif
