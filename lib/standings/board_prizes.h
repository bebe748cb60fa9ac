/* The best players of each board of a team event. Only games over the board count. */
#ifndef LIB_STANDINGS_BOARD_PRIZES_H
#define LIB_STANDINGS_BOARD_PRIZES_H

#include "lib/standings/section.h"

enum prize_measure {
    PRIZE_MEASURE_NONE,
    PRIZE_BY_PERCENTAGE,
    PRIZE_BY_PERFORMANCE,
};

struct board_prize_rules {
    enum prize_measure measure;
    int fewest_games;
};

struct board_placing {
    int board, rank; /* those who are level share the best of their places */
    const struct player *player;
    const char *team;
    int games;
    event_points points;
    int permille;    /* of what the games could give, rounded */
    int performance; /* against the rated opponents; 0 if they were too few */
};

/* It borrows the section. The caller frees `items`. */
struct board_prizes {
    struct board_placing *items; /* by board, and then from the best */
    size_t count;
    size_t left_out;     /* players with too few games */
    bool goes_by_squads; /* a player's board is their place in the squad, and not where they played
                            most */
};

/* Of two who are level, the one with more games is ahead. False when out of memory. */
bool board_prizes_find(struct board_prizes *out, const struct section *section,
                       const struct board_prize_rules *rules);

#endif
