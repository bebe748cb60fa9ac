/*
 * Collects a section's teams and the boards of their matches: from an event's team matches, from
 * the teams that reported games name, or from the players' clubs. Private to this folder.
 */
#ifndef LIB_STANDINGS_TEAM_BOARDS_H
#define LIB_STANDINGS_TEAM_BOARDS_H

#include "lib/standings/section.h"

/* One board of a match, for one of the two teams. */
struct team_board {
    struct round_result result; /* the player's, but its `opponent` is the other team */
    int team;
    int board;      /* from 1; 0 for the next after those before it */
    int person;     /* of a reported game: an index into the roster's people, or NOBODY */
    uint32_t order; /* in which it was entered */
    const struct player *player, *opponent; /* NULL where there is none, or none is known */
    bool is_remainder; /* no one board, but those of its match that are not known; it comes last */
};

struct team_name {
    const char *name;
    int number;
};

/* All zeros is empty. Running out of memory sets `failed`. */
struct team_boards {
    struct team_name *teams;
    struct team_board *boards;
    size_t team_count, team_capacity, board_count, board_capacity;
    struct intern known; /* numbers the teams that go by name */
    bool failed;
};

void team_boards_free(struct team_boards *list);

/* A crosstable of the list's teams, with nothing scored yet. NULL when out of memory. */
struct crosstable *team_boards_crosstable(const struct team_boards *list, int board_count);

/* Enters the teams, and gives each player's index among them or NOBODY. The caller frees it. */
int *team_boards_members(struct team_boards *list, const struct section *section);

/* Enters the teams and all boards of a section. */
void team_boards_fill(struct team_boards *list, const struct section *section);

/* Orders the boards by team, round, opponent and board, so that a match's stand together. */
void team_boards_sort(struct team_boards *list);

/* That order, as far as the opponent. */
int team_board_compare_matches(const struct team_board *a, const struct team_board *b);

/* How many boards from `at` on belong to the match of `key`. */
size_t team_boards_match_length(const struct team_boards *list, size_t at,
                                const struct team_board *key);

#endif
