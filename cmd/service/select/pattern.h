/* Users' regular expressions: PCRE2, aware of Unicode, and bounded in the work that they may do. */
#ifndef CMD_SERVICE_SELECT_PATTERN_H
#define CMD_SERVICE_SELECT_PATTERN_H

#include "lib/base/finding.h"

enum {
    PATTERN_MATCH_LIMIT = 1000000 /* steps, on one text */
};

struct pattern_options {
    bool caseless;
    bool literal;
};

/* Once made, any thread may use it. */
struct pattern;

/* NULL on failure. */
struct pattern *pattern_new(struct slice source, struct pattern_options options,
                            struct finding *why);
void pattern_free(struct pattern *pattern);

/* One thread's scratch space, for any pattern. */
struct pattern_matcher;

/* NULL when out of memory. */
struct pattern_matcher *pattern_matcher_new(void);
void pattern_matcher_free(struct pattern_matcher *matcher);

enum pattern_match {
    MATCH_NO,
    MATCH_YES,
    MATCH_GAVE_UP, /* at the limit, or for lack of memory */
};

/* Searches `text`. A letter with a combining accent equals the same letter in one character. */
enum pattern_match pattern_match(const struct pattern *pattern, struct slice text,
                                 struct pattern_matcher *matcher);

#endif
