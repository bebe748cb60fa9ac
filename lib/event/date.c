/* Dates as report files and sheets spell them. */
#include "lib/base/array.h"
#include "lib/event/event.h"

static int month_named(struct slice word)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};

    for (size_t i = 0; i < ARRAY_LEN(months); i++)
        if (slice_is_caseless(slice_take(word, 3), months[i]))
            return (int)i + 1;
    return 0;
}

struct date_parts {
    int numbers[3];
    int count;
    int month; /* when it is a word */
};

static bool split_date(const char *text, struct date_parts *parts)
{
    while (*text) {
        const char *start = text;
        int64_t number;

        if (ascii_is_digit(*text)) {
            while (ascii_is_digit(*text))
                text++;
            if (parts->count == 3 || !slice_to_int(slice_between(start, text), 0, 9999, &number))
                return false;
            parts->numbers[parts->count++] = (int)number;
        } else if (ascii_is_letter(*text)) {
            while (ascii_is_letter(*text))
                text++;
            parts->month = month_named(slice_between(start, text));
            if (!parts->month)
                return false;
        } else {
            text++;
        }
    }
    return parts->count > 0;
}

bool event_date_parse(const char *text, struct event_date *out)
{
    struct date_parts parts = {0};

    if (!split_date(text, &parts))
        return false;

    const int *n = parts.numbers;
    struct event_date date;
    if (n[0] >= 1000)
        date = parts.month ? (struct event_date){n[0], parts.month, n[1]}
                           : (struct event_date){n[0], n[1], n[2]};
    else if (parts.count == 2)
        date = parts.month ? (struct event_date){n[1], parts.month, n[0]}
                           : (struct event_date){n[1], n[0], 0};
    else if (n[1] > 12) /* only an American date has its day in the middle */
        date = (struct event_date){n[2], n[0], n[1]};
    else
        date = (struct event_date){n[2], n[1], n[0]};
    if (date.year < 1000 || date.month > 12 || date.day > 31)
        return false;
    *out = date;
    return true;
}
