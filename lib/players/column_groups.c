#include "lib/players/column_groups.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

struct column_value {
    struct name_keys keys;
    int group;
};

static bool says_none(struct slice value)
{
    static const char *const words[] = {"none",       "n/a",        "no club",
                                        "unattached", "vereinslos", "нет"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++)
        if (player_field_keys_equal(value, slice_of(words[i])))
            return true;
    return name_letters(value) == 0 || name_is_unknown(value);
}

int *column_groups_find(const struct player *players, size_t count, struct slice heading)
{
    struct column_value *values = calloc(count + 1, sizeof(*values));
    int *groups = values ? calloc(count + 1, sizeof(*groups)) : NULL;
    size_t value_count = 0;

    for (size_t i = 0; groups && i < count; i++) {
        struct slice text = name_trim(player_column(&players[i], heading));
        struct column_value own = {name_keys(text), (int)i + 1};
        size_t at = 0;

        if (says_none(text))
            continue;
        while (at < value_count && !names_alike(&values[at].keys, &own.keys))
            at++;
        if (at == value_count)
            values[value_count++] = own;
        groups[i] = values[at].group;
    }
    free(values);
    return groups;
}
