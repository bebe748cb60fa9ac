#include "lib/ruleset/ruleset.h"

#include <assert.h>
#include <stdlib.h>

#include "lib/base/points.h"
#include "lib/base/text.h"
#include "lib/ruleset/keys.h"
#include "lib/ruleset/sets.h"

MESSAGE(MSG_EXPECTED_KEY_VALUE, "expected KEY=VALUE, not '{text}'");
MESSAGE(MSG_KEY_BASE, "The built-in set that this one starts from.");
MESSAGE(MSG_RULES_NOT_FOR_GAME, "the rules '{rules}' are not made for {game}");

/* What one file, tag or list of options says: the set to start from, and the keys to change. */
struct rules_layer {
    const struct built_in_ruleset *base; /* NULL to start from whatever lies beneath */
    uint32_t given;                      /* a bit for each of ruleset_keys */
    struct ruleset values;
};

struct rules_request {
    struct rules_layer set;      /* --rules */
    struct rules_layer settings; /* --set */
};

static bool layer_take(struct rules_layer *layer, struct slice setting, struct finding *why)
{
    const char *equals = slice_find(setting, "=");

    if (!equals)
        return finding_set(why, FINDING_BAD_RULES, MSG_EXPECTED_KEY_VALUE, text_clip(setting, 60));

    struct slice name = slice_trim(slice_between(setting.data, equals));
    struct slice value = slice_trim(slice_between(equals + 1, slice_end(setting)));

    if (slice_is(name, "base")) {
        layer->base = built_in_named(value, why);
        return layer->base != NULL;
    }

    const struct key *key = key_named(name, why);

    if (!key || !key_read(key, value, &layer->values, why))
        return false;
    layer->given |= 1U << (key - ruleset_keys);
    return true;
}

/* A user's own setting. A tag that was stored with such points still has to be read. */
static bool layer_take_sensible(struct rules_layer *layer, struct slice setting,
                                struct finding *why)
{
    const struct ruleset_points *points = &layer->values.points;

    return layer_take(layer, setting, why) &&
           (points_are_in_order(points->win, points->draw, points->loss) ||
            finding_set(why, FINDING_BAD_RULES, MSG_POINTS_OUT_OF_ORDER));
}

static bool layer_read_file(struct rules_layer *layer, struct slice text, struct finding *why)
{
    char line_end = slice_find(text, "\n") ? '\n' : '\r';
    struct slice line;

    slice_skip(&text, BYTE_ORDER_MARK);
    for (size_t number = 1; slice_split(&text, line_end, &line); number++) {
        struct slice setting = {0};

        slice_split(&line, '#', &setting);
        setting = slice_trim(setting);
        if (setting.len && !layer_take_sensible(layer, setting, why)) {
            if (why)
                why->place.line = number;
            return false;
        }
    }
    return true;
}

/* A word without `=` continues the value before it, so a control may hold spaces. */
static bool layer_read_tag(struct rules_layer *layer, struct slice tag, struct finding *why)
{
    struct slice word;
    struct slice setting = {0};

    for (bool first = true; slice_word(&tag, &word); first = false) {
        bool opens = slice_find(word, "=") != NULL;

        if (first && !opens) {
            layer->base = built_in_named(word, why);
            if (!layer->base)
                return false;
        } else if (opens || setting.len == 0) {
            if (setting.len && !layer_take(layer, setting, why))
                return false;
            setting = word;
        } else {
            setting = slice_between(setting.data, slice_end(word));
        }
    }
    return setting.len == 0 || layer_take(layer, setting, why);
}

static void load_built_in(const struct built_in_ruleset *set, struct ruleset *out);

static void layer_apply(const struct rules_layer *layer, struct ruleset *rules)
{
    if (layer->base)
        load_built_in(layer->base, rules);
    for (size_t i = 0; ruleset_keys[i].name; i++)
        if (layer->given & 1U << i)
            key_copy(&ruleset_keys[i], &layer->values, rules);
}

static void load_built_in(const struct built_in_ruleset *set, struct ruleset *out)
{
    struct rules_layer layer = {0};
    bool ok = layer_read_file(&layer, slice_of(set->text), NULL);

    assert(ok);
    (void)ok;
    memset(out, 0, sizeof *out);
    layer_apply(&layer, out);
    memset(out->name, 0, sizeof out->name);
    memcpy(out->name, set->name, strlen(set->name));
}

/* False, with nothing changed, if the layer is made for other games. */
static bool layer_apply_for(const struct rules_layer *layer, const struct game *game,
                            struct ruleset *rules)
{
    struct ruleset changed = *rules;

    layer_apply(layer, &changed);
    if (!ruleset_is_for(&changed, game))
        return false;
    *rules = changed;
    return true;
}

int64_t ruleset_points_for(const struct ruleset *rules, enum result result, enum colour player)
{
    switch (player == WHITE ? result : result_reversed(result)) {
    case RESULT_NONE:
        return 0;
    case RESULT_WHITE_WINS:
        return rules->points.win;
    case RESULT_DRAW:
    case RESULT_HALF_ZERO:
        return rules->points.draw;
    default:
        return rules->points.loss;
    }
}

bool ruleset_is_for(const struct ruleset *rules, const struct game *game)
{
    struct slice rest = slice_of(rules->games);
    struct slice name;

    while (slice_split(&rest, ',', &name))
        if (slice_is(name, game->name))
            return true;
    return false;
}

struct rules_request *rules_request_new(void)
{
    return calloc(1, sizeof(struct rules_request));
}

void rules_request_free(struct rules_request *request)
{
    free(request);
}

bool ruleset_is_built_in(struct slice name)
{
    return built_in_named(name, NULL) != NULL;
}

bool rules_request_name(struct rules_request *request, struct slice name, struct finding *why)
{
    request->set = (struct rules_layer){.base = built_in_named(name, why)};
    return request->set.base != NULL;
}

bool rules_request_text(struct rules_request *request, struct slice text, struct finding *why)
{
    request->set = (struct rules_layer){0};
    return layer_read_file(&request->set, text, why);
}

bool rules_request_set(struct rules_request *request, struct slice setting, struct finding *why)
{
    return layer_take_sensible(&request->settings, setting, why);
}

bool rules_request_ruleset(const struct rules_request *request, struct ruleset *out)
{
    if (!request || (!request->set.base && !request->settings.base))
        return false;
    layer_apply(&request->set, out);
    layer_apply(&request->settings, out);
    return true;
}

const struct game *ruleset_implied_game(const struct rules_request *request, struct slice tag)
{
    struct ruleset rules;

    if (!rules_request_ruleset(request, &rules)) {
        struct slice name;
        const struct built_in_ruleset *set =
            slice_word(&tag, &name) ? built_in_named(name, NULL) : NULL;

        if (!set)
            return NULL;
        load_built_in(set, &rules);
    }
    for (const struct game *const *game = games; *game; game++)
        if (ruleset_is_for(&rules, *game))
            return *game;
    return NULL;
}

bool ruleset_for(const struct rules_request *request, const struct game *game, struct slice tag,
                 struct ruleset *out, struct finding *why)
{
    struct rules_layer tagged = {0};
    bool ok;

    load_built_in(built_in_named(slice_of(game->default_rules), NULL), out);
    ok = slice_is(slice_trim(tag), "?") || layer_read_tag(&tagged, tag, why);
    if (ok && !layer_apply_for(&tagged, game, out))
        ok = finding_set(why, FINDING_BAD_RULES, MSG_RULES_NOT_FOR_GAME, text_clip(tag, 60),
                         game->title);
    if (request) {
        layer_apply_for(&request->set, game, out);
        layer_apply_for(&request->settings, game, out);
    }
    return ok;
}

void ruleset_write_tag(const struct ruleset *rules, struct buffer *out)
{
    struct ruleset base;

    load_built_in(built_in_named(slice_of(rules->name), NULL), &base);
    buffer_add_string(out, rules->name);
    for (const struct key *key = ruleset_keys; key->name; key++) {
        if (!key_differs(key, rules, &base))
            continue;
        buffer_printf(out, " %s=", key->name);
        key_write(key, rules, out);
    }
}

static bool key_matters(const struct key *key, const struct ruleset *rules)
{
    if (key->group == FOR_ALL_GAMES)
        return true;
    for (const struct game *const *game = games; *game; game++)
        if ((*game)->rule_keys & key->group && ruleset_is_for(rules, *game))
            return true;
    return false;
}

static void write_comment(struct slice text, struct buffer *out)
{
    struct slice line;

    while (slice_split(&text, '\n', &line))
        buffer_printf(out, "# %.*s\n", SLICE_ARG(line));
}

static void write_help(const struct message_code *help, const struct catalogue *catalogue,
                       struct buffer *out)
{
    struct buffer text = {0};

    message_write(&text, catalogue, help);
    write_comment(buffer_slice(&text), out);
    out->failed |= text.failed;
    buffer_free(&text);
}

void ruleset_write_file(const struct ruleset *rules, const struct catalogue *catalogue,
                        struct buffer *out)
{
    const struct built_in_ruleset *set = built_in_named(slice_of(rules->name), NULL);
    struct ruleset base;

    load_built_in(set, &base);
    write_help(set->summary, catalogue, out);
    buffer_printf(out, "base = %s\n", set->name);
    for (const struct key *key = ruleset_keys; key->name; key++) {
        if (!key_matters(key, rules) && !key_differs(key, rules, &base))
            continue;
        buffer_add_char(out, '\n');
        write_help(key->help, catalogue, out);
        write_comment(slice_of(key->choices), out);
        buffer_printf(out, "%s = ", key->name);
        key_write(key, rules, out);
        if (slice_ends(buffer_slice(out), " "))
            out->len--;
        buffer_add_char(out, '\n');
    }
}

bool ruleset_built_in(size_t index, struct ruleset *out)
{
    const struct built_in_ruleset *set = built_in_at(index);

    if (!set)
        return false;
    load_built_in(set, out);
    return true;
}

const struct message_code *ruleset_summary(const struct ruleset *rules)
{
    return built_in_named(slice_of(rules->name), NULL)->summary;
}

bool ruleset_equal(const struct ruleset *a, const struct ruleset *b)
{
    for (const struct key *key = ruleset_keys; key->name; key++)
        if (key_differs(key, a, b))
            return false;
    return strcmp(a->name, b->name) == 0;
}

bool ruleset_key_at(size_t index, struct ruleset_key *out)
{
    const struct key *key = ruleset_keys;

    if (index == 0) {
        *out = (struct ruleset_key){"base", MSG_KEY_BASE};
        return true;
    }
    while (key->name && --index)
        key++;
    *out = (struct ruleset_key){key->name, key->help, key->choices};
    return key->name != NULL;
}

void ruleset_write_value(const struct ruleset *rules, const char *key, struct buffer *out)
{
    if (strcmp(key, "base") == 0)
        buffer_add_string(out, rules->name);
    else
        key_write(key_named(slice_of(key), NULL), rules, out);
}
