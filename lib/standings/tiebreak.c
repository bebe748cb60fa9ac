#include "lib/standings/tiebreak.h"

#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_CUT = 9,
    MAX_MODIFIER_VALUE = 4000,
};

#define TEAMS .for_teams = true
#define TEAM_BERGER(totals, made) \
    .kind = TIEBREAK_SONNEBORN_BERGER, .score = (totals), .scored = (made), TEAMS
#define EXTENDED(count, ...)                                                                    \
    .kind = TIEBREAK_EXTENDED_ENCOUNTER, .follower_count = (count), .followers = {__VA_ARGS__}, \
    TEAMS

/* `modifiers` holds the letters that a code takes, and ':' if it takes :MP and :GP. */
static const struct tiebreak_definition {
    const char *code, *modifiers, *title;
    struct tiebreak settings;
} definitions[] = {
    {"PTS", ":", "points", {.kind = TIEBREAK_POINTS}},
    {"DE", ":P", "direct encounter", {.kind = TIEBREAK_ENCOUNTER}},
    {"WIN", ":", "wins, played or not", {.kind = TIEBREAK_WINS}},
    {"WON", ":", "games won", {.kind = TIEBREAK_GAMES_WON}},
    {"BPG", "", "games with Black", {.kind = TIEBREAK_BLACK_GAMES}},
    {"BWG", "", "games won with Black", {.kind = TIEBREAK_BLACK_WINS}},
    {"REP", "", "rounds elected to play", {.kind = TIEBREAK_ROUNDS_ELECTED}},
    {"GE", "", "rounds elected to play", {.kind = TIEBREAK_ROUNDS_ELECTED}},
    {"KO", "", "knockout rounds survived", {.kind = TIEBREAK_ROUNDS_SURVIVED}},
    {"STD", ":", "standard points", {.kind = TIEBREAK_STANDARD_POINTS}},
    {"PS", ":C", "progressive score", {.kind = TIEBREAK_PROGRESSIVE}},
    {"TPN", "R", "starting number", {.kind = TIEBREAK_STARTING_NUMBER}},
    {"BH", ":CMP", "Buchholz", {.kind = TIEBREAK_BUCHHOLZ}},
    {"FB", ":CMP", "Fore Buchholz", {.kind = TIEBREAK_BUCHHOLZ, .fore = true}},
    {"AOB", ":F", "opponents' mean Buchholz", {.kind = TIEBREAK_MEAN_BUCHHOLZ}},
    {"SB", ":CP", "Sonneborn-Berger", {.kind = TIEBREAK_SONNEBORN_BERGER}},
    {"KS", ":L", "Koya", {.kind = TIEBREAK_KOYA}},
    {"ARO", "CMU", "opponents' mean rating", {.kind = TIEBREAK_MEAN_RATING}},
    {"TPR", "U", "performance", {.kind = TIEBREAK_PERFORMANCE}},
    {"PTP", "U", "perfect performance", {.kind = TIEBREAK_PERFECT_PERFORMANCE}},
    {"APRO", "U", "opponents' mean performance", {.kind = TIEBREAK_MEAN_PERFORMANCE}},
    {"APPO",
     "U",
     "opponents' mean perfect performance",
     {.kind = TIEBREAK_MEAN_PERFECT_PERFORMANCE}},
    {"RTNG", "RU", "rating", {.kind = TIEBREAK_RATING}},
    {"LOTS", "", "drawing of lots", {.kind = TIEBREAK_LOTS}},

    {"MPTS", "", "match points", {.kind = TIEBREAK_POINTS, .score = SCORE_MATCH, TEAMS}},
    {"GPTS", "", "game points", {.kind = TIEBREAK_POINTS, .score = SCORE_GAME, TEAMS}},
    {"MPvGP", "", "the secondary score", {.kind = TIEBREAK_SECONDARY_POINTS, TEAMS}},
    {"EMMSB",
     "CP",
     "opponents' match points times match points made",
     {TEAM_BERGER(SCORE_MATCH, SCORE_MATCH)}},
    {"EMGSB",
     "CP",
     "opponents' match points times game points made",
     {TEAM_BERGER(SCORE_MATCH, SCORE_GAME)}},
    {"EGMSB",
     "CP",
     "opponents' game points times match points made",
     {TEAM_BERGER(SCORE_GAME, SCORE_MATCH)}},
    {"EGGSB",
     "CP",
     "opponents' game points times game points made",
     {TEAM_BERGER(SCORE_GAME, SCORE_GAME)}},
    {"EDE", "P", "extended direct encounter", {.kind = TIEBREAK_EXTENDED_ENCOUNTER, TEAMS}},
    {"EDET", "P", "direct encounter, then top boards", {EXTENDED(1, TIEBREAK_TOP_BOARDS)}},
    {"EDEB", "P", "direct encounter, then bottom boards", {EXTENDED(1, TIEBREAK_BOTTOM_BOARDS)}},
    {"EDEBT",
     "P",
     "direct encounter, board count, top boards",
     {EXTENDED(2, TIEBREAK_BOARD_COUNT, TIEBREAK_TOP_BOARDS)}},
    {"EDEBB",
     "P",
     "direct encounter, board count, bottom boards",
     {EXTENDED(2, TIEBREAK_BOARD_COUNT, TIEBREAK_BOTTOM_BOARDS)}},
    {"BC", "", "board count", {.kind = TIEBREAK_BOARD_COUNT, TEAMS}},
    {"TBR", "", "top board results", {.kind = TIEBREAK_TOP_BOARDS, TEAMS}},
    {"BBE", "", "bottom board elimination", {.kind = TIEBREAK_BOTTOM_BOARDS, TEAMS}},
    {"SSSC", "FKP", "scores and schedule strength", {.kind = TIEBREAK_SCHEDULE_STRENGTH, TEAMS}},

    {"SOL", ":CM", "Solkoff", {.kind = TIEBREAK_BUCHHOLZ, .plain = true}},
    {"FSOL", ":", "full truncated Solkoff", {.kind = TIEBREAK_FULL_SOLKOFF, .plain = true}},
    {"SOLP", ":", "Solkoff plus", {.kind = TIEBREAK_SOLKOFF_PLUS, .plain = true}},
    {"DSB", ":", "draughts Sonneborn-Berger", {.kind = TIEBREAK_DRAUGHTS_BERGER, .plain = true}},
    {"SHM", ":", "Shmulyan", {.kind = TIEBREAK_SHMULYAN, .plain = true}},
};

/* Names that people use in place of codes. */
static const struct {
    const char *name, *code;
} names[] = {
    {"points", "PTS"},
    {"buchholz", "BH"},
    {"sonneborn-berger", "SB"},
    {"berger", "SB"},
    {"koya", "KS"},
    {"progressive", "PS"},
    {"wins", "WIN"},
    {"solkoff", "SOL"},
    {"median-solkoff", "SOL/M1"},
    {"short-solkoff", "SOL/C1"},
    {"full-solkoff", "FSOL"},
    {"solkoff-plus", "SOLP"},
    {"shmulyan", "SHM"},
};

static const struct tiebreak_definition *find_definition(struct slice code, struct slice whole,
                                                         struct finding *why)
{
    struct nearest nearest = {.word = whole};

    for (size_t i = 0; i < ARRAY_LEN(definitions); i++) {
        if (slice_is_caseless(code, definitions[i].code))
            return &definitions[i];
        nearest_offer(&nearest, definitions[i].code);
    }
    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        nearest_offer(&nearest, names[i].name);
    legacy_finding_set(why, FINDING_BAD_TIEBREAK, "unknown tie-break '%.*s'", SLICE_ARG(whole));
    if (nearest.name)
        legacy_finding_append(why, "; did you mean %s?", nearest.name);
    return NULL;
}

/* Takes what follows a modifier's letter, up to the next modifier. */
static struct slice take_argument(struct slice *text, char letter)
{
    size_t len = letter == 'L' && (slice_starts(*text, "+") || slice_starts(*text, "-"));

    while (len < text->len && ascii_is_digit(text->data[len]))
        len++;

    struct slice argument = slice_take(*text, len);
    *text = slice_drop(*text, len);
    return argument;
}

static bool apply_modifier(struct tiebreak *t, char letter, struct slice argument)
{
    int64_t value = 0;
    bool numeric = slice_to_int(argument, -MAX_MODIFIER_VALUE, MAX_MODIFIER_VALUE, &value);

    switch (letter) {
    case 'C':
    case 'M':
        t->cut_low = (int)value;
        t->cut_high = letter == 'M' ? (int)value : 0;
        return value >= 1 && value <= MAX_CUT;
    case 'L':
        if (numeric && !ascii_is_digit(argument.data[0])) {
            t->koya_shift = (int)value;
            return true;
        }
        t->koya_percent = (int)value;
        return value >= 1 && value <= 100;
    case 'U':
        t->unrated_rating = (int)value;
        return value >= 1;
    case 'K':
        t->divisor = (int)value;
        return value >= 1;
    default:
        t->forfeits_played |= letter == 'P';
        t->fore |= letter == 'F';
        t->reversed |= letter == 'R';
        return argument.len == 0;
    }
}

static void extend_label(struct tiebreak *t, char separator, char letter, struct slice rest)
{
    size_t len = strlen(t->label);

    snprintf(t->label + len, sizeof(t->label) - len, "%c%c%.*s", separator, letter,
             SLICE_ARG(rest));
}

static bool read_modifier(struct tiebreak *t, const char *allowed, struct slice *text)
{
    if (slice_skip(text, ":")) {
        struct slice score = slice_run(text, ascii_is_letter, true);
        bool match = slice_is_caseless(score, "MP");

        t->score = t->scored = match ? SCORE_MATCH : SCORE_GAME;
        t->for_teams = true;
        extend_label(t, ':', match ? 'M' : 'G', SLICE("P"));
        return strchr(allowed, ':') && (match || slice_is_caseless(score, "GP"));
    }
    if (!(slice_skip(text, "/") || slice_skip(text, "-")) || text->len == 0)
        return false;

    char letter = ascii_upper(text->data[0]);
    *text = slice_drop(*text, 1);

    struct slice argument = take_argument(text, letter);
    extend_label(t, '/', letter, argument);
    return ascii_is_letter(letter) && strchr(allowed, letter) &&
           apply_modifier(t, letter, argument);
}

static bool refuse_modifier(const struct tiebreak_definition *definition, struct slice whole,
                            struct finding *why)
{
    static const struct {
        char letter;
        const char *example;
    } examples[] = {{'C', "/C1"}, {'M', "/M1"},    {'L', "/L+1"}, {'P', "/P"}, {'F', "/F"},
                    {'R', "/R"},  {'U', "/U1400"}, {'K', "/K4"},  {':', ":GP"}};

    legacy_finding_set(why, FINDING_BAD_TIEBREAK, "bad modifier in '%.*s': %s takes%s",
                       SLICE_ARG(whole), definition->code,
                       *definition->modifiers ? " such as" : " none");
    for (size_t i = 0; i < ARRAY_LEN(examples); i++) {
        if (strchr(definition->modifiers, examples[i].letter))
            legacy_finding_append(why, " %s", examples[i].example);
    }
    return false;
}

static bool parse_one(struct slice whole, struct tiebreak *out, struct finding *why)
{
    struct slice text = whole;

    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        if (slice_is_caseless(whole, names[i].name))
            text = slice_of(names[i].code);
    }

    const struct tiebreak_definition *definition =
        find_definition(slice_run(&text, ascii_is_letter, true), whole, why);
    if (!definition)
        return false;
    *out = definition->settings;
    out->title = definition->title;
    snprintf(out->label, sizeof(out->label), "%s", definition->code);
    while (text.len) {
        if (!read_modifier(out, definition->modifiers, &text))
            return refuse_modifier(definition, whole, why);
    }
    return true;
}

static bool append(struct tiebreak_list *list, struct slice code, struct finding *why)
{
    if (list->count == TIEBREAK_MAX_COUNT - 1)
        return legacy_finding_set(why, FINDING_BAD_TIEBREAK, "more than %d tie-breaks",
                                  list->count);
    return parse_one(code, &list->items[list->count++], why);
}

/* PTS says where the points stand; so do a team's two scores, if one of them heads the list. */
static bool places_points(const struct tiebreak_list *list)
{
    const struct tiebreak *head = list->items;

    for (const struct tiebreak *t = head; t < head + list->count; t++) {
        if (t->kind == TIEBREAK_POINTS &&
            (t->score == SCORE_PRIMARY ||
             (head->kind == TIEBREAK_POINTS && t->score != head->score)))
            return true;
    }
    return false;
}

bool tiebreak_list_parse(struct slice text, struct tiebreak_list *out, struct finding *why)
{
    struct slice part, code;

    out->count = 0;
    if (slice_is_caseless(slice_trim(text), "none"))
        text = (struct slice){0};
    while (slice_split(&text, ',', &part)) {
        while (slice_word(&part, &code)) {
            if (!append(out, code, why))
                return false;
        }
    }
    if (places_points(out))
        return true;
    memmove(out->items + 1, out->items, (size_t)out->count++ * sizeof(*out->items));
    return parse_one(SLICE("PTS"), out->items, why);
}

const char *tiebreak_usual_list(const struct crosstable *crosstable, bool draughts)
{
    if (crosstable->secondary)
        return crosstable->round_robin ? "MPvGP,EDE,EMMSB" : "MPvGP,EMGSB/C1,EDE";
    if (draughts)
        return crosstable->round_robin ? "WIN,DE,DSB" : "SOL,SOL/M1,DE";
    return crosstable->round_robin ? "DE,WIN,SB,KS" : "BH/C1,BH,SB";
}

bool tiebreak_reads_ratings(const struct tiebreak *tiebreak)
{
    return tiebreak->kind >= TIEBREAK_MEAN_RATING && tiebreak->kind <= TIEBREAK_RATING;
}

bool tiebreak_depends_on_edition(const struct tiebreak *tiebreak,
                                 const struct crosstable *crosstable)
{
    enum tiebreak_kind kind = tiebreak->kind;

    return !tiebreak->plain && !crosstable->round_robin && crosstable->rounds &&
           (kind == TIEBREAK_BUCHHOLZ || kind == TIEBREAK_MEAN_BUCHHOLZ ||
            kind == TIEBREAK_SONNEBORN_BERGER || kind == TIEBREAK_SCHEDULE_STRENGTH);
}

bool tiebreak_is_place(const struct tiebreak *tiebreak)
{
    enum tiebreak_kind kind = tiebreak->kind;

    return kind == TIEBREAK_ENCOUNTER || kind == TIEBREAK_EXTENDED_ENCOUNTER ||
           kind == TIEBREAK_TOP_BOARDS || kind == TIEBREAK_BOTTOM_BOARDS ||
           kind == TIEBREAK_FULL_SOLKOFF || kind == TIEBREAK_LOTS;
}

bool tiebreak_counts_encounter(const struct tiebreak *tiebreak, const struct crosstable *crosstable,
                               const struct round_result *result)
{
    if (result->opponent == NOBODY)
        return false;
    return round_result_is_played(result) ||
           (round_result_is_forfeit(result) &&
            (crosstable->round_robin || tiebreak->forfeits_played));
}

enum tiebreak_edition tiebreak_edition_on(struct date date)
{
    int month = date.year * 100 + date.month;

    if (date.year == 0 || month >= 202603 || month == 202600)
        return EDITION_2026;
    return month >= 202309 ? EDITION_2024 : EDITION_2009;
}

static const char *const edition_names[] = {"2026", "2024", "2009", "plain"};

bool tiebreak_edition_parse(struct slice name, enum tiebreak_edition *out)
{
    for (size_t i = 0; i < ARRAY_LEN(edition_names); i++) {
        if (slice_is_caseless(name, edition_names[i])) {
            *out = (enum tiebreak_edition)i;
            return true;
        }
    }
    return false;
}
