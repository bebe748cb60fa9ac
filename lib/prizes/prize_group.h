/* One group of prizes while it is awarded. Private to this folder. */
#ifndef LIB_PRIZES_PRIZE_GROUP_H
#define LIB_PRIZES_PRIZE_GROUP_H

#include "lib/prizes/prize_list.h"
#include "lib/standings/category.h"

/* A player or team that is in the running. */
struct prize_contender {
    int position;   /* in the table's placings */
    int rank;       /* equal for those who are level on everything */
    int score;      /* a number that those who are level on points have in common */
    bool is_barred; /* has withdrawn, under rules that give such players nothing */
};

struct prize_category {
    const char *name;
    struct category conditions;
    bool is_main;
    bool *members; /* by contender */
};

struct offered_prize {
    const struct prize *prize;
    const struct prize_category *category;
    bool is_taken, is_undecided;
};

struct prize_group {
    struct prize_list *list;
    const struct prize_fund *fund;
    const struct prize_rules *rules;
    const struct sink *sink;
    const struct prize_contender *contenders; /* best first */
    int count;

    const char *name;
    struct prize_category categories[PRIZE_MAX_CATEGORIES]; /* in the fund's order */
    size_t category_count;
    struct offered_prize *cash, *trophies; /* by category, the main one first, and then by place */
    size_t cash_count, trophy_count;
    const struct prize_category *category_of[PRIZE_FUND_MAX_PRIZES]; /* by the fund's prizes */
    struct prize_award *awards; /* of money, by contender; an amount of 0 is none */
};

/* Fills in the second part for `name`. False after a fatal finding; close it in either case. */
bool prize_group_open(struct prize_group *group, const char *name);
void prize_group_close(struct prize_group *group);

static inline bool contender_can_claim(const struct prize_group *group, int contender,
                                       const struct prize_category *category)
{
    return category->members[contender] && !group->contenders[contender].is_barred;
}

static inline const char *contender_name(const struct prize_group *group, int contender)
{
    return prize_list_row(group->list, group->contenders[contender].position)->name;
}

/* Marks a prize as taken, and puts it in the pool. Pools are filled one after the other. */
void prize_pool_add(struct prize_group *group, struct prize_pool *pool,
                    struct offered_prize *offered);

/* Adds a contender's award to the list. */
void prize_group_award(struct prize_group *group, int contender, struct prize_award award);

/* The two ways to fill `awards`, and the trophies. All are false when out of memory. */
bool main_and_category_prizes_award(struct prize_group *group);
bool us_chess_prizes_award(struct prize_group *group);
bool trophies_award(struct prize_group *group);

#endif
