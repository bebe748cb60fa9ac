#include "lib/clock/time.h"

#include <time.h>

#include "lib/base/array.h"
#include "lib/base/date.h"

enum {
    MAX_DIGITS = 10
};

static const struct {
    char letter;
    int64_t ms;
} units[] = {{'d', DAY_MS}, {'h', HOUR_MS}, {'m', MINUTE_MS}, {'s', SECOND_MS}};

/* Removes up to `most` digits, and says how many. */
static inline size_t take_digits(struct slice *text, size_t most, int64_t *out)
{
    size_t count = 0;
    int64_t value = 0;

    while (count < most && count < text->len && ascii_is_digit(text->data[count]))
        value = value * 10 + (text->data[count++] - '0');
    *text = slice_drop(*text, count);
    *out = value;
    return count;
}

/* Removes ".25", if it is there. Digits past the third are dropped. */
static inline int64_t take_fraction(struct slice *text, int64_t *precision)
{
    int64_t thousandths = 0;

    *precision = 1000;
    if (text->len < 2 || text->data[0] != '.' || !ascii_is_digit(text->data[1]))
        return 0;
    for (*text = slice_drop(*text, 1); text->len && ascii_is_digit(*text->data);
         *text = slice_drop(*text, 1)) {
        if (*precision > 1) {
            *precision /= 10;
            thousandths += *precision * (*text->data - '0');
        }
    }
    return thousandths;
}

bool time_take_number(struct slice *text, int64_t *out)
{
    struct slice rest = *text;
    int64_t whole;
    int64_t precision;

    if (!take_digits(&rest, MAX_DIGITS, &whole) || (rest.len && ascii_is_digit(*rest.data)))
        return false;
    *out = whole * 1000 + take_fraction(&rest, &precision);
    *text = rest;
    return true;
}

bool time_scale(int64_t thousandths, int64_t unit_ms, int64_t *out_ms)
{
    if (thousandths > MAX_DURATION_MS * 1000 / unit_ms)
        return false;
    *out_ms = thousandths * unit_ms / 1000;
    return true;
}

bool duration_take(struct slice *text, int64_t *out_ms)
{
    struct slice rest = *text;
    int64_t total_ms = 0;

    for (size_t i = 0; i < ARRAY_LEN(units); i++) {
        struct slice after = rest;
        int64_t part;

        if (!time_take_number(&after, &part) || after.len == 0 ||
            ascii_lower(*after.data) != units[i].letter)
            continue;
        if (!time_scale(part, units[i].ms, &part))
            return false;
        total_ms += part;
        rest = slice_drop(after, 1);
    }
    if (rest.len == text->len || total_ms > MAX_DURATION_MS)
        return false;
    *text = rest;
    *out_ms = total_ms;
    return true;
}

bool duration_parse(struct slice text, int64_t *out_ms)
{
    bool negative = !slice_skip(&text, "+") && slice_skip(&text, "-");
    struct clock_display display;

    if (clock_display_parse(text, &display) && display.ms >= 0)
        *out_ms = display.ms;
    else if (!duration_take(&text, out_ms) || text.len)
        return false;
    if (negative)
        *out_ms = -*out_ms;
    return true;
}

void duration_write(int64_t ms, struct buffer *out)
{
    size_t start = out->len;

    if (ms < 0) {
        buffer_add_char(out, '-');
        ms = -ms;
    }
    for (size_t i = 0; units[i].ms > SECOND_MS; i++) {
        if (ms < units[i].ms)
            continue;
        buffer_add_int(out, ms / units[i].ms);
        buffer_add_char(out, units[i].letter);
        ms %= units[i].ms;
    }
    if (ms || out->len == start) {
        buffer_add_decimal(out, ms, TIME_DECIMALS);
        buffer_add_char(out, 's');
    }
}

bool clock_display_parse(struct slice text, struct clock_display *out)
{
    bool negative = slice_skip(&text, "-");
    int64_t seconds;
    int64_t field;

    if (!take_digits(&text, MAX_DIGITS, &seconds))
        return false;
    for (out->fields = 1; out->fields < 3 && slice_skip(&text, ":"); out->fields++) {
        if (!take_digits(&text, 2, &field) || field > 60)
            return false;
        seconds = seconds * 60 + field;
    }
    out->ms = seconds * SECOND_MS + take_fraction(&text, &out->precision_ms);
    if (text.len || out->ms > MAX_DURATION_MS)
        return false;
    if (negative)
        out->ms = -out->ms;
    return true;
}

void clock_display_write(int64_t ms, struct buffer *out)
{
    int64_t size = ms < 0 ? -ms : ms;

    buffer_printf(out, "%s%d:%02d:%s", ms < 0 ? "-" : "", (int)(size / HOUR_MS),
                  (int)(size / MINUTE_MS % 60), size % MINUTE_MS < 10 * SECOND_MS ? "0" : "");
    buffer_add_decimal(out, size % MINUTE_MS, TIME_DECIMALS);
}

static bool skip_one_of(struct slice *text, const char *characters)
{
    if (text->len == 0 || *text->data == '\0' || !strchr(characters, *text->data))
        return false;
    *text = slice_drop(*text, 1);
    return true;
}

static bool take_date(struct slice *text, int64_t *out_ms)
{
    struct date date;

    if (!date_take_iso(text, &date))
        return false;
    *out_ms = date_days_since_1970(date) * DAY_MS;
    return true;
}

/* "12:01:43.5", "1201" or "12". */
static bool take_time_of_day(struct slice *text, int64_t *out_ms)
{
    int64_t field;
    int64_t precision;

    if (!take_digits(text, 2, &field) || field > 24)
        return false;
    *out_ms = field * HOUR_MS;
    for (int64_t unit_ms = MINUTE_MS; unit_ms >= SECOND_MS; unit_ms /= 60) {
        bool promised = slice_skip(text, ":");
        size_t digits = take_digits(text, 2, &field);

        if (digits == 0 && !promised)
            return true;
        if (digits != 2 || field > (unit_ms == SECOND_MS ? 60 : 59))
            return false;
        *out_ms += field * unit_ms;
    }
    *out_ms += take_fraction(text, &precision);
    return true;
}

bool instant_parse(struct slice text, int64_t *out_ms)
{
    int64_t date_ms;
    int64_t time_ms = 0;
    int64_t zone_ms = 0;

    text = slice_trim(text);
    if (!take_date(&text, &date_ms))
        return false;
    if (skip_one_of(&text, "Tt ,")) {
        text = slice_trim(text);
        if (!take_time_of_day(&text, &time_ms))
            return false;
        text = slice_trim(text);

        bool west = slice_starts(text, "-");

        if (skip_one_of(&text, "+-") && !take_time_of_day(&text, &zone_ms))
            return false;
        if (west)
            zone_ms = -zone_ms;
    }
    if (text.len && !slice_is_caseless(text, "z") && !slice_is_caseless(text, "utc"))
        return false;
    *out_ms = date_ms + time_ms - zone_ms;
    return true;
}

bool instant_is_date(struct slice text)
{
    int64_t ms;

    text = slice_trim(text);
    return take_date(&text, &ms) && text.len == 0;
}

void instant_write(int64_t ms, struct buffer *out)
{
    int64_t fraction = (ms % SECOND_MS + SECOND_MS) % SECOND_MS;
    time_t seconds = (time_t)((ms - fraction) / SECOND_MS);
    struct tm t = {0};

    gmtime_r(&seconds, &t);
    buffer_printf(out, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ", t.tm_year + 1900, t.tm_mon + 1,
                  t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec, (int)fraction);
}
