/* Games that give starting numbers and no names, as Swiss-Manager exports them. */
#include <stdlib.h>

#include "lib/players/roster.h"

MESSAGE(MSG_NUMBERS_WITHOUT_NAMES,
        "the games have starting numbers but no names; name the event, or its list of players, "
        "before this file");
MESSAGE(MSG_NUMBERS_BY_RATING,
        "the games name their players by starting number, and the list is numbered by rating; "
        "if its numbers are others, put them in a column 'starting number'");

/* 0 for a name that is no number. */
static int number_as_name(const struct spelling *spelling)
{
    int64_t number;

    return slice_to_int(slice_of(spelling->name), 1, INT32_MAX, &number) ? (int)number : 0;
}

static int bare_number(const struct spelling *spelling)
{
    int number = *spelling->id ? 0 : number_as_name(spelling);

    return spelling->number == 0 || spelling->number == number ? number : 0;
}

static void ask_for_list(const struct roster *r, const struct sink *sink)
{
    for (size_t i = 0; i < r->count; i++) {
        const struct spelling *spelling = &r->spellings[i];

        if (spelling->number && bare_number(spelling)) {
            sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA,
                        origin_place(spelling->origin), MSG_NUMBERS_WITHOUT_NAMES);
            return;
        }
    }
}

static int compare_with_listed(const void *number, const void *spelling)
{
    return *(const int *)number - ((const struct spelling *)spelling)->listed->number;
}

void roster_name_numbers(struct roster *r, const struct sink *sink)
{
    size_t first_listed = r->count;
    bool has_warned = false;

    for (; first_listed && r->spellings[first_listed - 1].listed; first_listed--) {
        /* On a list that has numbers for names, they are names. */
        if (number_as_name(&r->spellings[first_listed - 1]))
            return;
    }
    if (first_listed == r->count) {
        ask_for_list(r, sink);
        return;
    }
    for (struct spelling *s = r->spellings; s < r->spellings + first_listed; s++) {
        int number = bare_number(s);
        const struct spelling *entrant =
            number ? bsearch(&number, r->spellings + first_listed, r->count - first_listed,
                             sizeof(*s), compare_with_listed)
                   : NULL;

        if (!entrant)
            continue;
        s->numbered = entrant->listed;
        s->name = entrant->name;
        s->keys = entrant->keys;
        if (!entrant->listed->is_numbered && !has_warned) {
            sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, origin_place(s->origin),
                        MSG_NUMBERS_BY_RATING);
            has_warned = true;
        }
    }
}
