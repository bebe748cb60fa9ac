#include "cmd/cli/tool.h"

#include <stdlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_CLI_EXPECTED_NUMBER, "expected a whole number, 0 or more");

bool cli_flag(void *target, const char *value, struct finding *why)
{
    (void)value;
    (void)why;
    *(bool *)target = true;
    return true;
}

bool cli_string(void *target, const char *value, struct finding *why)
{
    (void)why;
    *(const char **)target = value;
    return true;
}

bool cli_number(void *target, const char *value, struct finding *why)
{
    return slice_to_int(slice_of(value), 0, INT64_MAX, target) ||
           finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_NUMBER);
}

bool cli_append(void *target, const char *value, struct finding *why)
{
    struct cli_list *list = target;

    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        return finding_out_of_memory(why);
    list->items[list->count++] = value;
    return true;
}

void cli_list_free(struct cli_list *list)
{
    free((void *)list->items);
    *list = (struct cli_list){0};
}

bool cli_has_choices(const struct cli_option *option)
{
    return option->value && strchr(option->value, '|') &&
           !strpbrk(option->value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

void cli_free_lists(const struct cli_option *table, void *own)
{
    for (const struct cli_option *option = table; option->name; option++)
        if (option->take == cli_append)
            cli_list_free((struct cli_list *)(void *)((char *)own + option->offset));
}
