/* The files of sets/, compiled in. Private to this folder. */
#ifndef LIB_RULESET_SETS_H
#define LIB_RULESET_SETS_H

#include "lib/base/finding.h"

struct built_in_ruleset {
    const char *name;
    const char *text;
    const struct message_code *summary; /* one line */
};

/* NULL past the last. */
const struct built_in_ruleset *built_in_at(size_t index);

/* In any case. NULL, with the names in *why, if there is none. */
const struct built_in_ruleset *built_in_named(struct slice name, struct finding *why);

#endif
