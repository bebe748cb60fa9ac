#include "formats/record/rules_cache.h"

#include <stdlib.h>

enum {
    ENTRY_COUNT = 8
};

struct rules_cache_entry {
    const struct game *game;
    const struct rules_request *request;
    struct buffer tag;
    struct cached_rules answer;
};

struct rules_cache {
    struct rules_cache_entry entries[ENTRY_COUNT];
    size_t made;
};

const struct cached_rules *rules_cache_get(struct rules_cache **cache,
                                           const struct rules_request *request,
                                           const struct game *game, struct slice tag)
{
    if (!*cache && !(*cache = calloc(1, sizeof(**cache))))
        return NULL;

    struct rules_cache_entry *entries = (*cache)->entries;
    for (struct rules_cache_entry *e = entries; e < entries + ENTRY_COUNT; e++)
        if (e->game == game && e->request == request && slice_equal(buffer_slice(&e->tag), tag))
            return &e->answer;

    struct rules_cache_entry *e = &entries[(*cache)->made++ % ENTRY_COUNT];
    buffer_clear(&e->tag);
    buffer_add(&e->tag, tag);
    e->game = game;
    e->request = request;
    e->answer.has_bad_tag = !ruleset_for(request, game, tag, &e->answer.rules, &e->answer.why);
    return e->tag.failed ? NULL : &e->answer;
}

void rules_cache_free(struct rules_cache *cache)
{
    for (size_t i = 0; cache && i < ENTRY_COUNT; i++)
        buffer_free(&cache->entries[i].tag);
    free(cache);
}
