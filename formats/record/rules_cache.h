/* The rules in force for a record, worked out anew only when its game or its Rules tag changes. */
#ifndef FORMATS_RECORD_RULES_CACHE_H
#define FORMATS_RECORD_RULES_CACHE_H

#include "lib/ruleset/ruleset.h"

struct rules_cache;

struct cached_rules {
    struct ruleset rules;
    bool has_bad_tag;
    struct finding why;
    /* These two are filled only under a request. */
    struct buffer tag;   /* the value of a Rules tag that gives `rules` again */
    bool is_other_games; /* the request names a set that is made for other games */
};

/* Makes *cache at the first call. The answer is valid until the next; NULL when out of memory. */
const struct cached_rules *rules_cache_get(struct rules_cache **cache,
                                           const struct rules_request *request,
                                           const struct game *game, struct slice tag);

void rules_cache_free(struct rules_cache *cache);

#endif
