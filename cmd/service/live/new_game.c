#include "cmd/service/live/new_game.h"

#include "cmd/service/live/record_append.h"
#include "formats/record/kind.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/game/cards.h"

MESSAGE(MSG_NEW_GAME_BAD_TAG, "--tag takes NAME=VALUE, such as Round=3");
MESSAGE(MSG_NEW_GAME_RESERVED_TAG, "the tag {tag} is the referee's to write");
MESSAGE(MSG_NEW_GAME_WRONG_RULES, "the rule set {rules} is for {games}, not for {game}");
MESSAGE(MSG_NEW_GAME_NAME_NOT_UTF8, "a player's name is not in UTF-8");
MESSAGE(MSG_NEW_GAME_SAME_NAMES, "the two players need different names");
MESSAGE(MSG_LIVE_TERMS_DIFFER, "the game has begun under other rules or another time control");

/* The referee writes these. Given by hand, they could contradict the game. */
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
        return finding_set(why, FINDING_USAGE, MSG_NEW_GAME_BAD_TAG);
    for (size_t i = 0; i < ARRAY_LEN(reserved_tags); i++)
        if (slice_is_caseless(*name, reserved_tags[i]))
            return finding_set(why, FINDING_USAGE, MSG_NEW_GAME_RESERVED_TAG, reserved_tags[i]);
    return true;
}

static void add_roster(const struct new_game *new_game, struct random *random, int64_t now_ms,
                       struct buffer *out)
{
    enum colour first =
        random_below(random, COLOUR_COUNT) && !new_game->keeps_sides ? BLACK : WHITE;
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
    add_tag("White", new_game->players[first], out);
    add_tag("Black", new_game->players[colour_other(first)], out);
    add_tag("Result", SLICE("*"), out);
    buffer_free(&date);
}

static void add_start(const struct new_game *new_game, struct random *random, struct buffer *out)
{
    const struct game *game = new_game->terms.game;
    struct buffer fen = {0};

    if (game->tag_value)
        add_tag(kind_tag(game), slice_of(game->tag_value), out);
    if (new_game->fen)
        buffer_add_string(&fen, new_game->fen);
    else if (game->draw_start)
        game->draw_start(random, &fen);
    if (fen.len && kind_needs_setup_tag(game))
        add_tag("SetUp", SLICE("1"), out);
    if (fen.len)
        add_tag("FEN", buffer_slice(&fen), out);
    buffer_free(&fen);
}

static void add_deal(const struct new_game *new_game, const struct ruleset *rules,
                     struct random *random, struct buffer *out)
{
    const struct card_ops *cards = new_game->terms.game->ops->cards;
    struct buffer hands[COLOUR_COUNT] = {{0}};

    if (!cards)
        return;
    cards->deal(rules->deck, random, hands);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        add_tag(cards->hand_tags[player], buffer_slice(&hands[player]), out);
        out->failed |= hands[player].failed;
        buffer_free(&hands[player]);
    }
    if (new_game->records_seed)
        buffer_printf(out, "[" SEED_TAG " \"%lld\"]\n", (long long)new_game->seed);
}

static bool set_user_tag(struct live_game *live, const char *text, struct finding *why)
{
    struct slice name, value;
    struct buffer own_name = {0};
    struct record_append append;

    if (!split_tag(text, &name, &value, why))
        return false;
    buffer_add(&own_name, name);
    record_append_start(&append, live);
    edits_set_tag(&append.edits, buffer_string(&own_name), value);

    bool ok = record_append_finish(&append, true, why);

    buffer_free(&own_name);
    return ok;
}

/* A filter ignores a rule set for the games that it is not for. With one game, it is a mistake. */
static bool find_rules(const struct game_terms *terms, const struct game *game, struct slice tag,
                       struct ruleset *rules, struct finding *why)
{
    if (terms->rules && rules_request_ruleset(terms->rules, rules) && !ruleset_is_for(rules, game))
        return finding_set(why, FINDING_BAD_RULES, MSG_NEW_GAME_WRONG_RULES, rules->name,
                           rules->games, game->name);
    return ruleset_for(terms->rules, game, tag, rules, why);
}

static bool check_new_game(const struct new_game *new_game, struct finding *why)
{
    const struct slice *players = new_game->players;
    struct setup setup = {.fen = slice_of(new_game->fen)};
    struct position start;

    if (!text_is_utf8(players[WHITE]) || !text_is_utf8(players[BLACK]))
        return finding_set(why, FINDING_USAGE, MSG_NEW_GAME_NAME_NOT_UTF8);
    if (players[WHITE].len && slice_equal(players[WHITE], players[BLACK]))
        return finding_set(why, FINDING_USAGE, MSG_NEW_GAME_SAME_NAMES);
    return position_setup(&start, new_game->terms.game, &setup, why);
}

bool new_game_start(struct live_game *live, const struct new_game *new_game, int64_t now_ms,
                    struct finding *why)
{
    struct random random = {new_game->seed};
    struct buffer text = {0};
    struct ruleset rules;

    if (!check_new_game(new_game, why) ||
        !find_rules(&new_game->terms, new_game->terms.game, SLICE(""), &rules, why))
        return false;
    add_roster(new_game, &random, now_ms, &text);
    add_start(new_game, &random, &text);
    add_deal(new_game, &rules, &random, &text);
    buffer_add_string(&text, "\n*\n\n");

    bool ok = text.failed ? finding_out_of_memory(why)
                          : live_read(live, buffer_slice(&text), now_ms, why);

    buffer_free(&text);
    for (size_t i = 0; ok && i < new_game->tag_count; i++)
        ok = set_user_tag(live, new_game->tags[i], why);
    return ok && new_game_apply_terms(live, &new_game->terms, why);
}

/* Sets the Rules tag if `rules` are not those in force, and says whether it did. */
static bool change_rules(const struct live_game *live, const struct ruleset *rules,
                         struct edits *edits)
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

bool new_game_apply_terms(struct live_game *live, const struct game_terms *terms,
                          struct finding *why)
{
    const struct reading *reading = live_reading(live);
    const struct game *game = reading->game;
    struct record_append append;
    struct ruleset rules;

    if (!find_rules(terms, game, record_tag(reading->record, "Rules"), &rules, why))
        return false;
    record_append_start(&append, live);

    bool differs = change_rules(live, &rules, &append.edits);

    if (terms->control && !slice_is(live->adjudication.timing.controls[WHITE], terms->control)) {
        timing_write_control(slice_of(terms->control), &append.edits);
        differs = true;
    }
    if (game->tag_value && !record_tag(reading->record, kind_tag(game)).len)
        edits_set_tag(&append.edits, kind_tag(game), slice_of(game->tag_value));

    bool is_allowed = !differs || !(reading->line.count || live->is_over) ||
                      finding_set(why, FINDING_NOT_ALLOWED, MSG_LIVE_TERMS_DIFFER);

    return record_append_finish(&append, is_allowed, why);
}
