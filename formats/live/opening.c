#include "formats/live/opening.h"

#include "formats/live/scribe.h"
#include "formats/record/kind.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/game/cards.h"

/* The referee's own: a game that began with one of these given by hand would say what is not so. */
static const char *const reserved_tags[] = {
    "White",       "Black",        "Result",         "Variant",  "GameType",  "FEN",
    "SetUp",       "TimeControl",  "Rules",          "FlagFall", "WhiteHand", "BlackHand",
    "Termination", "Adjudication", "RecordedResult", "Claim",    OFFER_TAG,   SEED_TAG,
};

static void add_tag(const char *name, struct slice value, struct buffer *out)
{
    tag_write_line(slice_of(name), value.len ? value : SLICE("?"), out);
}

static bool split_tag(const char *text, struct slice *name, struct slice *value,
                      struct finding *why)
{
    *value = slice_of(text);
    slice_split(value, '=', name);
    if (!strchr(text, '=') || !tag_name_is_valid(*name) || !text_is_utf8(*value))
        return legacy_finding_set(why, FINDING_USAGE, "--tag takes NAME=VALUE, such as Round=3");
    for (size_t i = 0; i < ARRAY_LEN(reserved_tags); i++)
        if (slice_is_caseless(*name, reserved_tags[i]))
            return legacy_finding_set(why, FINDING_USAGE, "the tag %s is the referee's to write",
                                      reserved_tags[i]);
    return true;
}

static void add_roster(const struct opening *opening, struct random *chance, int64_t now_ms,
                       struct buffer *out)
{
    enum colour first = random_below(chance, COLOUR_COUNT) && !opening->keeps_sides ? BLACK : WHITE;
    struct buffer date = {0};

    instant_write(now_ms, &date);
    date.len = MIN(date.len, strlen("2026.09.12"));
    for (size_t i = 0; i < date.len; i++)
        if (date.data[i] == '-')
            date.data[i] = '.';
    add_tag("Event", SLICE(""), out);
    add_tag("Site", SLICE(""), out);
    add_tag("Date", buffer_slice(&date), out);
    add_tag("Round", SLICE("-"), out);
    add_tag("White", opening->players[first], out);
    add_tag("Black", opening->players[colour_other(first)], out);
    add_tag("Result", SLICE("*"), out);
    buffer_free(&date);
}

static void add_start(const struct opening *opening, struct random *chance, struct buffer *out)
{
    const struct game *game = opening->terms.game;
    struct buffer fen = {0};

    if (game->tag_value)
        add_tag(kind_tag(game), slice_of(game->tag_value), out);
    if (opening->fen)
        buffer_add_string(&fen, opening->fen);
    else if (game->draw_start)
        game->draw_start(chance, &fen);
    if (fen.len && game->family == FAMILY_CHESS)
        add_tag("SetUp", SLICE("1"), out);
    if (fen.len)
        add_tag("FEN", buffer_slice(&fen), out);
    buffer_free(&fen);
}

static void add_deal(const struct opening *opening, const struct ruleset *rules,
                     struct random *chance, struct buffer *out)
{
    const struct card_ops *cards = opening->terms.game->ops->cards;
    struct buffer hands[COLOUR_COUNT] = {{0}};

    if (!cards)
        return;
    cards->deal(rules->deck, chance, hands);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        add_tag(cards->hand_tags[player], buffer_slice(&hands[player]), out);
        out->failed |= hands[player].failed;
        buffer_free(&hands[player]);
    }
    if (opening->records_seed)
        buffer_printf(out, "[" SEED_TAG " \"%lld\"]\n", (long long)opening->seed);
}

static bool set_user_tag(struct live *live, const char *text, struct finding *why)
{
    struct slice name, value;
    struct buffer own_name = {0};
    struct scribe scribe;

    if (!split_tag(text, &name, &value, why))
        return false;
    buffer_add(&own_name, name);
    scribe_start(&scribe, live);
    edits_set_tag(&scribe.edits, buffer_string(&own_name), value);

    bool ok = scribe_finish(&scribe, true, why);

    buffer_free(&own_name);
    return ok;
}

/* Elsewhere a set passes over the games that it is not for. Here that would be a slip. */
static bool find_rules(const struct terms *terms, const struct game *game, struct slice tag,
                       struct ruleset *rules, struct finding *why)
{
    if (terms->rules && rules_request_ruleset(terms->rules, rules) && !ruleset_is_for(rules, game))
        return legacy_finding_set(why, FINDING_BAD_RULES, "the rule set %s is for %s, not for %s",
                                  rules->name, rules->games, game->name);
    return ruleset_for(terms->rules, game, tag, rules, why);
}

static bool check_opening(const struct opening *opening, struct finding *why)
{
    const struct slice *players = opening->players;
    struct setup setup = {.fen = slice_of(opening->fen)};
    struct position start;

    if (!text_is_utf8(players[WHITE]) || !text_is_utf8(players[BLACK]))
        return legacy_finding_set(why, FINDING_USAGE, "a player's name is not in UTF-8");
    if (players[WHITE].len && slice_equal(players[WHITE], players[BLACK]))
        return legacy_finding_set(why, FINDING_USAGE, "the two players need different names");
    return position_setup(&start, opening->terms.game, &setup, why);
}

bool opening_start(struct live *live, const struct opening *opening, int64_t now_ms,
                   struct finding *why)
{
    struct random chance = {opening->seed};
    struct buffer text = {0};
    struct ruleset rules;

    if (!check_opening(opening, why) ||
        !find_rules(&opening->terms, opening->terms.game, SLICE(""), &rules, why))
        return false;
    add_roster(opening, &chance, now_ms, &text);
    add_start(opening, &chance, &text);
    add_deal(opening, &rules, &chance, &text);
    buffer_add_string(&text, "\n*\n\n");

    bool ok = text.failed ? finding_out_of_memory(why)
                          : live_read(live, buffer_slice(&text), now_ms, why);

    buffer_free(&text);
    for (size_t i = 0; ok && i < opening->tag_count; i++)
        ok = set_user_tag(live, opening->tags[i], why);
    return ok && opening_impose(live, &opening->terms, why);
}

/* Sets the Rules tag if `rules` are not those in force, and says whether it did. */
static bool change_rules(const struct live *live, const struct ruleset *rules, struct edits *edits)
{
    struct buffer old = {0}, new = {0};

    ruleset_write_tag(live_reading(live)->rules, &old);
    ruleset_write_tag(rules, &new);

    bool differs = !slice_equal(buffer_slice(&old), buffer_slice(&new));

    if (differs)
        edits_set_tag(edits, "Rules", buffer_slice(&new));
    buffer_free(&old);
    buffer_free(&new);
    return differs;
}

bool opening_impose(struct live *live, const struct terms *terms, struct finding *why)
{
    const struct reading *reading = live_reading(live);
    const struct game *game = reading->game;
    struct scribe scribe;
    struct ruleset rules;

    if (!find_rules(terms, game, record_tag(reading->record, "Rules"), &rules, why))
        return false;
    scribe_start(&scribe, live);

    bool differs = change_rules(live, &rules, &scribe.edits);

    if (terms->control && !slice_is(live->adjudication.timing.controls[WHITE], terms->control)) {
        timing_write_control(slice_of(terms->control), &scribe.edits);
        differs = true;
    }
    if (game->tag_value && !record_tag(reading->record, kind_tag(game)).len)
        edits_set_tag(&scribe.edits, kind_tag(game), slice_of(game->tag_value));

    bool is_allowed =
        !differs || !(reading->line.count || live->is_over) ||
        legacy_finding_set(why, FINDING_NOT_ALLOWED,
                           "the game has begun under other rules or another time control");

    return scribe_finish(&scribe, is_allowed, why);
}
