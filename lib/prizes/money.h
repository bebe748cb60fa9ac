/* Amounts of money, in hundredths, and as people write them. */
#ifndef LIB_PRIZES_MONEY_H
#define LIB_PRIZES_MONEY_H

#include "lib/base/slice.h"

typedef int64_t money_cents;

enum {
    MONEY_UNIT = 100,
    MONEY_MAX_UNITS = 999999999,
};

struct written_money {
    money_cents cents;
    struct slice currency; /* empty for none; "EUR" and "euro" give "€" */
    char decimal_mark;     /* '.' or ',' if the text shows which it uses; else 0 */
    /* A single mark before three digits, as in 1.250. It was read as one of thousands. */
    char lone_mark;
};

/* Reads "250", "1.000,50 €", "$1,000", "CHF 1'200.-" and the like. At most two decimals. */
bool money_parse(struct slice text, struct written_money *out);

/* The usual form of a currency's sign, code or name; empty if `text` is none. May borrow it. */
struct slice money_currency(struct slice text);

struct money_text {
    char text[24];
};

/* "250" or "333.30". With `with_cents`, "250.00". */
struct money_text money_text(money_cents cents, bool with_cents);

#endif
