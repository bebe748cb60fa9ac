#include "cmd/event/options.h"

#define AT(member) offsetof(struct verb_options, member)

MESSAGE(MSG_HELP_EVENT_SECTION, "mean only this section");
MESSAGE(MSG_HELP_EVENT_BY, "new: make a folder, with a section for each value of the column");
MESSAGE(MSG_HELP_EVENT_ALL, "checkin: everybody is there");
MESSAGE(MSG_HELP_EVENT_CLOSE, "checkin: close it, as with --rest unless --drop is given");
MESSAGE(MSG_HELP_EVENT_REST, "checkin: close it, and give the absent a zero-point bye");
MESSAGE(MSG_HELP_EVENT_DROP, "checkin: close it, and remove or withdraw the absent");
MESSAGE(MSG_HELP_EVENT_CANCEL, "bye, checkin: take it back");
MESSAGE(MSG_HELP_EVENT_LIST, "add: take the player, by name or id, from this rating list");
MESSAGE(MSG_HELP_EVENT_FROM, "add: the same as --list");
MESSAGE(MSG_HELP_EVENT_SPEED, "which ratings of a list count, if not those of the time control");

const struct cli_option event_option_table[] = {
    {"section", "NAME", MSG_HELP_EVENT_SECTION, cli_string, AT(section)},
    {"by", "COLUMN", MSG_HELP_EVENT_BY, cli_string, AT(by)},
    {"all", NULL, MSG_HELP_EVENT_ALL, cli_flag, AT(all)},
    {"close", NULL, MSG_HELP_EVENT_CLOSE, cli_flag, AT(close)},
    {"rest", NULL, MSG_HELP_EVENT_REST, cli_flag, AT(rest)},
    {"drop", NULL, MSG_HELP_EVENT_DROP, cli_flag, AT(drop)},
    {"cancel", NULL, MSG_HELP_EVENT_CANCEL, cli_flag, AT(cancel)},
    {"list", "FILE", MSG_HELP_EVENT_LIST, cli_append, AT(lists)},
    {"from", "FILE", MSG_HELP_EVENT_FROM, cli_append, AT(from)},
    {"speed", "standard|rapid|blitz", MSG_HELP_EVENT_SPEED, cli_string, AT(speed)},
    SETUP_OPTIONS,
    {"column", "HEADING=FIELD", MSG_HELP_COLUMN, cli_append, AT(setup.event.columns)},
    {0},
};

bool verb_options_have(const struct verb_options *own, const struct cli_option *option)
{
    const void *target = (const char *)own + option->offset;

    if (option->take == cli_flag)
        return *(const bool *)target;
    if (option->take == cli_number)
        return *(const int64_t *)target != NUMBER_NOT_GIVEN;
    if (option->take == cli_append)
        return ((const struct cli_list *)target)->count != 0;
    return *(const char *const *)target != NULL;
}
