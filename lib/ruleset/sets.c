#include "lib/ruleset/sets.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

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

static const struct built_in sets[] = {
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

const struct built_in *built_in_at(size_t index)
{
    return index < ARRAY_LEN(sets) ? &sets[index] : NULL;
}

const struct built_in *built_in_named(struct slice name, struct finding *why)
{
    struct nearest nearest = {.word = name};

    for (size_t i = 0; i < ARRAY_LEN(sets); i++)
        if (slice_is_caseless(name, sets[i].name))
            return &sets[i];
    for (size_t i = 0; i < ARRAY_LEN(sets); i++)
        nearest_offer(&nearest, sets[i].name);
    legacy_finding_set(why, FINDING_BAD_RULES, "unknown rule set '%.*s'; ",
                       SLICE_ARG(text_clip(name, 60)));
    if (nearest.name) {
        legacy_finding_append(why, "did you mean '%s'?", nearest.name);
        return NULL;
    }
    for (size_t i = 0; i < ARRAY_LEN(sets); i++)
        legacy_finding_append(why, "%s %s", i ? "," : "the built-in sets are", sets[i].name);
    return NULL;
}

struct slice built_in_summary(const struct built_in *set)
{
    struct slice rest = slice_of(set->text);
    struct slice line;

    slice_split(&rest, '\n', &line);
    slice_skip(&line, "# ");
    return line;
}
