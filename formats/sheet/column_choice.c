#include "formats/sheet/column_choice.h"

#include "formats/sheet/header.h"
#include "lib/base/text.h"

MESSAGE(MSG_COLUMN_EXPECTED_PAIR, "expected HEADING=FIELD, such as Grade=rating");
MESSAGE(MSG_COLUMN_NEAR_FIELD, "there is no field '{field}'; did you mean '{near}'?");
MESSAGE(MSG_COLUMN_UNKNOWN_FIELD,
        "there is no field '{field}'; the usual ones are name, rating, national-rating, id, title, "
        "federation, sex, born, club, number, white, black, result, round, board and ignore");
MESSAGE(MSG_COLUMN_NOT_FOUND,
        "--column {column}={field}: no sheet that takes this field has a column '{column}'");

enum {
    LETTERS = 26
};

static const char *const fields[ROLE_COUNT + 1] = {
#define COLUMN(role, field, headings) [ROLE_##role] = (field),
#include "formats/sheet/game_columns.def"
#include "formats/sheet/list_columns.def"
#undef COLUMN
    [ROLE_NONE] = "ignore",
};

/* Takes 3, or C as a spreadsheet calls it. */
static size_t position_of(struct slice text)
{
    int64_t position = 0;

    if (slice_to_int(text, 1, SHEET_MAX_COLUMNS, &position))
        return (size_t)position;
    for (size_t i = 0; i < text.len; i++) {
        if (text.len > 2 || !ascii_is_letter(text.data[i]))
            return 0;
        position = position * LETTERS + ascii_lower(text.data[i]) - 'a' + 1;
    }
    return position <= SHEET_MAX_COLUMNS ? (size_t)position : 0;
}

static bool find_role(struct slice field, int *out, struct finding *why)
{
    struct nearest_word nearest = {.word = field};

    for (int role = 0; role <= ROLE_NONE; role++) {
        if (!fields[role] || !*fields[role])
            continue;
        if (heading_key(field) == heading_key(slice_of(fields[role]))) {
            *out = role;
            return true;
        }
        nearest_offer(&nearest, fields[role]);
    }
    if (nearest.name)
        return finding_set(why, FINDING_USAGE, MSG_COLUMN_NEAR_FIELD, field, nearest.name);
    return finding_set(why, FINDING_USAGE, MSG_COLUMN_UNKNOWN_FIELD, field);
}

bool column_choice_parse(struct slice text, struct column_choice *out, struct finding *why)
{
    size_t field_start = text.len;

    /* A heading may hold an equals sign, and a field does not. */
    while (field_start && text.data[field_start - 1] != '=')
        field_start--;

    struct slice column = slice_trim(slice_take(text, field_start ? field_start - 1 : 0));
    if (column.len == 0)
        return finding_set(why, FINDING_USAGE, MSG_COLUMN_EXPECTED_PAIR);
    *out = (struct column_choice){.column = column, .position = position_of(column)};
    return find_role(slice_trim(slice_drop(text, field_start)), &out->role, why);
}

const char *column_choice_field_of(struct slice heading)
{
    static const char *const headings[ROLE_COUNT] = {
#define COLUMN(role, field, words) [ROLE_##role] = (words),
#include "formats/sheet/list_columns.def"
#undef COLUMN
    };

    for (int role = 0; role < ROLE_COUNT; role++)
        if (headings[role] && heading_is_one_of(heading, headings[role]))
            return fields[role];
    return NULL;
}

bool column_choices_check_matched(struct column_choices choices, struct finding *why)
{
    for (size_t i = 0; i < choices.count; i++) {
        const struct column_choice *choice = &choices.items[i];

        if (!choice->is_matched && choice->role != ROLE_NONE)
            return finding_set(why, FINDING_USAGE, MSG_COLUMN_NOT_FOUND, choice->column,
                               fields[choice->role]);
    }
    return true;
}
