#include "lib/prizes/money.h"

#include <inttypes.h>
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

enum {
    THOUSANDS_DIGITS = 3,
    CODE_LETTERS = 3,
    FIRST_CURRENCY_SIGN = 0x20a0,
    LAST_CURRENCY_SIGN = 0x20bf,
};

/* The first of each line is the usual form. */
static const char *const currencies[] = {
    "€|EUR|euro|euros|евро",
    "$|USD|US$|dollar|dollars",
    "£|GBP|pound|pounds",
    "₽|RUB|р|руб|рублей|Руб",
    "CHF|Fr|SFr",
    "zł|PLN",
    "Kč|CZK",
    "Ft|HUF",
    "₹|INR|Rs",
    "₴|UAH|грн",
    "₸|KZT|тг|тенге",
    "R$|BRL",
    "A$|AUD",
    "C$|CAD",
    "lei|RON",
    "kr",
    "¥",
    "元",
};

static bool is_code_or_sign(struct slice text)
{
    size_t capitals = 0;

    while (capitals < text.len && text.data[capitals] >= 'A' && text.data[capitals] <= 'Z')
        capitals++;
    if (capitals || text.len == 0)
        return capitals == CODE_LETTERS && text.len == CODE_LETTERS;

    uint32_t sign = text_next(&text);
    return text.len == 0 && sign >= FIRST_CURRENCY_SIGN && sign <= LAST_CURRENCY_SIGN;
}

static bool equal_caseless(struct slice a, struct slice b)
{
    for (size_t i = 0; i < MIN(a.len, b.len); i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
            return false;
    return a.len == b.len;
}

struct slice money_currency(struct slice text)
{
    text = name_trim(text);
    /* "Fr." ends in a dot, but that of "$.50" belongs to the number. */
    if (slice_ends(text, "$.") || slice_ends(text, "€.") || slice_ends(text, "£."))
        return (struct slice){0};
    text.len -= slice_ends(text, ".");
    for (size_t i = 0; i < ARRAY_LEN(currencies); i++) {
        struct slice rest = slice_of(currencies[i]), usual = {0};

        for (struct slice form; slice_split(&rest, '|', &form);) {
            usual = usual.len ? usual : form;
            if (equal_caseless(text, form))
                return usual;
        }
    }
    return is_code_or_sign(text) ? text : (struct slice){0};
}

/* Takes a mark that stands between digits from the front of *text; any other than . and , is ' '.
 */
static char take_mark(struct slice *text)
{
    struct slice rest = *text;
    uint32_t c = rest.len ? text_next(&rest) : 0;
    bool is_gap = text_is_space(c) || c == '\'' || c == U'’';

    if (!rest.len || !ascii_is_digit(rest.data[0]) || !(is_gap || c == '.' || c == ','))
        return 0;
    *text = rest;
    return (char)(is_gap ? ' ' : c);
}

static bool append_digits(int64_t *units, struct slice digits)
{
    for (size_t i = 0; i < digits.len && *units <= MONEY_MAX_UNITS; i++)
        *units = *units * 10 + (digits.data[i] - '0');
    return *units <= MONEY_MAX_UNITS;
}

/* Takes the number from the front of *text, which starts with a digit. */
static bool take_number(struct slice *text, struct written_money *out)
{
    struct slice first = slice_run(text, ascii_is_digit, true);
    char mark, thousands_mark = 0;
    int64_t units = 0, cents = 0;
    int groups = 0;

    if (!append_digits(&units, first))
        return false;
    while (!out->decimal_mark && (mark = take_mark(text))) {
        struct slice digits = slice_run(text, ascii_is_digit, true);

        if (digits.len < THOUSANDS_DIGITS && mark != ' ' && mark != thousands_mark) {
            out->decimal_mark = mark;
            append_digits(&cents, digits);
            cents *= digits.len == 1 ? 10 : 1;
        } else if (digits.len != THOUSANDS_DIGITS || first.len > THOUSANDS_DIGITS ||
                   first.data[0] == '0' || (groups++ && mark != thousands_mark) ||
                   !append_digits(&units, digits)) {
            return false;
        } else {
            thousands_mark = mark;
        }
    }
    if (groups == 1 && !out->decimal_mark && thousands_mark != ' ')
        out->lone_mark = thousands_mark;
    out->cents = units * MONEY_UNIT + cents;
    return true;
}

/* The ",-" of 250,- and its kin. */
static void skip_dash_for_cents(struct slice *text)
{
    struct slice rest = *text;

    if (!slice_skip(&rest, ",") && !slice_skip(&rest, ".") && !slice_skip(&rest, "/"))
        return;
    while (rest.len && text_is_dash(text_next(&rest)))
        *text = rest;
}

bool money_parse(struct slice text, struct written_money *out)
{
    struct slice before = name_trim(slice_run(&text, ascii_is_digit, false));

    *out = (struct written_money){0};
    if (text.len == 0 || !take_number(&text, out))
        return false;
    skip_dash_for_cents(&text);

    struct slice after = name_trim(text);
    out->currency = money_currency(before.len ? before : after);
    if (before.len && after.len)
        return out->currency.len && slice_equal(out->currency, money_currency(after));
    return out->currency.len || (!before.len && !after.len);
}

struct money_text money_text(money_cents cents, bool with_cents)
{
    struct money_text out;

    if (with_cents || cents % MONEY_UNIT)
        (void)snprintf(out.text, sizeof(out.text), "%" PRId64 ".%02d", cents / MONEY_UNIT,
                       (int)(cents % MONEY_UNIT));
    else
        (void)snprintf(out.text, sizeof(out.text), "%" PRId64, cents / MONEY_UNIT);
    return out;
}
