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

/* The number of "3.Rd", "Round 3" or a bare "3"; 0 for any other heading. */
static size_t result_number(struct slice heading, bool *is_round)
{
    struct slice before = slice_run(&heading, ascii_is_digit, false);
    struct slice digits = slice_run(&heading, ascii_is_digit, true);
    int64_t number;

    if (!slice_to_int(digits, 1, CROSSTABLE_MAX_WIDTH, &number))
        return 0;
    if (!slice_skip(&heading, ".") && !slice_skip(&heading, "ª") && !slice_skip(&heading, "º"))
        slice_skip(&heading, "-й");
    *is_round = before.len || heading.len;
    if (*is_round && ((before.len && heading.len) ||
                      !is_among(name_trim(before.len ? before : heading), round_words)))
        return 0;
    return (size_t)number;
}

static void find_results(const struct crosstable_heading *headings, size_t count,
                         struct crosstable_columns *out)
{
    for (size_t column = 0; column < count; column++) {
        bool is_round = false;

        if (headings[column].is_settled ||
            result_number(headings[column].text, &is_round) != out->result_count + 1 ||
            (out->result_count && is_round != out->are_rounds))
            continue;

        size_t span = 1, widest = out->result_count ? out->results[0].count : MAX_RESULT_SPAN;
        while (span < widest && (column + span < count ? headings[column + span].text.len == 0
                                                       : column + span < CROSSTABLE_MAX_WIDTH))
            span++;
        out->are_rounds = is_round;
        out->results[out->result_count].first = column;
        out->results[out->result_count++].count = span;
        for (size_t i = 0; i < span; i++)
            out->roles[column + i] = CROSSTABLE_RESULT;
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
    find_results(headings, count, out);
    if (out->result_count < (out->are_rounds ? 1U : 2U))
        return false;
    for (enum crosstable_role role = 0; role < CROSSTABLE_ROLES; role++)
        first[role] = CROSSTABLE_NO_COLUMN;
    for (size_t column = 0; column < count; column++) {
        enum crosstable_role role = role_of(&headings[column]);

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
    return true;
}
