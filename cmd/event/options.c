#include "cmd/event/options.h"

#define AT(member) offsetof(struct verb_options, member)

MESSAGE(MSG_HELP_EVENT_SECTION, "mean only this section");
MESSAGE(MSG_HELP_EVENT_BY, "new: make a folder, with a section for each value of the column");

const struct cli_option event_option_table[] = {
    {"section", "NAME", MSG_HELP_EVENT_SECTION, cli_string, AT(section)},
    {"by", "COLUMN", MSG_HELP_EVENT_BY, cli_string, AT(by)},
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
