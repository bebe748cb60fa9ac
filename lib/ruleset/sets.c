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

MESSAGE(MSG_SET_FIDE, "The FIDE Laws of Chess of 2023");
MESSAGE(MSG_SET_USCF, "The rules of US Chess");
MESSAGE(MSG_SET_LICHESS, "Chess as Lichess referees it");
MESSAGE(MSG_SET_CHESSCOM, "Chess as chess.com referees it");
MESSAGE(MSG_SET_CHESSANDMAIL, "The FIDE Laws with capped clocks, counted in days");
MESSAGE(MSG_SET_SHASHKI, "Russian draughts: two minutes a move, the 80-half-move draw");
MESSAGE(MSG_SET_FMJD, "The draws of the World Draughts Federation");
MESSAGE(MSG_SET_WCDF, "The draws of the World Checkers and Draughts Federation");
MESSAGE(MSG_SET_CARDCHESS, "Card chess: only stalemate draws");

static const struct built_in_ruleset sets[] = {
    {"fide", fide, MSG_SET_FIDE},
    {"uscf", uscf, MSG_SET_USCF},
    {"lichess", lichess, MSG_SET_LICHESS},
    {"chesscom", chesscom, MSG_SET_CHESSCOM},
    {"chessandmail", chessandmail, MSG_SET_CHESSANDMAIL},
    {"shashki", shashki, MSG_SET_SHASHKI},
    {"fmjd", fmjd, MSG_SET_FMJD},
    {"wcdf", wcdf, MSG_SET_WCDF},
    {"cardchess", cardchess, MSG_SET_CARDCHESS},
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
