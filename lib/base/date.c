/* A date is read in two steps: its text is split into numbers, and those are put in order. */
#include "lib/base/date.h"

#include <math.h>
#include <time.h>

#include "lib/base/array.h"

enum {
    MAX_NUMBERS = 3,
    YEAR_DIGITS = 4,
    FIRST_YEAR = 1000, /* a smaller number could be a year without its century */
    LAST_YEAR = 9999,
    MONTHS = 12,
    MAX_DAY = 31,
    SECONDS_PER_DAY = 24 * 60 * 60,
    DAYS_1900_TO_1970 = 25569, /* as spreadsheets count */
    DAYS_1900_TO_1904 = 1462,
};

/* How the text marks what is not known. */
enum date_unknowns {
    UNKNOWNS_MARKED,          /* a question mark makes its whole number unknown */
    UNKNOWNS_MARKED_OR_EMPTY, /* and so is the gap in 2020..05 */
};

struct date_number {
    struct slice text;
    int value; /* 0 if it is not known */
};

struct date_reading {
    struct date_number numbers[MAX_NUMBERS]; /* as they were written */
    int count;
    int named_month;
    bool is_free_form; /* it has words or odd signs, or the month is first */
    bool has_partly_known_number;

    /* Once the numbers are in order. */
    struct date_number year, month, day;
    bool year_is_first;
};

/* A byte of a word in the Latin or the Cyrillic script. */
static bool is_in_word(char c)
{
    unsigned char byte = (unsigned char)c;

    return ascii_is_letter(c) || (byte >= 0x80 && byte <= 0xd1 && byte != 0xc2);
}

static bool starts_word(char c)
{
    return is_in_word(c) && ((unsigned char)c & 0xc0) != 0x80;
}

/* The words that may stand in a date beside its month: "4th of March", "4 de marzo", "2011 г." */
static bool is_filler(struct slice word)
{
    static const char *const words[] = {"st", "nd", "rd", "th", "of", "de", "er", "г", "года"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (slice_is_caseless(word, words[i]))
            return true;
    }
    return false;
}

static bool add_word(struct date_reading *r, struct slice word)
{
    r->is_free_form = true;
    if (r->count + r->named_month > 0 && is_filler(word))
        return true;
    if (r->named_month)
        return false;
    r->named_month = date_month_named(word);
    return r->named_month != 0;
}

static bool is_digit_or_mark(char c)
{
    return ascii_is_digit(c) || c == '?';
}

static bool add_number(struct date_reading *r, struct slice text)
{
    size_t marks = 0;
    int value = 0;

    for (size_t i = 0; i < text.len && value <= LAST_YEAR; i++) {
        marks += text.data[i] == '?';
        value = 10 * value + (text.data[i] == '?' ? 0 : text.data[i] - '0');
    }
    if (r->count == MAX_NUMBERS || value > LAST_YEAR)
        return false;
    r->has_partly_known_number |= marks && marks < text.len;
    r->numbers[r->count++] = (struct date_number){text, marks ? 0 : value};
    return true;
}

static bool is_separator(char c)
{
    return c == '.' || c == '-' || c == '/';
}

static bool ends_number(char c)
{
    return is_separator(c) || c == ' ';
}

/* A tag may start with a placeholder for the year, such as "?" or "?x". */
static void take_unknown_year(struct slice *text, struct date_reading *r)
{
    struct slice rest = *text;

    slice_run(&rest, ends_number, true);

    struct slice year = slice_run(&rest, ends_number, false);
    if (slice_starts(year, "?") && year.len < YEAR_DIGITS) {
        r->numbers[r->count++] = (struct date_number){year, 0};
        *text = rest;
    }
}

static bool split(struct slice text, enum date_unknowns unknowns, struct date_reading *r)
{
    bool follows_number = false;

    if (unknowns == UNKNOWNS_MARKED)
        take_unknown_year(&text, r);
    while (text.len) {
        char c = text.data[0];
        struct slice digits = slice_run(&text, is_digit_or_mark, true);

        if (digits.len) {
            if (!add_number(r, digits))
                return false;
            follows_number = true;
        } else if (starts_word(c)) {
            if (!add_word(r, slice_run(&text, is_in_word, true)))
                return false;
        } else if (is_separator(c)) {
            if (unknowns == UNKNOWNS_MARKED_OR_EMPTY && !follows_number && !add_number(r, digits))
                return false;
            follows_number = false;
            text = slice_drop(text, 1);
        } else {
            r->is_free_form |= !ascii_is_space(c);
            text = slice_drop(text, 1);
        }
    }
    return true;
}

static void assign(struct date_reading *r, struct date_number year, struct date_number month,
                   struct date_number day)
{
    r->year = year;
    r->month = month;
    r->day = day;
}

static void put_in_order(struct date_reading *r)
{
    const struct date_number *n = r->numbers, named = {.value = r->named_month};
    bool ends_with_year = (r->count && n[r->count - 1].value >= FIRST_YEAR) ||
                          (n[2].text.len == YEAR_DIGITS && n[0].text.len <= 2);

    r->year_is_first = n[0].value >= FIRST_YEAR || !ends_with_year;
    if (r->year_is_first) {
        assign(r, n[0], named.value ? named : n[1], named.value ? n[1] : n[2]);
    } else if (r->count == 2) {
        assign(r, n[1], named.value ? named : n[0], named.value ? n[0] : n[2]);
        r->is_free_form = true;
    } else if (n[1].value > MONTHS) { /* only an American date has its day in the middle */
        assign(r, n[2], n[0], n[1]);
        r->is_free_form = true;
    } else {
        assign(r, n[2], n[1], n[0]);
    }
}

static bool read_date(struct slice text, enum date_unknowns unknowns, struct date_reading *r)
{
    *r = (struct date_reading){0};
    if (!split(text, unknowns, r))
        return false;
    put_in_order(r);
    return r->month.value <= MONTHS && r->day.value <= MAX_DAY;
}

static struct date date_of(const struct date_reading *r)
{
    return (struct date){r->year.value, r->month.value, r->day.value};
}

static bool day_could_be_month(const struct date_reading *r)
{
    return r->day.value <= MONTHS && r->day.value != r->month.value;
}

/* What may stand for an unknown year, such as "?x", is no day. */
static bool day_has_letters(const struct date_reading *r)
{
    struct slice after_day = r->day.text;

    slice_run(&after_day, is_digit_or_mark, true);
    return after_day.len != 0;
}

static bool read_with_year(struct slice text, struct date_reading *r)
{
    return text.len && read_date(text, UNKNOWNS_MARKED, r) && r->year.value >= FIRST_YEAR &&
           !(r->named_month && r->count == MAX_NUMBERS) && !day_has_letters(r);
}

static bool ends_with_year_after_two_numbers(const struct date_reading *r)
{
    return !r->year_is_first && r->count == MAX_NUMBERS;
}

/* Only dots make it sure that the day comes first, unless other dates beside it say otherwise. */
static bool needs_order(struct slice text, const struct date_reading *r, enum date_order order)
{
    return ends_with_year_after_two_numbers(r) && day_could_be_month(r) &&
           (!slice_find(text, ".") || order & DATE_ORDER_MONTH_FIRST);
}

static bool is_settled(enum date_order order)
{
    return order == DATE_ORDER_DAY_FIRST || order == DATE_ORDER_MONTH_FIRST;
}

enum date_order date_order_shown(struct slice text)
{
    struct date_reading r;

    if (!read_with_year(text, &r) || !ends_with_year_after_two_numbers(&r) || r.day.value <= MONTHS)
        return DATE_ORDER_UNKNOWN;
    return r.numbers[0].value > MONTHS ? DATE_ORDER_DAY_FIRST : DATE_ORDER_MONTH_FIRST;
}

bool date_is_ambiguous(struct slice text, enum date_order order)
{
    struct date_reading r;

    return read_with_year(text, &r) && needs_order(text, &r, order) && !is_settled(order);
}

bool date_parse_in_order(struct slice text, enum date_order order, struct date *out)
{
    struct date_reading r;

    if (!read_with_year(text, &r))
        return false;
    if (!needs_order(text, &r, order) || order == DATE_ORDER_DAY_FIRST)
        *out = date_of(&r);
    else if (order == DATE_ORDER_MONTH_FIRST)
        *out = (struct date){r.year.value, r.day.value, r.month.value};
    else
        *out = (struct date){.year = r.year.value};
    return true;
}

bool date_parse(struct slice text, struct date *out)
{
    return date_parse_in_order(text, DATE_ORDER_UNKNOWN, out);
}

bool date_parse_day(struct slice text, struct date *out)
{
    struct date date;

    if (!date_parse(text, &date) || !date.month || !date.day || !date_is_in_calendar(date))
        return false;
    *out = date;
    return true;
}

bool date_parse_exact(struct slice text, struct date *out)
{
    struct date_reading r;

    if (!read_date(text, UNKNOWNS_MARKED_OR_EMPTY, &r) || r.is_free_form ||
        r.has_partly_known_number || (r.year.value && r.year.text.len != YEAR_DIGITS))
        return false;
    if (MAX(r.year.text.len, MAX(r.month.text.len, r.day.text.len)) > YEAR_DIGITS)
        return false;
    /* Only dots make it sure that the day comes first. */
    if (!r.year_is_first &&
        (r.day.text.len > 2 || (day_could_be_month(&r) && !slice_find(text, "."))))
        return false;
    *out = date_of(&r);
    return true;
}

static bool is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

/* The days of the year before each month, and before the next year, without a leap day. */
static const int month_starts[MONTHS + 1] = {0,   31,  59,  90,  120, 151, 181,
                                             212, 243, 273, 304, 334, 365};

bool date_is_in_calendar(struct date date)
{
    if (date.month == 0 || date.month > MONTHS)
        return date.month == 0 && date.day <= MAX_DAY;
    return date.day <= month_starts[date.month] - month_starts[date.month - 1] +
                           (date.month == 2 && is_leap(date.year));
}

/* The value of digits that may have question marks among them: 0 if they do, -1 for other bytes. */
static int fixed_number(const char *text, size_t len)
{
    int value = 0;
    bool is_known = true;

    for (size_t i = 0; i < len; i++) {
        if (!is_digit_or_mark(text[i]))
            return -1;
        is_known &= text[i] != '?';
        value = 10 * value + text[i] - '0';
    }
    return is_known ? value : 0;
}

/* Nearly every game of a database has this form, so it is read by position. */
static bool is_standard(struct slice text)
{
    if (text.len != strlen("YYYY.MM.DD") || text.data[4] != '.' || text.data[7] != '.')
        return false;

    struct date date = {fixed_number(text.data, YEAR_DIGITS), fixed_number(text.data + 5, 2),
                        fixed_number(text.data + 8, 2)};
    return date.year >= 0 && date.month >= 0 && date.day >= 0 && date_is_in_calendar(date);
}

enum date_form date_form_of(struct slice text)
{
    struct date_reading r;

    if (is_standard(text))
        return DATE_FORM_STANDARD;
    if (!read_date(text, UNKNOWNS_MARKED, &r) || r.is_free_form ||
        !date_is_in_calendar(date_of(&r)) || day_has_letters(&r))
        return DATE_FORM_INVALID;

    struct slice year = r.year.text;
    bool has_year = year.len == YEAR_DIGITS || (year.len < YEAR_DIGITS && slice_starts(year, "?"));
    return text.len == 0 || (has_year && r.month.text.len <= 2 && r.day.text.len <= 2)
               ? DATE_FORM_RESPELLED
               : DATE_FORM_INVALID;
}

/* Removes up to `most` digits from *text, and returns their value. */
static int take_digits(struct slice *text, size_t most)
{
    struct slice front = slice_take(*text, most), digits = slice_run(&front, ascii_is_digit, true);

    *text = slice_drop(*text, digits.len);
    return fixed_number(digits.data, digits.len);
}

static int take_month_or_day(struct slice *text)
{
    if (!slice_skip(text, "-"))
        slice_skip(text, ".");
    return take_digits(text, 2);
}

bool date_take_iso(struct slice *text, struct date *out)
{
    struct slice rest = *text;
    struct date date = {.year = take_digits(&rest, YEAR_DIGITS)};

    if (text->len - rest.len != YEAR_DIGITS)
        return false;
    date.month = take_month_or_day(&rest);
    date.day = take_month_or_day(&rest);
    if (!date.year || !date.month || !date.day || !date_is_in_calendar(date))
        return false;
    *text = rest;
    *out = date;
    return true;
}

struct date date_of_serial(double serial, bool from_1904)
{
    double days = serial + (from_1904 ? DAYS_1900_TO_1904 : 0) - DAYS_1900_TO_1970;
    time_t seconds = (time_t)llround(days * SECONDS_PER_DAY);
    struct tm when = {0};

    gmtime_r(&seconds, &when);
    return (struct date){when.tm_year + 1900, when.tm_mon + 1, when.tm_mday};
}

/* From the year 1 to the start of `year`. */
static int64_t days_before(int64_t year)
{
    return (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* By hand, since timegm() takes a lock that all threads share. */
int64_t date_days_since_1970(struct date date)
{
    int day_of_year =
        month_starts[date.month - 1] + (date.month > 2 && is_leap(date.year)) + date.day;

    return days_before(date.year) - days_before(1970) + day_of_year - 1;
}

int date_compare(struct date a, struct date b)
{
    if (a.year != b.year)
        return a.year - b.year;
    return a.month != b.month ? a.month - b.month : a.day - b.day;
}

static void write_part(int value, int digits, struct buffer *out)
{
    if (value)
        buffer_printf(out, "%0*d", digits, value);
    else
        buffer_add_repeated(out, '?', (size_t)digits);
}

void date_write_tag(struct date date, struct buffer *out)
{
    write_part(date.year, YEAR_DIGITS, out);
    buffer_add_char(out, '.');
    write_part(date.month, 2, out);
    buffer_add_char(out, '.');
    write_part(date.day, 2, out);
}

void date_write_report(struct date date, struct buffer *out)
{
    buffer_printf(out, "%04d/%02d/%02d", date.year, date.month, date.day);
}
