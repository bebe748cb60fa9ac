#include "lib/ruleset/keys.h"

#include <assert.h>
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_COUNT = 1000000,
    MAX_POINTS = 1000000,
    MAX_CARDS_OF_A_KIND = 30,
};

/* On failure `read` continues the message of *why with what it expects. */
struct key_type {
    bool (*read)(const struct key *key, struct slice value, void *field, struct finding *why);
    void (*write)(const struct key *key, const void *field, struct buffer *out);
};

static bool expect(struct finding *why, const char *what)
{
    legacy_finding_append(why, "expected %s", what);
    return false;
}

static bool read_count(const struct key *key, struct slice value, void *field, struct finding *why)
{
    int64_t count = 0;

    (void)key;
    if (!slice_is_caseless(value, "off") && !slice_to_int(value, 0, MAX_COUNT, &count))
        return expect(why, "a whole number up to a million, or 0 for off");
    *(int *)field = (int)count;
    return true;
}

static bool read_occurrences(const struct key *key, struct slice value, void *field,
                             struct finding *why)
{
    if (!read_count(key, value, field, NULL) || *(int *)field == 1)
        return expect(why, "a whole number from 2, or 0 for off");
    return true;
}

static void write_count(const struct key *key, const void *field, struct buffer *out)
{
    (void)key;
    buffer_add_int(out, *(const int *)field);
}

/* A choice is kept in a bool or in an enum. */
static_assert(sizeof(enum loss_rule) == sizeof(unsigned), "choices are stored as unsigned");

static bool read_choice(const struct key *key, struct slice value, void *field, struct finding *why)
{
    struct slice rest = slice_of(key->choices);
    struct slice choice;

    for (unsigned index = 0; slice_split(&rest, '|', &choice); index++) {
        if (!slice_equal(choice, value))
            continue;
        if (key->size == sizeof(bool))
            *(bool *)field = index;
        else
            memcpy(field, &index, sizeof index);
        return true;
    }
    legacy_finding_append(why, "expected one of %s", key->choices);
    return false;
}

static void write_choice(const struct key *key, const void *field, struct buffer *out)
{
    struct slice rest = slice_of(key->choices);
    struct slice choice = {0};
    unsigned index;

    if (key->size == sizeof(bool))
        index = *(const bool *)field;
    else
        memcpy(&index, field, sizeof index);
    for (unsigned i = 0; i <= index; i++)
        slice_split(&rest, '|', &choice);
    buffer_add(out, choice);
}

/* "3", "0.5", "1/2", "½" or "-1", in hundredths. */
static bool read_point(struct slice text, int64_t *out)
{
    int64_t sign = slice_skip(&text, "-") ? -1 : 1;
    int64_t whole = 0;
    int64_t fraction = 0;
    struct slice digits;

    if (slice_is(text, "1/2") || slice_is(text, "½"))
        text = SLICE("0.5");
    if (text.len == 0 || !slice_split(&text, '.', &digits) || (digits.len == 0 && text.len == 0))
        return false;
    if (digits.len &&
        !(ascii_is_digit(*digits.data) && slice_to_int(digits, 0, MAX_POINTS, &whole)))
        return false;
    if (text.len && !(text.len <= RULESET_POINT_DECIMALS && ascii_is_digit(*text.data) &&
                      slice_to_int(text, 0, 99, &fraction)))
        return false;
    *out = sign * (whole * 100 + fraction * (text.len == 1 ? 10 : 1));
    return true;
}

static bool read_points(const struct key *key, struct slice value, void *field, struct finding *why)
{
    int64_t points[3];
    struct slice part;
    bool ok = true;

    (void)key;
    for (size_t i = 0; ok && i < ARRAY_LEN(points); i++)
        ok = slice_split(&value, ',', &part) && read_point(slice_trim(part), &points[i]);
    if (!ok || slice_split(&value, ',', &part))
        return expect(why, "WIN,DRAW,LOSS with at most two decimals, such as 1,0.5,0");
    *(struct ruleset_points *)field = (struct ruleset_points){points[0], points[1], points[2]};
    return true;
}

static void write_points(const struct key *key, const void *field, struct buffer *out)
{
    const struct ruleset_points *points = field;

    (void)key;
    buffer_add_decimal(out, points->win, RULESET_POINT_DECIMALS);
    buffer_add_char(out, ',');
    buffer_add_decimal(out, points->draw, RULESET_POINT_DECIMALS);
    buffer_add_char(out, ',');
    buffer_add_decimal(out, points->loss, RULESET_POINT_DECIMALS);
}

static bool expect_game(struct slice name, struct finding *why)
{
    struct nearest nearest = {.word = name};

    for (const struct game *const *game = games; *game; game++)
        nearest_offer(&nearest, (*game)->name);
    expect(why, "names of games between commas, as --game spells them");
    if (nearest.name)
        legacy_finding_append(why, "; did you mean '%s'?", nearest.name);
    return false;
}

/* The names are kept in one order, so that equal lists are equal bytes. */
static bool read_games(const struct key *key, struct slice value, void *field, struct finding *why)
{
    char names[RULESET_TEXT_SIZE] = {0};
    size_t len = 0;
    struct slice name;

    (void)key;
    for (struct slice rest = value; slice_split(&rest, ',', &name);)
        if (!game_named(slice_trim(name)))
            return expect_game(slice_trim(name), why);
    for (const struct game *const *game = games; *game; game++) {
        bool listed = false;

        for (struct slice rest = value; slice_split(&rest, ',', &name);)
            listed |= game_named(slice_trim(name)) == *game;
        if (listed)
            len += (size_t)snprintf(names + len, sizeof names - len, "%s%s", len ? "," : "",
                                    (*game)->name);
    }
    memcpy(field, names, sizeof names);
    return len > 0 || expect(why, "the name of a game");
}

static bool read_control(const struct key *key, struct slice value, void *field,
                         struct finding *why)
{
    struct control control;
    struct finding refusal;

    (void)key;
    if (value.len >= RULESET_TEXT_SIZE)
        return expect(why, "a time control of at most 127 bytes");
    for (size_t i = 0; i < value.len; i++) /* these would not survive in a tag or a file */
        if (strchr("=#\n\r", value.data[i]))
            return expect(why, "a time control such as 90m+30s");
    if (value.len && !control_parse_sure(value, &control, &refusal)) {
        legacy_finding_append(why, "%s", LEGACY_TEXT(&refusal));
        return false;
    }
    memset(field, 0, RULESET_TEXT_SIZE);
    if (value.len)
        memcpy(field, value.data, value.len);
    return true;
}

static void write_text(const struct key *key, const void *field, struct buffer *out)
{
    (void)key;
    buffer_add_string(out, field);
}

static const char *const card_names[RULESET_CARD_KINDS] = {
    "1", "2", "3", "swap", "freeze", "resurrect", "scout",
};

/* "swap:3", or a bare count for the card at `index`. */
static bool read_card_count(struct slice text, size_t index, int *deck)
{
    struct slice name;
    int64_t count;

    if (slice_find(text, ":")) {
        slice_split(&text, ':', &name);
        for (index = 0; index < RULESET_CARD_KINDS; index++)
            if (slice_is(slice_trim(name), card_names[index]))
                break;
    }
    if (index >= RULESET_CARD_KINDS ||
        !slice_to_int(slice_trim(text), 0, MAX_CARDS_OF_A_KIND, &count))
        return false;
    deck[index] = (int)count;
    return true;
}

static bool read_deck(const struct key *key, struct slice value, void *field, struct finding *why)
{
    int deck[RULESET_CARD_KINDS] = {[CARD_RESURRECT] = 2, [CARD_SCOUT] = 2};
    int total = 0;
    struct slice part;

    (void)key;
    for (size_t i = 0; slice_split(&value, ',', &part); i++)
        if (!read_card_count(part, i, deck))
            return expect(why, "CARD:COUNT between commas, with counts up to 30, such as "
                               "1:10,2:6,3:2,swap:3,freeze:3,resurrect:2,scout:2");
    for (size_t i = 0; i < RULESET_CARD_KINDS; i++)
        total += deck[i];
    if (total != DECK_SIZE || deck[CARD_RESURRECT] != 2 || deck[CARD_SCOUT] != 2)
        return expect(why, "a deck of 28 cards, with resurrect and scout twice each");
    memcpy(field, deck, sizeof deck);
    return true;
}

static void write_deck(const struct key *key, const void *field, struct buffer *out)
{
    const int *deck = field;

    (void)key;
    for (size_t i = 0; i < RULESET_CARD_KINDS; i++)
        buffer_printf(out, "%s%s:%d", i ? "," : "", card_names[i], deck[i]);
}

static const struct key_type count_type = {read_count, write_count};
static const struct key_type occurrences_type = {read_occurrences, write_count};
static const struct key_type choice_type = {read_choice, write_choice};
static const struct key_type points_type = {read_points, write_points};
static const struct key_type games_type = {read_games, write_text};
static const struct key_type control_type = {read_control, write_text};
static const struct key_type deck_type = {read_deck, write_deck};

#define FIELD(name) offsetof(struct ruleset, name), sizeof(((struct ruleset *)0)->name)
#define LOSS_CHOICES "loses|unless-no-mate|unless-no-material|unless-lone-minor|unless-unforced"

const struct key ruleset_keys[] = {
    {"games", FIELD(games), &games_type, SCOPE_ALL,
     "The games that this set is made for. Other games keep their own default."},
    {"articles", FIELD(book), &choice_type, SCOPE_ALL, "Whose articles the rulings cite.",
     "house|fide|uscf|fmjd|wcdf"},
    {"points", FIELD(points), &points_type, SCOPE_ALL, "For a win, a draw and a loss."},
    {"quiet-plies", FIELD(quiet_plies), &count_type, SCOPE_ALL,
     "A draw after this many half-moves in a row with no capture and no promotion; 0 is off."},
    {"dead-position", FIELD(dead_position), &choice_type, SCOPE_CHESS,
     "A draw when no legal series gives either side mate, when the material alone shows that,\n"
     "or with at most a minor piece each, or two knights against a bare king.",
     "off|no-mate|no-material|minor-pieces"},
    {"repetition-draw", FIELD(repetition_draw), &occurrences_type, SCOPE_ALL,
     "A draw when a position has stood this many times; 0 is off."},
    {"repetition-claim", FIELD(repetition_claim), &occurrences_type, SCOPE_ALL,
     "A draw may be claimed when a position has stood this many times; 0 is off."},
    {"move-draw", FIELD(move_draw_plies), &count_type, SCOPE_CHESS,
     "A draw after this many half-moves with no capture and no pawn move; 0 is off."},
    {"move-claim", FIELD(move_claim_plies), &count_type, SCOPE_CHESS,
     "A draw may be claimed after this many such half-moves; 0 is off."},
    {"counted-draws", FIELD(counted_draws), &choice_type, SCOPE_CHESS,
     "Whether repetition-draw and move-draw end a game by themselves, do so except at a day or\n"
     "more a move, or only settle a game that has no result.",
     "automatic|if-live|declared"},
    {"draughts-draws", FIELD(draughts_draws), &choice_type, SCOPE_DRAUGHTS,
     "A federation's limits on endgames. With repetition-claim, they settle a game that has no\n"
     "result, and overrule nothing.",
     "off|fmjd|wcdf|brazil"},
    {"flag-fall", FIELD(flag_fall), &choice_type, SCOPE_CHESS,
     "A flag fall loses, unless the opponent cannot mate by any legal series, lacks the material\n"
     "to mate, has at most one minor piece, or has minor pieces that cannot force mate.",
     LOSS_CHOICES},
    {"resignation", FIELD(resignation), &choice_type, SCOPE_CHESS, "The same for a resignation.",
     LOSS_CHOICES},
    {"control", FIELD(control), &control_type, SCOPE_ALL,
     "The time control of a record that names none, such as 2m/move or 90m+30s."},
    {"first-move", FIELD(first_move), &choice_type, SCOPE_ALL,
     "The first move is like any other, has its increment in advance, or is not timed.",
     "plain|advance|untimed"},
    {"cap-increments", FIELD(caps_increments), &choice_type, SCOPE_ALL,
     "Whether a clock never shows more than it started with.", "no|yes"},
    {"day-controls", FIELD(counts_days), &choice_type, SCOPE_ALL,
     "Whether 5+1, 10+1 and 15+1 mean days.", "no|yes"},
    {"zero-is-late", FIELD(zero_is_late), &choice_type, SCOPE_ALL,
     "Whether a move that takes exactly the time left is late.", "no|yes"},
    {"speed-classes", FIELD(classes), &choice_type, SCOPE_ALL,
     "Whose names a control gets, such as rapid and blitz.", "fide|uscf|lichess"},
    {"king-landing", FIELD(king_lands_anywhere), &choice_type, SCOPE_DRAUGHTS,
     "A capturing king must land where it can go on, if there is such a square, or on any.",
     "continue|any"},
    {"result-order", FIELD(white_scores_first), &choice_type, SCOPE_DRAUGHTS,
     "Whose score records put first: as is usual in the game (Black's in English draughts), or\n"
     "White's.",
     "usual|white"},
    {"deck", FIELD(deck), &deck_type, SCOPE_CARDS,
     "The cards that are dealt. A record is never rejected for differing from them."},
    {0},
};

static_assert(ARRAY_LEN(ruleset_keys) <= 32, "a set of keys is a uint32_t");

const struct key *key_named(struct slice name, struct finding *why)
{
    struct nearest nearest = {.word = name};

    for (const struct key *key = ruleset_keys; key->name; key++)
        if (slice_is(name, key->name))
            return key;
    nearest_offer(&nearest, "base");
    for (const struct key *key = ruleset_keys; key->name; key++)
        nearest_offer(&nearest, key->name);
    legacy_finding_set(why, FINDING_BAD_RULES, "unknown key '%.*s'",
                       SLICE_ARG(text_clip(name, 60)));
    if (nearest.name)
        legacy_finding_append(why, "; the nearest is '%s'", nearest.name);
    else
        legacy_finding_append(why, "; 'arbiter rules --keys' lists them");
    return NULL;
}

bool key_read(const struct key *key, struct slice value, struct ruleset *rules, struct finding *why)
{
    legacy_finding_set(why, FINDING_BAD_RULES,
                       "bad value '%.*s' for %s: ", SLICE_ARG(text_clip(value, 60)), key->name);
    return key->type->read(key, value, (char *)rules + key->offset, why);
}

void key_write(const struct key *key, const struct ruleset *rules, struct buffer *out)
{
    key->type->write(key, (const char *)rules + key->offset, out);
}

bool key_differs(const struct key *key, const struct ruleset *a, const struct ruleset *b)
{
    return memcmp((const char *)a + key->offset, (const char *)b + key->offset, key->size) != 0;
}

void key_copy(const struct key *key, const struct ruleset *from, struct ruleset *to)
{
    memcpy((char *)to + key->offset, (const char *)from + key->offset, key->size);
}
