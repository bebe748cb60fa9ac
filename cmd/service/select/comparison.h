/* Compares a tag's value with a number or a date: WhiteElo>=2000, Date<2024.06. */
#ifndef CMD_SERVICE_SELECT_COMPARISON_H
#define CMD_SERVICE_SELECT_COMPARISON_H

#include "lib/base/slice.h"

enum relation {
    RELATION_AT_LEAST,
    RELATION_AT_MOST,
    RELATION_UNEQUAL,
    RELATION_ABOVE,
    RELATION_BELOW,
};

enum value_kind {
    VALUE_NUMBER, /* one part, in thousandths */
    VALUE_DATE,   /* the year, the month and the day */
    VALUE_ROUND,  /* "3.1" is round 3, board 1 */
};

enum {
    MAX_VALUE_PARTS = 3
};

/* The parts that are known, the weightiest first. */
struct compared_value {
    int64_t parts[MAX_VALUE_PARTS];
    size_t count;
};

struct comparison {
    enum relation relation;
    enum value_kind kind;
    struct compared_value limit;
};

/* Removes ">=" or one of its kin from the front of *text. */
bool relation_take(struct slice *text, enum relation *out);

/* False if `limit` is no value of the kind that the tag `name` has. */
bool comparison_parse(struct slice name, enum relation relation, struct slice limit,
                      struct comparison *out);

/*
 * Only the parts that the limit gives count: 2024.06.15 is at most 2024.06. A value that is missing
 * or too vague to tell is unequal, and in no other relation.
 */
bool comparison_holds(const struct comparison *comparison, struct slice value);

#endif
