#include "cmd/service/select/criteria.h"

#include <stdlib.h>

#include "cmd/service/select/comparison.h"
#include "lib/base/array.h"
#include "lib/base/bits.h"

MESSAGE(MSG_CRITERIA_EXPECTED_TAG,
        "expected NAME=PATTERN or a comparison, such as 'White=^Tal' or 'WhiteElo>=2000'");
MESSAGE(MSG_CRITERIA_BAD_TAG_NAME, "\"{name}\" cannot be the name of a tag; {expected}");
MESSAGE(MSG_CRITERIA_BAD_LIMIT, "{tag} cannot be compared with \"{limit}\"; write a number such as "
                                "2000, or for a date 2024, 2024.06 or 2024.06.15");
MESSAGE(MSG_CRITERIA_TAG_NOT_MET, "no game has the tag {tag}");
MESSAGE(MSG_CRITERIA_IS_PATTERN,
        "no game is selected, and after {tag}= the text \"{text}\" is a pattern; a comparison is "
        "written like 'WhiteElo>=2000', and a range as two of them");
MESSAGE(MSG_CRITERIA_EXPECTED_RESULT,
        "expected 1-0, 0-1, 1/2-1/2, 0-0, 1/2-0, 0-1/2, * or a forfeit: +/-");
MESSAGE(MSG_CRITERIA_EXPECTED_KIND, "expected one of {kinds}");
MESSAGE(MSG_CRITERIA_MATCH_LIMIT,
        "the pattern \"{pattern}\" runs into the match limit of {limit} steps on the tag {tag}");

/* Either of its tags must match. */
enum {
    MAX_WATCHED_TESTS = 64
};

struct tag_test {
    struct slice names[2];
    struct slice source;
    struct pattern *pattern; /* NULL for a comparison */
    bool is_negated;         /* the pattern must not match */
    struct comparison comparison;
};

static bool add_test(struct criteria *c, struct tag_test test, struct finding *why)
{
    if (!ARRAY_RESERVE(c->tag_tests, c->tag_test_capacity, c->tag_test_count + 1))
        return finding_out_of_memory(why);
    c->tag_tests[c->tag_test_count++] = test;
    return true;
}

static bool add_pattern_test(struct criteria *c, struct tag_test test, struct finding *why)
{
    test.pattern = pattern_new(test.source, c->pattern_options, why);
    if (test.pattern && add_test(c, test, why))
        return true;
    pattern_free(test.pattern);
    return false;
}

static bool is_sign(char c)
{
    return c == '=' || c == '<' || c == '>' || c == '!';
}

/* Wider than the standard's rule, since records have names such as "Time-Control" and "Белые". */
static bool may_be_tag_name(struct slice name)
{
    for (size_t i = 0; i < name.len; i++) {
        char c = name.data[i];
        bool is_letter = ascii_is_letter(c) || (unsigned char)c >= 0x80;

        if (!is_letter && (i == 0 || (!ascii_is_digit(c) && !strchr("_-.:/#", c))))
            return false;
    }
    return !slice_find(name, "≥") && !slice_find(name, "≤") && !slice_find(name, "≠");
}

bool criteria_add_tag(struct criteria *criteria, struct slice text, struct finding *why)
{
    struct slice name = slice_trim(slice_run(&text, is_sign, false));
    struct tag_test test = {{name}};
    bool is_pattern = slice_skip(&text, "=");
    enum relation relation = RELATION_UNEQUAL;

    if (name.len == 0 || (!is_pattern && !relation_take(&text, &relation)))
        return finding_set(why, FINDING_USAGE, MSG_CRITERIA_EXPECTED_TAG);
    if (!may_be_tag_name(name))
        return finding_set(why, FINDING_USAGE, MSG_CRITERIA_BAD_TAG_NAME, name,
                           MSG_CRITERIA_EXPECTED_TAG);
    test.source = text;
    if (!is_pattern && comparison_parse(name, relation, text, &test.comparison))
        return add_test(criteria, test, why);
    if (relation != RELATION_UNEQUAL)
        return finding_set(why, FINDING_USAGE, MSG_CRITERIA_BAD_LIMIT, name, slice_trim(text));
    test.is_negated = !is_pattern;
    return add_pattern_test(criteria, test, why);
}

bool criteria_add_player(struct criteria *criteria, struct slice text, struct finding *why)
{
    return add_pattern_test(criteria, (struct tag_test){{SLICE("White"), SLICE("Black")}, text},
                            why);
}

static unsigned outcome_bit(struct outcome outcome)
{
    return 1U << (2 * outcome.result + outcome.forfeit);
}

bool criteria_add_result(struct criteria *criteria, struct slice text, struct finding *why)
{
    struct outcome outcome;

    if (text.len == 0 || !result_parse(text, &outcome))
        return finding_set(why, FINDING_USAGE, MSG_CRITERIA_EXPECTED_RESULT);
    criteria->results |= outcome_bit(outcome) | outcome_bit((struct outcome){outcome.result, true});
    return true;
}

static unsigned kind_bit(const struct game *game)
{
    for (unsigned i = 0; games[i]; i++)
        if (games[i] == game)
            return 1U << i;
    return 0;
}

bool criteria_add_kind(struct criteria *criteria, struct slice text, struct finding *why)
{
    const struct game *game = game_named(text);
    struct message kinds = {0};

    criteria->kinds |= kind_bit(game);
    if (game)
        return true;
    for (size_t i = 0; games[i]; i++)
        message_append_item(&kinds, LIST_COMMAS, i, SIZE_MAX, games[i]->name);
    return finding_set(why, FINDING_USAGE, MSG_CRITERIA_EXPECTED_KIND, &kinds);
}

bool criteria_add_position(struct criteria *criteria, struct slice text, struct finding *why)
{
    if (!ARRAY_RESERVE(criteria->positions, criteria->position_capacity,
                       criteria->position_count + 1))
        return finding_out_of_memory(why);
    return position_query_parse(text, &criteria->positions[criteria->position_count++], why);
}

bool criteria_are_empty(const struct criteria *c)
{
    return !c->tag_test_count && !c->position_count && !c->results && !c->kinds && !c->min_plies &&
           !c->too_many_plies && !c->only_sound;
}

static bool passes_simple_tests(const struct criteria *c, const struct reading *reading)
{
    size_t plies = reading->line.count;

    return (!c->results || c->results & outcome_bit(reading_outcome(reading))) &&
           (!c->kinds || c->kinds & kind_bit(reading->game)) && plies >= c->min_plies &&
           (!c->too_many_plies || plies < c->too_many_plies) && (!c->only_sound || reading->sound);
}

static enum pattern_match pass_test(const struct tag_test *test, const struct record *record,
                                    struct pattern_matcher *matcher, struct finding *why)
{
    enum pattern_match match = MATCH_NO;

    for (size_t i = 0; i < ARRAY_LEN(test->names) && test->names[i].len && match == MATCH_NO; i++) {
        const struct tag *tag = record_find_tag(record, test->names[i]);
        struct slice value = tag ? slice_trim(tag->value) : SLICE("");

        if (!test->pattern)
            return comparison_holds(&test->comparison, value) ? MATCH_YES : MATCH_NO;
        match = pattern_match(test->pattern, value, matcher);
        if (match == MATCH_GAVE_UP)
            finding_set(why, FINDING_LIMIT, MSG_CRITERIA_MATCH_LIMIT, test->source,
                        PATTERN_MATCH_LIMIT, test->names[i]);
    }
    if (test->is_negated && match != MATCH_GAVE_UP)
        return match == MATCH_YES ? MATCH_NO : MATCH_YES;
    return match;
}

enum pattern_match criteria_match(const struct criteria *criteria, const struct reading *reading,
                                  struct pattern_matcher *matcher, struct buffer *scratch,
                                  struct finding *why)
{
    enum pattern_match match = passes_simple_tests(criteria, reading) ? MATCH_YES : MATCH_NO;

    for (size_t i = 0; i < criteria->tag_test_count && match == MATCH_YES; i++)
        match = pass_test(&criteria->tag_tests[i], reading->record, matcher, why);
    if (match != MATCH_YES || criteria->position_count == 0)
        return match;
    for (size_t i = 0; i < criteria->position_count && reading->has_line; i++)
        if (position_query_is_reached(&criteria->positions[i], &reading->line, scratch))
            return MATCH_YES;
    return MATCH_NO;
}

uint64_t criteria_tags_of(const struct criteria *criteria, const struct record *record)
{
    uint64_t tags = 0;

    for (size_t i = 0; i < MIN(criteria->tag_test_count, (size_t)MAX_WATCHED_TESTS); i++)
        if (record_find_tag(record, criteria->tag_tests[i].names[0]))
            tags |= bit((int)i);
    return tags;
}

/* "WhiteElo=>2000", "Round==3" or "WhiteElo=2000-2200". */
static bool looks_like_comparison(const struct tag_test *test)
{
    struct slice rest = test->source;

    if (slice_run(&rest, is_sign, true).len == 0 &&
        !(slice_has_caseless(test->names[0], "Elo") && slice_run(&rest, ascii_is_digit, true).len &&
          (slice_skip(&rest, "-") || slice_skip(&rest, ".."))))
        return false;
    rest = slice_trim(rest);
    return rest.len && ascii_is_digit(*rest.data);
}

void criteria_note_slips(const struct criteria *criteria, uint64_t tags_met,
                         const struct sink *sink)
{
    for (size_t i = 0; i < MIN(criteria->tag_test_count, (size_t)MAX_WATCHED_TESTS); i++) {
        const struct tag_test *test = &criteria->tag_tests[i];
        bool is_of_players = test->names[1].len;

        if (is_of_players || test->is_negated)
            continue;
        if (!(tags_met & bit((int)i)))
            sink_report(sink, SEVERITY_NOTE, FINDING_MISSING_DATA, (struct place){0},
                        MSG_CRITERIA_TAG_NOT_MET, test->names[0]);
        else if (test->pattern && looks_like_comparison(test))
            sink_report(sink, SEVERITY_NOTE, FINDING_MISSING_DATA, (struct place){0},
                        MSG_CRITERIA_IS_PATTERN, test->names[0], test->source);
    }
}

void criteria_free(struct criteria *criteria)
{
    for (size_t i = 0; i < criteria->tag_test_count; i++)
        pattern_free(criteria->tag_tests[i].pattern);
    for (size_t i = 0; i < criteria->position_count; i++)
        position_query_free(&criteria->positions[i]);
    free(criteria->tag_tests);
    free(criteria->positions);
    *criteria = (struct criteria){0};
}
