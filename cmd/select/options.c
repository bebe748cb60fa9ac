#include "cmd/select/options.h"

#include "lib/base/array.h"

MESSAGE(MSG_SELECT_BAD_CRITERION, "bad value for --{option}: {reason}");

#define AT(member) offsetof(struct select_options, member)

MESSAGE(MSG_HELP_SELECT_TAG, "the tag matches, or compares: 'WhiteElo>=2000'");
MESSAGE(MSG_HELP_SELECT_PLAYER, "White or Black matches; if repeated, all do");
MESSAGE(MSG_HELP_SELECT_RESULT, "the game has this result; if repeated, any");
MESSAGE(MSG_HELP_SELECT_POSITION, "the main line reaches it; if repeated, any");
MESSAGE(MSG_HELP_SELECT_KIND, "the game is of this kind; if repeated, any");
MESSAGE(MSG_HELP_SELECT_MIN_PLIES, "the game has at least N half-moves");
MESSAGE(MSG_HELP_SELECT_MAX_PLIES, "the game has at most N half-moves");
MESSAGE(MSG_HELP_SELECT_SOUND, "the game is sound");
MESSAGE(MSG_HELP_SELECT_UNIQUE, "keep only the first record of each game");
MESSAGE(MSG_HELP_SELECT_INVERT, "keep the games that do not match");
MESSAGE(MSG_HELP_SELECT_IGNORE_CASE, "patterns match capitals and small letters alike");
MESSAGE(MSG_HELP_SELECT_FIXED_STRINGS, "patterns are plain text");

const struct cli_option select_option_table[] = {
    {"tag", "NAME=PATTERN", MSG_HELP_SELECT_TAG, cli_append, AT(tags)},
    {"player", "PATTERN", MSG_HELP_SELECT_PLAYER, cli_append, AT(players)},
    {"result", "RESULT", MSG_HELP_SELECT_RESULT, cli_append, AT(results)},
    {"position", "FEN", MSG_HELP_SELECT_POSITION, cli_append, AT(positions)},
    {"kind", "KIND", MSG_HELP_SELECT_KIND, cli_append, AT(kinds)},
    {"min-plies", "N", MSG_HELP_SELECT_MIN_PLIES, cli_number, AT(min_plies)},
    {"max-plies", "N", MSG_HELP_SELECT_MAX_PLIES, cli_number, AT(max_plies)},
    {"sound", NULL, MSG_HELP_SELECT_SOUND, cli_flag, AT(selection.criteria.only_sound)},
    {"unique", NULL, MSG_HELP_SELECT_UNIQUE, cli_flag, AT(selection.unique)},
    {"invert", NULL, MSG_HELP_SELECT_INVERT, cli_flag, AT(selection.inverts), 'v'},
    {"ignore-case", NULL, MSG_HELP_SELECT_IGNORE_CASE, cli_flag,
     AT(selection.criteria.pattern_options.caseless), 'i'},
    {"fixed-strings", NULL, MSG_HELP_SELECT_FIXED_STRINGS, cli_flag,
     AT(selection.criteria.pattern_options.literal), 'F'},
    {0},
};

bool select_options_check(struct select_options *own, struct run *run)
{
    const struct {
        const char *option;
        const struct cli_list *values;
        bool (*add)(struct criteria *criteria, struct slice text, struct finding *why);
    } lists[] = {
        {"tag", &own->tags, criteria_add_tag},
        {"player", &own->players, criteria_add_player},
        {"result", &own->results, criteria_add_result},
        {"kind", &own->kinds, criteria_add_kind},
        {"position", &own->positions, criteria_add_position},
    };
    struct criteria *criteria = &own->selection.criteria;
    struct finding why;

    for (size_t i = 0; i < ARRAY_LEN(lists); i++) {
        for (size_t j = 0; j < lists[i].values->count; j++) {
            if (lists[i].add(criteria, slice_of(lists[i].values->items[j]), &why))
                continue;
            sink_report(&run->sink, SEVERITY_FATAL, why.code, (struct place){0},
                        MSG_SELECT_BAD_CRITERION, lists[i].option, &why.message);
            return false;
        }
    }
    criteria->min_plies = (size_t)own->min_plies;
    criteria->too_many_plies = (size_t)own->max_plies + 1;
    return true;
}

void select_options_free(struct select_options *own)
{
    struct cli_list *lists[] = {&own->tags, &own->players, &own->results, &own->kinds,
                                &own->positions};

    for (size_t i = 0; i < ARRAY_LEN(lists); i++)
        cli_list_free(lists[i]);
    selection_free(&own->selection);
}
