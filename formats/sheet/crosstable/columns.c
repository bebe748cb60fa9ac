#include "formats/sheet/crosstable/columns.h"

#include "lib/base/array.h"
#include "lib/players/name.h"
#include "lib/standings/tiebreak.h"

enum {
    MAX_HEADING_BYTES = 40,
    MAX_RESULT_SPAN = 3, /* opponent, colour and result */
};

static const char round_words[] =
    "r|rd|rnd|round|runde|ronde|ronda|rda|rodada|rod|tour|turno|t|тур|т|раунд|runda|rond|kolo|"
    "tur|ford|forduló|kierros|γύρος";

/* For the columns of one round, as in "R1 opponent" or "Result 1". */
static const char part_words[] =
    "opp|opponent|vs|col|colour|color|res|result|score|game|gegner|farbe|erg|ergebnis|adversaire|"
    "couleur|résultat|rival|resultado|соперник|цвет|результат";

/* Beside the headings that a list of players may have. */
static const char *const role_words[CROSSTABLE_ROLES] = {
    [CROSSTABLE_NUMBER] = "tnr|stnr|seed",
    [CROSSTABLE_ROW] = "row",
    [CROSSTABLE_RANK] = "pl|position|м|puesto|clas|lugar",
    [CROSSTABLE_POINTS] = "pt|score|total|tot|pkte|очков|ptos|body",
};

static bool is_among(struct slice heading, const char *words)
{
    uint64_t key = name_keys(heading).of[NAME_LETTERS];
    struct slice rest = slice_of(words), word;

    while (heading.len && heading.len <= MAX_HEADING_BYTES && slice_split(&rest, '|', &word)) {
        if (name_keys(word).of[NAME_LETTERS] == key)
            return true;
    }
    return false;
}

enum numbering_style {
    BY_NUMBER,
    BY_ROUND,
    BY_LETTER,
};

struct result_heading {
    size_t number; /* 0 for the heading of anything else */
    enum numbering_style style;
};

static bool is_round_word(struct slice text)
{
    return is_among(text, round_words) || is_among(text, part_words);
}

/* Reads "3.Rd", "Round 3", "R3 result", "Round 3 (4 May)", a bare "3" or "C". */
static struct result_heading read_heading(struct slice heading)
{
    if (heading.len == 1 && heading.data[0] >= 'A' && heading.data[0] <= 'Z')
        return (struct result_heading){(size_t)(heading.data[0] - 'A' + 1), BY_LETTER};

    struct slice before = name_trim(slice_run(&heading, ascii_is_digit, false));
    struct slice digits = slice_run(&heading, ascii_is_digit, true);
    int64_t number;

    if (!slice_to_int(digits, 1, CROSSTABLE_MAX_WIDTH, &number))
        return (struct result_heading){0};
    if (!slice_skip(&heading, ".") && !slice_skip(&heading, "ª") && !slice_skip(&heading, "º"))
        slice_skip(&heading, "-й");
    heading = name_trim(heading);
    if (!before.len && !heading.len)
        return (struct result_heading){(size_t)number, BY_NUMBER};
    if (!is_round_word(before.len ? before : heading) ||
        (before.len && heading.len && !slice_starts(heading, "(") &&
         !is_among(heading, part_words)))
        return (struct result_heading){0};
    return (struct result_heading){(size_t)number, BY_ROUND};
}

/* How many columns belong to the result that starts at `column`. */
static size_t span_of(const struct crosstable_heading *headings, size_t count, size_t column,
                      size_t widest)
{
    struct result_heading own = read_heading(headings[column].text);
    size_t span = 1;

    for (; span < widest && column + span < CROSSTABLE_MAX_WIDTH; span++) {
        struct slice text = column + span < count ? headings[column + span].text : SLICE("");
        struct result_heading next = read_heading(text);

        if (text.len && (next.number != own.number || next.style != own.style ||
                         headings[column + span].is_chosen))
            break;
    }
    return span;
}

static void add_result(struct crosstable_columns *out, size_t index, size_t column, size_t span)
{
    out->results[index].first = column;
    out->results[index].count = span;
    out->result_count = MAX(out->result_count, index + 1);
    for (size_t i = 0; i < span; i++)
        out->roles[column + i] = CROSSTABLE_RESULT;
}

/* Letters must follow each other directly, for K and D may also head other things. */
static bool comes_next(const struct crosstable_heading *headings, size_t column,
                       struct result_heading last, const struct crosstable_columns *found)
{
    struct result_heading own = read_heading(headings[column].text);

    if (own.number <= last.number || headings[column].is_chosen ||
        (last.number && own.style != last.style))
        return false;
    if (own.style == BY_LETTER && last.number)
        return own.number == last.number + 1 && found->roles[column - 1] == CROSSTABLE_RESULT;
    return !headings[column].is_settled &&
           (last.number || own.number == 1 || own.style == BY_ROUND);
}

/* The user who sets the first column aside wants only the players. */
static void find_results(const struct crosstable_heading *headings, size_t count,
                         struct crosstable_columns *out)
{
    struct result_heading last = {0};

    for (size_t column = 0; column < count; column++) {
        struct result_heading own = read_heading(headings[column].text);

        if (!last.number && own.number == 1 && headings[column].is_chosen)
            return;
        if (!comes_next(headings, column, last, out))
            continue;
        if (own.number > last.number + 1 && !out->lacking_round)
            out->lacking_round = last.number + 1;
        add_result(out, out->result_count, column,
                   span_of(headings, count, column,
                           last.number ? out->results[0].count : MAX_RESULT_SPAN));
        out->are_rounds = own.style == BY_ROUND;
        last = own;
    }
}

static void find_opponents(const struct crosstable_heading *headings, size_t count,
                           struct crosstable_columns *out)
{
    for (size_t column = 0; column < count; column++) {
        size_t opponent = headings[column].opponent;

        if (opponent && !headings[column].is_chosen && out->results[opponent - 1].count == 0)
            add_result(out, opponent - 1, column, 1);
    }
}

static enum crosstable_role role_of(const struct crosstable_heading *heading)
{
    struct tiebreak_list list;

    if (slice_is(heading->text, "#"))
        return CROSSTABLE_ROW;
    if (heading->is_settled || heading->text.len == 0)
        return heading->role;
    for (enum crosstable_role role = 0; role < CROSSTABLE_ROLES; role++) {
        if (is_among(heading->text, role_words[role]))
            return role;
    }
    if (tiebreak_list_parse(heading->text, &list, NULL) && list.count == 2 &&
        !list.items[1].for_teams && list.items[1].kind != TIEBREAK_PUBLISHED_RANK)
        return CROSSTABLE_TIEBREAK;
    return CROSSTABLE_OTHER;
}

bool crosstable_columns_find(const struct crosstable_heading *headings, size_t count,
                             struct crosstable_columns *out)
{
    size_t *first = out->first;

    *out = (struct crosstable_columns){0};
    find_opponents(headings, count, out);
    if (out->result_count == 0)
        find_results(headings, count, out);
    for (enum crosstable_role role = 0; role < CROSSTABLE_ROLES; role++)
        first[role] = CROSSTABLE_NO_COLUMN;
    for (size_t column = 0; column < count; column++) {
        enum crosstable_role role =
            out->roles[column] ? CROSSTABLE_OTHER : role_of(&headings[column]);

        if (role == CROSSTABLE_TIEBREAK ? first[CROSSTABLE_POINTS] < column
                                        : role && first[role] == CROSSTABLE_NO_COLUMN) {
            first[role] = MIN(first[role], column);
            out->roles[column] = role;
        }
    }
    if (first[CROSSTABLE_POINTS] == CROSSTABLE_NO_COLUMN &&
        first[CROSSTABLE_FIRST_TIEBREAK] != CROSSTABLE_NO_COLUMN) {
        first[CROSSTABLE_POINTS] = first[CROSSTABLE_FIRST_TIEBREAK];
        out->roles[first[CROSSTABLE_POINTS]] = CROSSTABLE_POINTS;
    }
    return out->result_count >= (out->are_rounds ? 1U : 2U);
}
