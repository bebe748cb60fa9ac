/* The teams of a contest and the boards of their matches, however its source tells them. */
#ifndef LIB_STANDINGS_TEAM_BOARDS_H
#define LIB_STANDINGS_TEAM_BOARDS_H

#include "lib/standings/section.h"

/* What one board of a match gave one team. */
struct team_board {
    int team, opponent, round;
    int board; /* from 1; 0 for the next after those before it */
    size_t order;
    enum entry_kind kind;
    enum seat seat;
    event_points points;
    int person; /* of a reported game: an index into the roster's people, or NOBODY */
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
    struct intern known;
    bool failed;
};

void team_boards_free(struct team_boards *sheet);

/* A field of the sheet's teams, with nothing scored yet. NULL when out of memory. */
struct crosstable *team_boards_crosstable(const struct team_boards *sheet, int board_count);

/* Enters the teams, and gives each player's index among them or NOBODY. The caller frees it. */
int *team_boards_members(struct team_boards *sheet, const struct section *section);

/* Enters the teams and all boards of a contest. */
void team_boards_fill(struct team_boards *sheet, const struct section *section);

/* Orders the boards by team, round, opponent and board, so that a match's stand together. */
void team_boards_sort(struct team_boards *sheet);

/* That order, as far as the opponent. */
int team_board_compare_matches(const struct team_board *a, const struct team_board *b);

/* How many boards from `at` on belong to the match of `key`. */
size_t team_boards_match_length(const struct team_boards *sheet, size_t at,
                                const struct team_board *key);

#endif
