#include "lib/ruleset/keys.h"

#include <assert.h>
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/points.h"
#include "lib/base/text.h"

MESSAGE(MSG_UNKNOWN_KEY, "unknown key '{name}'; 'arbiter rules --keys' lists them");
MESSAGE(MSG_UNKNOWN_KEY_NEAREST, "unknown key '{name}'; the nearest is '{nearest}'");
MESSAGE(MSG_BAD_KEY_VALUE, "bad value '{value}' for {key}: {reason}");
MESSAGE(MSG_EXPECTED_CHOICE, "expected one of {choices}");
MESSAGE(MSG_EXPECTED_COUNT, "expected a whole number up to a million, or 0 for off");
MESSAGE(MSG_EXPECTED_OCCURRENCES, "expected a whole number from 2, or 0 for off");
MESSAGE(MSG_EXPECTED_POINTS, "expected WIN,DRAW,LOSS with at most two decimals, such as 1,0.5,0");
MESSAGE(MSG_EXPECTED_GAME_NAMES, "expected names of games between commas, as --game spells them");
MESSAGE(MSG_EXPECTED_A_GAME, "expected the name of a game");
MESSAGE(MSG_EXPECTED_SHORT_CONTROL, "expected a time control of at most 127 bytes");
MESSAGE(MSG_EXPECTED_CONTROL, "expected a time control such as 90m+30s");
MESSAGE(MSG_GAME_SUGGESTED, "; did you mean '{nearest}'?");

enum {
    MAX_COUNT = 1000000
};

/* On failure `read` sets *fault, unless NULL, to what it expected. */
struct key_type {
    bool (*read)(const struct key *key, struct slice value, void *field, struct message *fault);
    void (*write)(const struct key *key, const void *field, struct buffer *out);
};

static bool expect(struct message *fault, const struct message_code *expected)
{
    message_set(fault, expected);
    return false;
}

static bool read_count(const struct key *key, struct slice value, void *field,
                       struct message *fault)
{
    int64_t count = 0;

    (void)key;
    if (!slice_is_caseless(value, "off") && !slice_to_int(value, 0, MAX_COUNT, &count))
        return expect(fault, MSG_EXPECTED_COUNT);
    *(int *)field = (int)count;
    return true;
}

static bool read_occurrences(const struct key *key, struct slice value, void *field,
                             struct message *fault)
{
    if (!read_count(key, value, field, NULL) || *(int *)field == 1)
        return expect(fault, MSG_EXPECTED_OCCURRENCES);
    return true;
}

static void write_count(const struct key *key, const void *field, struct buffer *out)
{
    (void)key;
    buffer_add_int(out, *(const int *)field);
}

/* A choice is kept in a bool or in an enum. */
static_assert(sizeof(enum loss_rule) == sizeof(unsigned), "choices are stored as unsigned");

static bool read_choice(const struct key *key, struct slice value, void *field,
                        struct message *fault)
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
    message_set(fault, MSG_EXPECTED_CHOICE, key->choices);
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

static bool read_points(const struct key *key, struct slice value, void *field,
                        struct message *fault)
{
    int64_t points[3];

    (void)key;
    if (points_parse_list(value, points, ARRAY_LEN(points)) != ARRAY_LEN(points))
        return expect(fault, MSG_EXPECTED_POINTS);
    *(struct ruleset_points *)field = (struct ruleset_points){points[0], points[1], points[2]};
    return true;
}

static void write_points(const struct key *key, const void *field, struct buffer *out)
{
    const struct ruleset_points *points = field;

    (void)key;
    buffer_add_decimal(out, points->win, POINTS_DECIMALS);
    buffer_add_char(out, ',');
    buffer_add_decimal(out, points->draw, POINTS_DECIMALS);
    buffer_add_char(out, ',');
    buffer_add_decimal(out, points->loss, POINTS_DECIMALS);
}

static bool expect_game(struct slice name, struct message *fault)
{
    struct nearest_word nearest = {.word = name};

    for (const struct game *const *game = games; *game; game++)
        nearest_offer(&nearest, (*game)->name);
    expect(fault, MSG_EXPECTED_GAME_NAMES);
    if (nearest.name)
        message_append(fault, MSG_GAME_SUGGESTED, nearest.name);
    return false;
}

/* The names are kept in one order, so that equal lists are equal bytes. */
static bool read_games(const struct key *key, struct slice value, void *field,
                       struct message *fault)
{
    char names[RULESET_TEXT_SIZE] = {0};
    size_t len = 0;
    struct slice name;

    (void)key;
    for (struct slice rest = value; slice_split(&rest, ',', &name);)
        if (!game_named(slice_trim(name)))
            return expect_game(slice_trim(name), fault);
    for (const struct game *const *game = games; *game; game++) {
        bool listed = false;

        for (struct slice rest = value; slice_split(&rest, ',', &name);)
            listed |= game_named(slice_trim(name)) == *game;
        if (listed)
            len += (size_t)snprintf(names + len, sizeof names - len, "%s%s", len ? "," : "",
                                    (*game)->name);
    }
    memcpy(field, names, sizeof names);
    return len > 0 || expect(fault, MSG_EXPECTED_A_GAME);
}

static bool read_control(const struct key *key, struct slice value, void *field,
                         struct message *fault)
{
    struct control control;
    struct finding refusal;

    (void)key;
    if (value.len >= RULESET_TEXT_SIZE)
        return expect(fault, MSG_EXPECTED_SHORT_CONTROL);
    for (size_t i = 0; i < value.len; i++) /* these would not survive in a tag or a file */
        if (strchr("=#\n\r", value.data[i]))
            return expect(fault, MSG_EXPECTED_CONTROL);
    if (value.len && !control_parse_sure(value, &control, &refusal)) {
        message_set(fault, &refusal.message);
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

/* The `deck` key is that of the one game that has such a key. */
static const struct card_ops *deck_owner(void)
{
    const struct game *const *game = games;

    while (!((*game)->rule_keys & RULE_KEYS_CARDS))
        game++;
    return (*game)->ops->cards;
}

static bool read_deck(const struct key *key, struct slice value, void *field, struct message *fault)
{
    (void)key;
    return deck_owner()->read_deck(value, field, fault);
}

static void write_deck(const struct key *key, const void *field, struct buffer *out)
{
    (void)key;
    deck_owner()->write_deck(field, out);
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

MESSAGE(MSG_KEY_GAMES, "The games that this set is made for. Other games keep their own default.");
MESSAGE(MSG_KEY_ARTICLES, "Whose articles the rulings cite.");
MESSAGE(MSG_KEY_POINTS, "For a win, a draw and a loss.");
MESSAGE(MSG_KEY_QUIET_PLIES,
        "A draw after this many half-moves in a row with no capture and no promotion; 0 is off.");
MESSAGE(MSG_KEY_DEAD_POSITION,
        "A draw when no legal series gives either side mate, when the material alone shows that,\n"
        "or with at most a minor piece each, or two knights against a bare king.");
MESSAGE(MSG_KEY_REPETITION_DRAW, "A draw when a position has stood this many times; 0 is off.");
MESSAGE(MSG_KEY_REPETITION_CLAIM,
        "A draw may be claimed when a position has stood this many times; 0 is off.");
MESSAGE(MSG_KEY_MOVE_DRAW,
        "A draw after this many half-moves with no capture and no pawn move; 0 is off.");
MESSAGE(MSG_KEY_MOVE_CLAIM, "A draw may be claimed after this many such half-moves; 0 is off.");
MESSAGE(MSG_KEY_COUNTED_DRAWS,
        "Whether repetition-draw and move-draw end a game by themselves, do so except at a day or\n"
        "more a move, or only settle a game that has no result.");
MESSAGE(MSG_KEY_DRAUGHTS_DRAWS,
        "A federation's limits on endgames. With repetition-claim, they settle a game that has no\n"
        "result, and overrule nothing.");
MESSAGE(
    MSG_KEY_FLAG_FALL,
    "A flag fall loses, unless the opponent cannot mate by any legal series, lacks the material\n"
    "to mate, has at most one minor piece, or has minor pieces that cannot force mate.");
MESSAGE(MSG_KEY_RESIGNATION, "The same for a resignation.");
MESSAGE(MSG_KEY_CONTROL,
        "The time control of a record that names none, such as 2m/move or 90m+30s.");
MESSAGE(MSG_KEY_FIRST_MOVE,
        "The first move is like any other, has its increment in advance, or is not timed.");
MESSAGE(MSG_KEY_CAP_INCREMENTS, "Whether a clock never shows more than it started with.");
MESSAGE(MSG_KEY_DAY_CONTROLS, "Whether 5+1, 10+1 and 15+1 mean days.");
MESSAGE(MSG_KEY_ZERO_IS_LATE, "Whether a move that takes exactly the time left is late.");
MESSAGE(MSG_KEY_SPEED_CLASSES, "Whose names a control gets, such as rapid and blitz.");
MESSAGE(MSG_KEY_KING_LANDING,
        "A capturing king must land where it can go on, if there is such a square, or on any.");
MESSAGE(MSG_KEY_RESULT_ORDER,
        "Whose score records put first: as is usual in the game (Black's in English draughts), or\n"
        "White's.");
MESSAGE(MSG_KEY_DECK,
        "The cards that are dealt. A record is never rejected for differing from them.");

const struct key ruleset_keys[] = {
    {"games", FIELD(games), &games_type, FOR_ALL_GAMES, MSG_KEY_GAMES},
    {"articles", FIELD(book), &choice_type, FOR_ALL_GAMES, MSG_KEY_ARTICLES,
     "house|fide|uscf|fmjd|wcdf"},
    {"points", FIELD(points), &points_type, FOR_ALL_GAMES, MSG_KEY_POINTS},
    {"quiet-plies", FIELD(quiet_plies), &count_type, FOR_ALL_GAMES, MSG_KEY_QUIET_PLIES},
    {"dead-position", FIELD(dead_position), &choice_type, RULE_KEYS_CHESS, MSG_KEY_DEAD_POSITION,
     "off|no-mate|no-material|minor-pieces"},
    {"repetition-draw", FIELD(repetition_draw), &occurrences_type, FOR_ALL_GAMES,
     MSG_KEY_REPETITION_DRAW},
    {"repetition-claim", FIELD(repetition_claim), &occurrences_type, FOR_ALL_GAMES,
     MSG_KEY_REPETITION_CLAIM},
    {"move-draw", FIELD(move_draw_plies), &count_type, RULE_KEYS_CHESS, MSG_KEY_MOVE_DRAW},
    {"move-claim", FIELD(move_claim_plies), &count_type, RULE_KEYS_CHESS, MSG_KEY_MOVE_CLAIM},
    {"counted-draws", FIELD(counted_draws), &choice_type, RULE_KEYS_CHESS, MSG_KEY_COUNTED_DRAWS,
     "automatic|if-live|declared"},
    {"draughts-draws", FIELD(draughts_draws), &choice_type, RULE_KEYS_DRAUGHTS,
     MSG_KEY_DRAUGHTS_DRAWS, "off|fmjd|wcdf|brazil"},
    {"flag-fall", FIELD(flag_fall), &choice_type, RULE_KEYS_CHESS, MSG_KEY_FLAG_FALL, LOSS_CHOICES},
    {"resignation", FIELD(resignation), &choice_type, RULE_KEYS_CHESS, MSG_KEY_RESIGNATION,
     LOSS_CHOICES},
    {"control", FIELD(control), &control_type, FOR_ALL_GAMES, MSG_KEY_CONTROL},
    {"first-move", FIELD(first_move), &choice_type, FOR_ALL_GAMES, MSG_KEY_FIRST_MOVE,
     "plain|advance|untimed"},
    {"cap-increments", FIELD(caps_increments), &choice_type, FOR_ALL_GAMES, MSG_KEY_CAP_INCREMENTS,
     "no|yes"},
    {"day-controls", FIELD(counts_days), &choice_type, FOR_ALL_GAMES, MSG_KEY_DAY_CONTROLS,
     "no|yes"},
    {"zero-is-late", FIELD(zero_is_late), &choice_type, FOR_ALL_GAMES, MSG_KEY_ZERO_IS_LATE,
     "no|yes"},
    {"speed-classes", FIELD(classes), &choice_type, FOR_ALL_GAMES, MSG_KEY_SPEED_CLASSES,
     "fide|uscf|lichess"},
    {"king-landing", FIELD(king_lands_anywhere), &choice_type, RULE_KEYS_DRAUGHTS,
     MSG_KEY_KING_LANDING, "continue|any"},
    {"result-order", FIELD(white_scores_first), &choice_type, RULE_KEYS_DRAUGHTS,
     MSG_KEY_RESULT_ORDER, "usual|white"},
    {"deck", FIELD(deck), &deck_type, RULE_KEYS_CARDS, MSG_KEY_DECK},
    {0},
};

static_assert(ARRAY_LEN(ruleset_keys) <= 32, "a set of keys is a uint32_t");

const struct key *key_named(struct slice name, struct finding *why)
{
    struct nearest_word nearest = {.word = name};

    for (const struct key *key = ruleset_keys; key->name; key++)
        if (slice_is(name, key->name))
            return key;
    nearest_offer(&nearest, "base");
    for (const struct key *key = ruleset_keys; key->name; key++)
        nearest_offer(&nearest, key->name);
    name = text_clip(name, 60);
    if (nearest.name)
        finding_set(why, FINDING_BAD_RULES, MSG_UNKNOWN_KEY_NEAREST, name, nearest.name);
    else
        finding_set(why, FINDING_BAD_RULES, MSG_UNKNOWN_KEY, name);
    return NULL;
}

bool key_read(const struct key *key, struct slice value, struct ruleset *rules, struct finding *why)
{
    struct message fault;

    return key->type->read(key, value, (char *)rules + key->offset, &fault) ||
           finding_set(why, FINDING_BAD_RULES, MSG_BAD_KEY_VALUE, text_clip(value, 60), key->name,
                       &fault);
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
