/* Who wins which of a fund's prizes in one table of standings, and how each amount comes about. */
#ifndef LIB_PRIZES_PRIZE_LIST_H
#define LIB_PRIZES_PRIZE_LIST_H

#include "lib/prizes/prize_fund.h"
#include "lib/standings/standings.h"

/* What those who are level on points do with the money of their places. */
enum share_method {
    SHARE_BY_TIEBREAK,
    SHARE_EQUALLY,
    SHARE_HORT,     /* half by tie-break, and half equally */
    SHARE_US_CHESS, /* rule 32B: equally, together with the category prizes */
    SHARE_METHOD_COUNT,
};

struct prize_rules {
    enum share_method method;
    money_cents unit;        /* shares are rounded down to it; 0 for a cent */
    money_cents least_share; /* under equal and Hort sharing; 0 for none */
};

/* Prizes that are put together. One that a player takes alone is a pool too. */
struct prize_pool {
    size_t first, count;     /* of the list's `pooled` */
    money_cents main_shares; /* that players who are level on everything put in as well */
    money_cents total;       /* with those */
    int sharers;
    bool is_closed; /* US Chess: its players get more than by sharing with all on their score */
};

enum award_basis {
    AWARD_WHOLE,  /* one prize */
    AWARD_EQUAL,  /* the pool's total by its sharers */
    AWARD_LEVEL,  /* the same, because nothing separates them */
    AWARD_HORT,   /* half of `part` by `part_sharers`, and half of an equal share */
    AWARD_CAPPED, /* the best prize that would be open to the player without the tie */
    AWARD_REST,   /* `part`, which the capped leave, by `part_sharers` */
    AWARD_TROPHY,
};

struct prize_award {
    int position; /* in the table's placings */
    const char *group;
    struct prize_pool pool;
    enum award_basis basis;
    money_cents amount; /* above 0, but for a trophy */
    money_cents part;
    int part_sharers;
    money_cents given_up; /* the share of the main prizes that was smaller; or 0 */
};

/* A player who stands above a winner in a category, and has none of its money. */
struct passed_player {
    int position;
    const char *category;
    money_cents holds; /* in the same group; 0 if they have withdrawn */
};

struct unawarded_prize {
    const struct prize *prize;
    bool is_undecided; /* a trophy that hangs on the order of players who are level on everything */
};

/* It borrows the table and the fund. */
struct prize_list {
    const struct standings_table *table;
    struct prize_award *awards; /* by position; of one player, money comes first */
    const struct prize **pooled;
    struct passed_player *passed;
    struct unawarded_prize *unawarded;
    size_t award_count, pooled_count, passed_count, unawarded_count;
    money_cents offered, paid, left_by_rounding, not_awarded; /* the first is the sum of the rest */
    bool tie_matters; /* players who are level on points stand on main prizes that differ */

    size_t award_capacity, pooled_capacity, passed_capacity, unawarded_capacity;
    bool failed;
};

/*
 * Awards the prizes that the fund has for the table's section. A player who has neither a game nor
 * a point wins nothing. False after a fatal finding; the list is to be freed either way.
 */
bool prize_list_make(struct prize_list *list, const struct standings_table *table,
                     const struct prize_fund *fund, const struct prize_rules *rules,
                     const struct sink *sink);
void prize_list_free(struct prize_list *list);

static inline const struct crosstable_row *prize_list_row(const struct prize_list *list,
                                                          int position)
{
    return standings_row(list->table, list->table->placings[position].who);
}

#endif
