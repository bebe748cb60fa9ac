/* The table of tie-break codes, and the reader of lists of them. */
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/standings/tiebreak.h"

MESSAGE(MSG_TIEBREAK_UNKNOWN, "unknown tie-break '{text}'");
MESSAGE(MSG_TIEBREAK_SUGGESTION, "; did you mean {code}?");
MESSAGE(MSG_TIEBREAK_TOO_MANY, "more than {most} tie-breaks");
MESSAGE(MSG_TIEBREAK_BAD_MODIFIER, "bad modifier in '{text}': {code} takes such as {examples}");
MESSAGE(MSG_TIEBREAK_TAKES_NO_MODIFIER, "bad modifier in '{text}': {code} takes none");

/* The tie-breaks in words. */
MESSAGE(MSG_TIEBREAK_PTS, "points");
MESSAGE(MSG_TIEBREAK_DE, "direct encounter");
MESSAGE(MSG_TIEBREAK_WIN, "wins, played or not");
MESSAGE(MSG_TIEBREAK_WON, "games won");
MESSAGE(MSG_TIEBREAK_BPG, "games with Black");
MESSAGE(MSG_TIEBREAK_BWG, "games won with Black");
MESSAGE(MSG_TIEBREAK_REP, "rounds elected to play");
MESSAGE(MSG_TIEBREAK_KO, "knockout rounds survived");
MESSAGE(MSG_TIEBREAK_STD, "standard points");
MESSAGE(MSG_TIEBREAK_PS, "progressive score");
MESSAGE(MSG_TIEBREAK_TPN, "starting number");
MESSAGE(MSG_TIEBREAK_PUB, "rank in the published table");
MESSAGE(MSG_TIEBREAK_BH, "Buchholz");
MESSAGE(MSG_TIEBREAK_FB, "Fore Buchholz");
MESSAGE(MSG_TIEBREAK_AOB, "opponents' mean Buchholz");
MESSAGE(MSG_TIEBREAK_SB, "Sonneborn-Berger");
MESSAGE(MSG_TIEBREAK_KS, "Koya");
MESSAGE(MSG_TIEBREAK_ARO, "opponents' mean rating");
MESSAGE(MSG_TIEBREAK_TPR, "performance");
MESSAGE(MSG_TIEBREAK_PTP, "perfect performance");
MESSAGE(MSG_TIEBREAK_APRO, "opponents' mean performance");
MESSAGE(MSG_TIEBREAK_APPO, "opponents' mean perfect performance");
MESSAGE(MSG_TIEBREAK_RTNG, "rating");
MESSAGE(MSG_TIEBREAK_LOTS, "drawing of lots");
MESSAGE(MSG_TIEBREAK_MPTS, "match points");
MESSAGE(MSG_TIEBREAK_GPTS, "game points");
MESSAGE(MSG_TIEBREAK_MPVGP, "the secondary score");
MESSAGE(MSG_TIEBREAK_EMMSB, "opponents' match points times match points made");
MESSAGE(MSG_TIEBREAK_EMGSB, "opponents' match points times game points made");
MESSAGE(MSG_TIEBREAK_EGMSB, "opponents' game points times match points made");
MESSAGE(MSG_TIEBREAK_EGGSB, "opponents' game points times game points made");
MESSAGE(MSG_TIEBREAK_EDE, "extended direct encounter");
MESSAGE(MSG_TIEBREAK_EDET, "direct encounter, then top boards");
MESSAGE(MSG_TIEBREAK_EDEB, "direct encounter, then bottom boards");
MESSAGE(MSG_TIEBREAK_EDEBT, "direct encounter, board count, top boards");
MESSAGE(MSG_TIEBREAK_EDEBB, "direct encounter, board count, bottom boards");
MESSAGE(MSG_TIEBREAK_BC, "board count");
MESSAGE(MSG_TIEBREAK_TBR, "top board results");
MESSAGE(MSG_TIEBREAK_BBE, "bottom board elimination");
MESSAGE(MSG_TIEBREAK_SSSC, "scores and schedule strength");
MESSAGE(MSG_TIEBREAK_SOL, "Solkoff");
MESSAGE(MSG_TIEBREAK_FSOL, "full truncated Solkoff");
MESSAGE(MSG_TIEBREAK_SOLP, "Solkoff plus");
MESSAGE(MSG_TIEBREAK_DSB, "draughts Sonneborn-Berger");
MESSAGE(MSG_TIEBREAK_SHM, "Shmulyan");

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
    const char *code, *modifiers;
    const struct message_code *title;
    struct tiebreak settings;
} definitions[] = {
    {"PTS", ":", MSG_TIEBREAK_PTS, {.kind = TIEBREAK_POINTS}},
    {"DE", ":P", MSG_TIEBREAK_DE, {.kind = TIEBREAK_ENCOUNTER}},
    {"WIN", ":", MSG_TIEBREAK_WIN, {.kind = TIEBREAK_WINS}},
    {"WON", ":", MSG_TIEBREAK_WON, {.kind = TIEBREAK_GAMES_WON}},
    {"BPG", "", MSG_TIEBREAK_BPG, {.kind = TIEBREAK_BLACK_GAMES}},
    {"BWG", "", MSG_TIEBREAK_BWG, {.kind = TIEBREAK_BLACK_WINS}},
    {"REP", "", MSG_TIEBREAK_REP, {.kind = TIEBREAK_ROUNDS_ELECTED}},
    {"GE", "", MSG_TIEBREAK_REP, {.kind = TIEBREAK_ROUNDS_ELECTED}},
    {"KO", "", MSG_TIEBREAK_KO, {.kind = TIEBREAK_ROUNDS_SURVIVED}},
    {"STD", ":", MSG_TIEBREAK_STD, {.kind = TIEBREAK_STANDARD_POINTS}},
    {"PS", ":C", MSG_TIEBREAK_PS, {.kind = TIEBREAK_PROGRESSIVE}},
    {"TPN", "R", MSG_TIEBREAK_TPN, {.kind = TIEBREAK_STARTING_NUMBER}},
    {"PUB", "", MSG_TIEBREAK_PUB, {.kind = TIEBREAK_PUBLISHED_RANK}},
    {"BH", ":CMP", MSG_TIEBREAK_BH, {.kind = TIEBREAK_BUCHHOLZ}},
    {"FB", ":CMP", MSG_TIEBREAK_FB, {.kind = TIEBREAK_BUCHHOLZ, .fore = true}},
    {"AOB", ":F", MSG_TIEBREAK_AOB, {.kind = TIEBREAK_MEAN_BUCHHOLZ}},
    {"SB", ":CP", MSG_TIEBREAK_SB, {.kind = TIEBREAK_SONNEBORN_BERGER}},
    {"KS", ":L", MSG_TIEBREAK_KS, {.kind = TIEBREAK_KOYA}},
    {"ARO", "CMU", MSG_TIEBREAK_ARO, {.kind = TIEBREAK_MEAN_RATING}},
    {"TPR", "U", MSG_TIEBREAK_TPR, {.kind = TIEBREAK_PERFORMANCE}},
    {"PTP", "U", MSG_TIEBREAK_PTP, {.kind = TIEBREAK_PERFECT_PERFORMANCE}},
    {"APRO", "U", MSG_TIEBREAK_APRO, {.kind = TIEBREAK_MEAN_PERFORMANCE}},
    {"APPO", "U", MSG_TIEBREAK_APPO, {.kind = TIEBREAK_MEAN_PERFECT_PERFORMANCE}},
    {"RTNG", "RU", MSG_TIEBREAK_RTNG, {.kind = TIEBREAK_RATING}},
    {"LOTS", "", MSG_TIEBREAK_LOTS, {.kind = TIEBREAK_LOTS}},

    {"MPTS", "", MSG_TIEBREAK_MPTS, {.kind = TIEBREAK_POINTS, .score = SCORE_MATCH, TEAMS}},
    {"GPTS", "", MSG_TIEBREAK_GPTS, {.kind = TIEBREAK_POINTS, .score = SCORE_GAME, TEAMS}},
    {"MPvGP", "", MSG_TIEBREAK_MPVGP, {.kind = TIEBREAK_SECONDARY_POINTS, TEAMS}},
    {"EMMSB", "CP", MSG_TIEBREAK_EMMSB, {TEAM_BERGER(SCORE_MATCH, SCORE_MATCH)}},
    {"EMGSB", "CP", MSG_TIEBREAK_EMGSB, {TEAM_BERGER(SCORE_MATCH, SCORE_GAME)}},
    {"EGMSB", "CP", MSG_TIEBREAK_EGMSB, {TEAM_BERGER(SCORE_GAME, SCORE_MATCH)}},
    {"EGGSB", "CP", MSG_TIEBREAK_EGGSB, {TEAM_BERGER(SCORE_GAME, SCORE_GAME)}},
    {"EDE", "P", MSG_TIEBREAK_EDE, {.kind = TIEBREAK_EXTENDED_ENCOUNTER, TEAMS}},
    {"EDET", "P", MSG_TIEBREAK_EDET, {EXTENDED(1, TIEBREAK_TOP_BOARDS)}},
    {"EDEB", "P", MSG_TIEBREAK_EDEB, {EXTENDED(1, TIEBREAK_BOTTOM_BOARDS)}},
    {"EDEBT", "P", MSG_TIEBREAK_EDEBT, {EXTENDED(2, TIEBREAK_BOARD_COUNT, TIEBREAK_TOP_BOARDS)}},
    {"EDEBB", "P", MSG_TIEBREAK_EDEBB, {EXTENDED(2, TIEBREAK_BOARD_COUNT, TIEBREAK_BOTTOM_BOARDS)}},
    {"BC", "", MSG_TIEBREAK_BC, {.kind = TIEBREAK_BOARD_COUNT, TEAMS}},
    {"TBR", "", MSG_TIEBREAK_TBR, {.kind = TIEBREAK_TOP_BOARDS, TEAMS}},
    {"BBE", "", MSG_TIEBREAK_BBE, {.kind = TIEBREAK_BOTTOM_BOARDS, TEAMS}},
    {"SSSC", "FKP", MSG_TIEBREAK_SSSC, {.kind = TIEBREAK_SCHEDULE_STRENGTH, TEAMS}},

    {"SOL", ":CM", MSG_TIEBREAK_SOL, {.kind = TIEBREAK_BUCHHOLZ, .plain = true}},
    {"FSOL", ":", MSG_TIEBREAK_FSOL, {.kind = TIEBREAK_FULL_SOLKOFF, .plain = true}},
    {"SOLP", ":", MSG_TIEBREAK_SOLP, {.kind = TIEBREAK_SOLKOFF_PLUS, .plain = true}},
    {"DSB", ":", MSG_TIEBREAK_DSB, {.kind = TIEBREAK_DRAUGHTS_BERGER, .plain = true}},
    {"SHM", ":", MSG_TIEBREAK_SHM, {.kind = TIEBREAK_SHMULYAN, .plain = true}},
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
    struct nearest_word nearest = {.word = whole};

    for (size_t i = 0; i < ARRAY_LEN(definitions); i++) {
        if (slice_is_caseless(code, definitions[i].code))
            return &definitions[i];
        nearest_offer(&nearest, definitions[i].code);
    }
    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        nearest_offer(&nearest, names[i].name);
    finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_UNKNOWN, whole);
    if (nearest.name)
        finding_append(why, MSG_TIEBREAK_SUGGESTION, nearest.name);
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
    struct buffer allowed = {0};

    for (size_t i = 0; i < ARRAY_LEN(examples); i++) {
        if (strchr(definition->modifiers, examples[i].letter))
            buffer_printf(&allowed, "%s%s", allowed.len ? " " : "", examples[i].example);
    }
    if (*definition->modifiers)
        finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_BAD_MODIFIER, whole, definition->code,
                    &allowed);
    else
        finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_TAKES_NO_MODIFIER, whole,
                    definition->code);
    buffer_free(&allowed);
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
        return finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_TOO_MANY, list->count);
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
