#include "lib/event/round_start.h"

#include <stdio.h>

#include "lib/event/append.h"

enum {
    HOUR_MINUTES = 60,
    DAY_HOURS = 24,
};

struct round_start event_round_start(const struct event *event, int round)
{
    if (round < 1 || (size_t)round > event->start_count)
        return (struct round_start){0};
    return event->starts[round - 1];
}

void event_set_round_start(struct event *event, int round, struct round_start start)
{
    while (event->start_count < (size_t)round) {
        if (!APPEND(event->starts, event->start_count)) {
            event_out_of_memory(event);
            return;
        }
    }
    event->starts[round - 1] = start;
}

/* Removes a time from the end of *text, with what parts it from the day. */
static bool take_time(struct slice *text, int *minute_of_day)
{
    const char *colon = slice_find(*text, ":"), *start = colon;
    int64_t hour, minute;

    if (!colon)
        return false;
    while (start > text->data && ascii_is_digit(start[-1]))
        start--;

    struct slice minutes = slice_between(colon + 1, slice_end(*text));
    if (!slice_to_int(slice_between(start, colon), 0, DAY_HOURS - 1, &hour) || minutes.len != 2 ||
        !slice_to_int(minutes, 0, HOUR_MINUTES - 1, &minute))
        return false;
    *minute_of_day = (int)(hour * HOUR_MINUTES + minute);
    *text = slice_trim(slice_between(text->data, start));
    if (slice_ends(*text, "T") || slice_ends(*text, "@"))
        text->len--;
    return true;
}

bool round_start_parse(struct slice text, struct round_start *start)
{
    struct round_start read = {start->day};

    text = slice_trim(text);
    read.has_time = take_time(&text, &read.minute_of_day);
    if (text.len ? slice_find(text, ":") || !date_parse_day(text, &read.day)
                 : !read.has_time || !read.day.day)
        return false;
    *start = read;
    return true;
}

struct round_start_text round_start_text(struct round_start start)
{
    struct round_start_text out = {""};
    struct date day = start.day;

    if (day.day && start.has_time)
        snprintf(out.text, sizeof(out.text), "%04d-%02d-%02d %02d:%02d", day.year, day.month,
                 day.day, start.minute_of_day / HOUR_MINUTES, start.minute_of_day % HOUR_MINUTES);
    else if (day.day)
        snprintf(out.text, sizeof(out.text), "%04d-%02d-%02d", day.year, day.month, day.day);
    return out;
}
