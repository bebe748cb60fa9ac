#include "cmd/filter/event_request/info_option.h"

#include "lib/base/array.h"

MESSAGE(MSG_BAD_INFO_OPTION, "--info takes KEY=VALUE, not '{value}'");
MESSAGE(MSG_BAD_INFO_DAY, "--info: write the day '{day}' as YYYY-MM-DD");
MESSAGE(MSG_INFO_DAY_NOT_IN_CALENDAR, "--info: '{day}' is no day of the calendar");
MESSAGE(MSG_BAD_INFO_KEY, "--info has no key '{key}'; it takes name, city, federation, start, end, "
                          "dates, arbiter, deputy, control, type and code");

static const struct {
    const char *key;
    enum event_info field;
} keys[] = {
    {"name", INFO_NAME},       {"event", INFO_NAME},
    {"city", INFO_CITY},       {"site", INFO_CITY},
    {"start", INFO_START},     {"date", INFO_START},
    {"end", INFO_END},         {"federation", INFO_FEDERATION},
    {"arbiter", INFO_ARBITER}, {"deputy", INFO_DEPUTIES},
    {"control", INFO_CONTROL}, {"time-control", INFO_CONTROL},
    {"type", INFO_TYPE},       {"code", INFO_TYPE_CODE},
};

static bool parse_day(struct slice value, struct date *day, struct message *why)
{
    if (date_parse_day(value, day))
        return true;
    if (date_parse(value, day) && !date_is_in_calendar(*day))
        message_set(why, MSG_INFO_DAY_NOT_IN_CALENDAR, value);
    else
        message_set(why, MSG_BAD_INFO_DAY, value);
    return false;
}

/* One day, or two with anything between them. */
static bool parse_days(struct slice value, struct date *first, struct date *last,
                       struct message *why)
{
    for (size_t cut = 1; cut < value.len; cut++) {
        struct slice rest = slice_trim(slice_drop(value, cut));

        slice_skip(&rest, "to ");
        while (rest.len && !ascii_is_digit(rest.data[0]) && !ascii_is_letter(rest.data[0]))
            rest = slice_drop(rest, 1);
        if (!ascii_is_digit(value.data[cut]) && date_parse_day(slice_take(value, cut), first) &&
            date_parse_day(rest, last))
            return true;
    }
    return parse_day(value, first, why) && parse_day(value, last, why);
}

static bool parse_value(enum event_info field, struct slice value, struct header_setting *out,
                        struct message *why)
{
    *out = (struct header_setting){field};
    if (value.len && (field == INFO_START || field == INFO_END))
        return parse_day(value, &out->day, why);
    out->text = value;
    return true;
}

size_t info_option_parse(struct slice text, struct header_setting out[INFO_OPTION_MAX_SETTINGS],
                         struct message *why)
{
    struct slice key;

    if (!slice_find(text, "=")) {
        message_set(why, MSG_BAD_INFO_OPTION, text);
        return 0;
    }
    slice_split(&text, '=', &key);
    key = slice_trim(key);
    if (slice_is_caseless(key, "dates")) {
        out[0] = (struct header_setting){INFO_START};
        out[1] = (struct header_setting){INFO_END};
        return parse_days(slice_trim(text), &out[0].day, &out[1].day, why) ? 2 : 0;
    }
    for (size_t i = 0; i < ARRAY_LEN(keys); i++)
        if (slice_is_caseless(key, keys[i].key))
            return parse_value(keys[i].field, slice_trim(text), out, why) ? 1 : 0;
    message_set(why, MSG_BAD_INFO_KEY, key);
    return 0;
}

bool info_option_has_key(struct slice key, struct nearest_word *nearest)
{
    bool has_key = slice_is_caseless(key, "dates");

    for (size_t i = 0; i < ARRAY_LEN(keys); i++) {
        has_key |= slice_is_caseless(key, keys[i].key);
        nearest_offer(nearest, keys[i].key);
    }
    return has_key;
}
