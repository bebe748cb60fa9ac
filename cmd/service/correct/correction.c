/* Reads and checks a correction. correction_edits.c applies it. */
#include "cmd/service/correct/correction.h"

#include <stdlib.h>

#include "cmd/service/event/aliases.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_CORRECTION_EXPECTED_TAG, "expected NAME=VALUE, such as 'Site=Riga'");
MESSAGE(MSG_CORRECTION_BAD_TAG_NAME,
        "the name of a tag is a letter, and then letters, digits and underscores");
MESSAGE(MSG_CORRECTION_TAG_TWICE, "the tag {name} is changed twice");
MESSAGE(MSG_CORRECTION_NOT_UTF8, "the text is not UTF-8");
MESSAGE(MSG_CORRECTION_EXPECTED_RESULT,
        "expected a result such as 1-0, 0-1, 1/2-1/2 or 0-0, or a forfeit such as +/-");
MESSAGE(MSG_CORRECTION_EXPECTED_GROUNDS, "expected the grounds of the ruling, in words");
MESSAGE(MSG_CORRECTION_EXPECTED_ALIAS, "expected SPELLING=NAME");
MESSAGE(MSG_CORRECTION_ALIAS_CIRCLE, "the aliases of '{spelling}' lead round in a circle");
MESSAGE(MSG_CORRECTION_RESULT_WITHOUT_RULING,
        "--result needs --ruling with the grounds; to correct a result that was mistyped, use "
        "--set-tag Result=RESULT");
MESSAGE(MSG_CORRECTION_TAG_OF_RULING, "--ruling writes the tag {name} itself");

/* A copy as a tag will hold it, on one line. NULL on failure. */
static char *copy_value(struct slice text, struct finding *why)
{
    if (!text_is_utf8(text)) {
        finding_set(why, FINDING_USAGE, MSG_CORRECTION_NOT_UTF8);
        return NULL;
    }

    char *copy = slice_copy(slice_trim(text));
    if (!copy)
        finding_out_of_memory(why);
    for (char *c = copy; c && *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    return copy;
}

const struct tag_change *correction_find_tag(const struct correction *c, const char *name)
{
    for (size_t i = 0; i < c->tag_count; i++)
        if (slice_is_caseless(slice_of(c->tags[i].name), name))
            return &c->tags[i];
    return NULL;
}

/* Adds a change that removes the tag, until it is given a value. NULL on failure. */
static struct tag_change *add_tag(struct correction *c, struct slice name, struct finding *why)
{
    name = slice_trim(name);
    if (!tag_name_is_valid(name) || name.len > MAX_TAG_NAME_BYTES) {
        finding_set(why, FINDING_USAGE, MSG_CORRECTION_BAD_TAG_NAME);
        return NULL;
    }

    char *copy = slice_copy(name);
    if (!copy || !ARRAY_RESERVE(c->tags, c->tag_capacity, c->tag_count + 1)) {
        finding_out_of_memory(why);
    } else if (correction_find_tag(c, copy)) {
        finding_set(why, FINDING_USAGE, MSG_CORRECTION_TAG_TWICE, name);
    } else {
        copy[0] = ascii_upper(copy[0]);
        c->tags[c->tag_count] = (struct tag_change){copy};
        return &c->tags[c->tag_count++];
    }
    free(copy);
    return NULL;
}

bool correction_set_tag(struct correction *c, struct slice text, struct finding *why)
{
    struct slice name;
    struct outcome outcome;

    if (!slice_split(&text, '=', &name) || !text.data)
        return finding_set(why, FINDING_USAGE, MSG_CORRECTION_EXPECTED_TAG);
    if (slice_is_caseless(slice_trim(name), "Result") &&
        (slice_trim(text).len == 0 || !result_parse(text, &outcome)))
        return finding_set(why, FINDING_USAGE, MSG_CORRECTION_EXPECTED_RESULT);

    struct tag_change *change = add_tag(c, name, why);
    if (change)
        change->value = copy_value(text, why);
    return change && change->value;
}

bool correction_remove_tag(struct correction *c, struct slice name, struct finding *why)
{
    return add_tag(c, name, why) != NULL;
}

bool correction_set_ruling(struct correction *c, struct slice text, struct finding *why)
{
    free(c->ruling);
    c->ruling = copy_value(text, why);
    return c->ruling && (slice_trim(slice_of(c->ruling)).len ||
                         finding_set(why, FINDING_USAGE, MSG_CORRECTION_EXPECTED_GROUNDS));
}

bool correction_set_result(struct correction *c, struct slice text, struct finding *why)
{
    return (result_parse_typed(text, true, &c->ruled) && c->ruled.result != RESULT_NONE) ||
           finding_set(why, FINDING_USAGE, MSG_CORRECTION_EXPECTED_RESULT);
}

static bool add_name(struct correction *c, const struct alias *alias, bool is_from_file,
                     struct finding *why)
{
    if (!ARRAY_RESERVE(c->names, c->name_capacity, c->name_count + 1))
        return finding_out_of_memory(why);

    struct name_change *change = &c->names[c->name_count++];
    *change = (struct name_change){copy_value(alias->spelling, why), copy_value(alias->name, why),
                                   is_from_file};
    return change->spelling && change->name;
}

bool correction_add_alias(struct correction *c, struct slice text, struct finding *why)
{
    struct alias alias;

    return aliases_parse(text, &alias)
               ? add_name(c, &alias, false, why)
               : finding_set(why, FINDING_USAGE, MSG_CORRECTION_EXPECTED_ALIAS);
}

static bool take_line_of_file(void *correction, const struct alias *alias, struct finding *why)
{
    return add_name(correction, alias, true, why);
}

static bool add_to_table(struct correction *c, bool is_from_file)
{
    for (size_t i = 0; i < c->name_count; i++)
        if (c->names[i].is_from_file == is_from_file &&
            !alias_table_add(c->aliases, slice_of(c->names[i].spelling), c->names[i].name))
            return false;
    return true;
}

/* Names in a circle would change again with every run. */
static bool make_alias_table(struct correction *c, struct finding *why)
{
    c->aliases = calloc(1, sizeof(*c->aliases));
    if (!c->aliases || !add_to_table(c, true) || !add_to_table(c, false))
        return finding_out_of_memory(why);
    alias_table_follow_all(c->aliases);
    for (size_t i = 0; i < c->name_count; i++) {
        struct slice name = slice_of(alias_table_find(c->aliases, slice_of(c->names[i].spelling)));
        const char *next = alias_table_find(c->aliases, name);

        if (next && !slice_is(name, next))
            return finding_set(why, FINDING_USAGE, MSG_CORRECTION_ALIAS_CIRCLE,
                               c->names[i].spelling);
    }
    return true;
}

static bool check_ruling(const struct correction *c, struct finding *why)
{
    static const char *const written[] = {"Result",       "RecordedResult", "Ruling",
                                          "Adjudication", "EarlierRulings", "Forfeit"};

    if (!c->ruling)
        return c->ruled.result == RESULT_NONE ||
               finding_set(why, FINDING_USAGE, MSG_CORRECTION_RESULT_WITHOUT_RULING);
    for (size_t i = 0; i < ARRAY_LEN(written); i++)
        if (correction_find_tag(c, written[i]))
            return finding_set(why, FINDING_USAGE, MSG_CORRECTION_TAG_OF_RULING, written[i]);
    return true;
}

bool correction_complete(struct correction *c, const char *alias_file,
                         const struct encoding *encoding, const struct sink *sink)
{
    struct finding why;

    return (check_ruling(c, &why) &&
            (!alias_file || aliases_read_file(alias_file, encoding, take_line_of_file, c, &why)) &&
            make_alias_table(c, &why)) ||
           sink_fail(sink, NULL, &why);
}

static bool sets_tag(const struct correction *c, const char *name)
{
    const struct tag_change *change = correction_find_tag(c, name);

    return change && change->value;
}

bool correction_is_for_one_game(const struct correction *c)
{
    return c->ruling || sets_tag(c, "Ruling") || sets_tag(c, "Result") || sets_tag(c, "White") ||
           sets_tag(c, "Black");
}

void correction_free(struct correction *c)
{
    for (size_t i = 0; i < c->tag_count; i++) {
        free(c->tags[i].name);
        free(c->tags[i].value);
    }
    for (size_t i = 0; i < c->name_count; i++) {
        free(c->names[i].spelling);
        free(c->names[i].name);
    }
    if (c->aliases)
        alias_table_free(c->aliases);
    free(c->aliases);
    free(c->tags);
    free(c->names);
    free(c->ruling);
}
