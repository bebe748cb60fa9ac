#include "cmd/pairing/info_option.h"

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/pairing/systems.h"

static const struct {
    const char *key;
    enum event_info info;
} keys[] = {
    {"name", INFO_NAME},       {"event", INFO_NAME},
    {"city", INFO_CITY},       {"site", INFO_CITY},
    {"start", INFO_START},     {"date", INFO_START},
    {"end", INFO_END},         {"federation", INFO_FEDERATION},
    {"arbiter", INFO_ARBITER}, {"deputy", INFO_DEPUTIES},
    {"control", INFO_CONTROL}, {"time-control", INFO_CONTROL},
    {"type", INFO_TYPE},       {"code", INFO_TYPE_CODE},
};

static void store(struct event *event, enum event_info info, struct buffer *text)
{
    event->info[info] = event_text(event, text->data, text->len);
    event->failed |= text->failed;
    buffer_free(text);
}

static void store_day(struct event *event, enum event_info info, struct date day)
{
    struct buffer text = {0};

    buffer_printf(&text, "%04d/%02d/%02d", day.year, day.month, day.day);
    store(event, info, &text);
}

static bool set_day(struct event *event, enum event_info info, struct slice value,
                    struct finding *why)
{
    struct date day;

    if (!date_parse_day(value, &day))
        return legacy_finding_set(why, FINDING_USAGE, "--info: write the day '%.*s' as YYYY-MM-DD",
                                  SLICE_ARG(value));
    store_day(event, info, day);
    return true;
}

/* One day, or two with anything between them. */
static bool set_days(struct event *event, struct slice value, struct finding *why)
{
    struct date first, last;

    for (size_t cut = 1; cut < value.len; cut++) {
        struct slice rest = slice_trim(slice_drop(value, cut));

        slice_skip(&rest, "to ");
        while (rest.len && !ascii_is_digit(rest.data[0]) && !ascii_is_letter(rest.data[0]))
            rest = slice_drop(rest, 1);
        if (!ascii_is_digit(value.data[cut]) && date_parse_day(slice_take(value, cut), &first) &&
            date_parse_day(rest, &last)) {
            store_day(event, INFO_START, first);
            store_day(event, INFO_END, last);
            return true;
        }
    }
    return set_day(event, INFO_START, value, why) && set_day(event, INFO_END, value, why);
}

static bool set_text(struct event *event, enum event_info info, struct slice value,
                     struct finding *why)
{
    struct buffer text = {0};

    if (value.len && (info == INFO_START || info == INFO_END))
        return set_day(event, info, value, why);
    if (value.len && info == INFO_DEPUTIES && *event->info[info])
        buffer_printf(&text, "%s\n", event->info[info]);
    text_add_printable(&text, value);
    store(event, info, &text);
    if (info == INFO_TYPE_CODE)
        pairing_system_infer(event);
    else if (info == INFO_TYPE)
        pairing_system_infer_individual(event);
    return true;
}

bool header_set(struct event *event, struct slice setting, struct finding *why)
{
    struct slice key;

    if (!slice_find(setting, "="))
        return legacy_finding_set(why, FINDING_USAGE, "--info takes KEY=VALUE, not '%.*s'",
                                  SLICE_ARG(setting));
    slice_split(&setting, '=', &key);
    key = slice_trim(key);
    if (slice_is_caseless(key, "dates"))
        return set_days(event, slice_trim(setting), why);
    for (size_t i = 0; i < ARRAY_LEN(keys); i++)
        if (slice_is_caseless(key, keys[i].key))
            return set_text(event, keys[i].info, slice_trim(setting), why);
    return legacy_finding_set(
        why, FINDING_USAGE,
        "--info has no key '%.*s'; it takes name, city, federation, start, end, "
        "dates, arbiter, deputy, control, type and code",
        SLICE_ARG(key));
}
