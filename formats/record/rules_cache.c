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

static void describe_request(const struct rules_request *request, const struct game *game,
                             struct cached_rules *answer)
{
    struct ruleset named;

    buffer_clear(&answer->tag);
    ruleset_write_tag(&answer->rules, &answer->tag);
    answer->is_other_games =
        rules_request_ruleset(request, &named) && !ruleset_is_for(&named, game);
}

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
    if (request)
        describe_request(request, game, &e->answer);
    return e->tag.failed || e->answer.tag.failed ? NULL : &e->answer;
}

void rules_cache_free(struct rules_cache *cache)
{
    for (size_t i = 0; cache && i < ENTRY_COUNT; i++) {
        buffer_free(&cache->entries[i].tag);
        buffer_free(&cache->entries[i].answer.tag);
    }
    free(cache);
}
