/* The prizes that an event offers. */
#ifndef LIB_PRIZES_PRIZE_FUND_H
#define LIB_PRIZES_PRIZE_FUND_H

#include "lib/base/intern.h"
#include "lib/prizes/money.h"

enum {
    PRIZE_FUND_MAX_PRIZES = 1000,
    PRIZE_MAX_CATEGORIES = 128, /* in one group of one section */
};

/* Either money or a trophy. Its strings are never NULL. */
struct prize {
    const char *section;  /* "" if every section has the prize */
    const char *group;    /* within one, nobody gets two cash prizes, nor two trophies */
    const char *category; /* as category_parse() reads it */
    int place;            /* from 1 */
    money_cents amount;   /* 0 for a trophy */
    const char *trophy;   /* "" for money */
    size_t line;          /* in the fund's file */
};

/* All zeros is empty. */
struct prize_fund {
    struct prize *prizes;
    size_t count, capacity;
    const char *file;     /* borrowed; or NULL */
    const char *currency; /* NULL if none is named */
    struct intern strings;
};

void prize_fund_free(struct prize_fund *fund);

/* A copy that lasts as long as the fund. NULL when out of memory. */
const char *prize_fund_string(struct prize_fund *fund, struct slice text);

/* The fund must have fewer than PRIZE_FUND_MAX_PRIZES. False when out of memory. */
bool prize_fund_add(struct prize_fund *fund, const struct prize *prize);

bool prize_is_for_section(const struct prize *prize, const char *section);

#endif
