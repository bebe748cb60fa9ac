#include "lib/ruleset/sets.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_UNKNOWN_RULE_SET, "unknown rule set '{name}'; the built-in sets are {sets}");
MESSAGE(MSG_UNKNOWN_RULE_SET_NEAREST, "unknown rule set '{name}'; did you mean '{nearest}'?");

static const char fide[] = {
#include "lib/ruleset/sets/fide.rules.inc"
};
static const char uscf[] = {
#include "lib/ruleset/sets/uscf.rules.inc"
};
static const char lichess[] = {
#include "lib/ruleset/sets/lichess.rules.inc"
};
static const char chesscom[] = {
#include "lib/ruleset/sets/chesscom.rules.inc"
};
static const char chessandmail[] = {
#include "lib/ruleset/sets/chessandmail.rules.inc"
};
static const char shashki[] = {
#include "lib/ruleset/sets/shashki.rules.inc"
};
static const char fmjd[] = {
#include "lib/ruleset/sets/fmjd.rules.inc"
};
static const char wcdf[] = {
#include "lib/ruleset/sets/wcdf.rules.inc"
};
static const char cardchess[] = {
#include "lib/ruleset/sets/cardchess.rules.inc"
};

static const struct built_in_ruleset sets[] = {
    {"fide", fide},
    {"uscf", uscf},
    {"lichess", lichess},
    {"chesscom", chesscom},
    {"chessandmail", chessandmail},
    {"shashki", shashki},
    {"fmjd", fmjd},
    {"wcdf", wcdf},
    {"cardchess", cardchess},
};

const struct built_in_ruleset *built_in_at(size_t index)
{
    return index < ARRAY_LEN(sets) ? &sets[index] : NULL;
}

static void refuse_name(struct slice name, struct finding *why)
{
    struct nearest_word nearest = {.word = name};
    struct message names = {0};

    for (size_t i = 0; i < ARRAY_LEN(sets); i++) {
        nearest_offer(&nearest, sets[i].name);
        message_append_item(&names, LIST_COMMAS, i, ARRAY_LEN(sets), sets[i].name);
    }
    name = text_clip(name, 60);
    if (nearest.name)
        finding_set(why, FINDING_BAD_RULES, MSG_UNKNOWN_RULE_SET_NEAREST, name, nearest.name);
    else
        finding_set(why, FINDING_BAD_RULES, MSG_UNKNOWN_RULE_SET, name, &names);
}

const struct built_in_ruleset *built_in_named(struct slice name, struct finding *why)
{
    for (size_t i = 0; i < ARRAY_LEN(sets); i++)
        if (slice_is_caseless(name, sets[i].name))
            return &sets[i];
    if (why)
        refuse_name(name, why);
    return NULL;
}

struct slice built_in_summary(const struct built_in_ruleset *set)
{
    struct slice rest = slice_of(set->text);
    struct slice line;

    slice_split(&rest, '\n', &line);
    slice_skip(&line, "# ");
    return line;
}
