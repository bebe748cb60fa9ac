/* The keys of a rule set: how each is named, read and written. Private to this folder. */
#ifndef LIB_RULESET_KEYS_H
#define LIB_RULESET_KEYS_H

#include "lib/ruleset/ruleset.h"

enum {
    FOR_ALL_GAMES = 0
};

struct key {
    const char *name;
    size_t offset; /* of its field in struct ruleset */
    size_t size;
    const struct key_type *type;
    unsigned group;                  /* enum rule_key_group, or FOR_ALL_GAMES */
    const struct message_code *help; /* lines, without the last line end */
    const char *choices;             /* "a|b|c", in the order of the field's values */
};

/* Ends with a NULL name. There are fewer than 32. */
extern const struct key ruleset_keys[];

/* NULL, with the nearest key in *why, if there is none of that name. */
const struct key *key_named(struct slice name, struct finding *why);

bool key_read(const struct key *key, struct slice value, struct ruleset *rules,
              struct finding *why);
void key_write(const struct key *key, const struct ruleset *rules, struct buffer *out);

bool key_differs(const struct key *key, const struct ruleset *a, const struct ruleset *b);
void key_copy(const struct key *key, const struct ruleset *from, struct ruleset *to);

#endif
