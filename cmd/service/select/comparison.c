#include "cmd/service/select/comparison.h"

#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/clock/time.h"

enum {
    MIN_YEAR = 1000,
    MAX_YEAR = 9999,
    MONTHS = 12,
};

bool relation_take(struct slice *text, enum relation *out)
{
    static const char *const signs[] = {
        [RELATION_AT_LEAST] = ">=", [RELATION_AT_MOST] = "<=", [RELATION_UNEQUAL] = "!=",
        [RELATION_ABOVE] = ">",     [RELATION_BELOW] = "<",
    };

    for (size_t i = 0; i < ARRAY_LEN(signs); i++) {
        if (slice_skip(text, signs[i])) {
            *out = (enum relation)i;
            return true;
        }
    }
    return false;
}

static bool read_number(struct slice text, struct compared_value *out)
{
    bool is_negative = !slice_skip(&text, "+") && slice_skip(&text, "-");

    if (!time_take_number(&text, &out->parts[0]) || text.len)
        return false;
    out->parts[0] = is_negative ? -out->parts[0] : out->parts[0];
    out->count = 1;
    return true;
}

/* Whole numbers with a dot, a dash or a slash between them. Leaves the rest in *text. */
static void take_parts(struct slice *text, struct compared_value *out)
{
    struct slice rest = *text;

    out->count = 0;
    while (out->count < MAX_VALUE_PARTS && slice_to_int(slice_run(&rest, ascii_is_digit, true), 0,
                                                        INT32_MAX, &out->parts[out->count])) {
        out->count++;
        *text = rest;
        if (!slice_skip(&rest, ".") && !slice_skip(&rest, "-") && !slice_skip(&rest, "/"))
            break;
    }
}

static bool read_date(struct slice text, struct compared_value *out)
{
    struct slice rest = text;
    struct date date;

    take_parts(&rest, out);
    if (out->count == 2 && rest.len == 0)
        return out->parts[0] >= MIN_YEAR && out->parts[0] <= MAX_YEAR && out->parts[1] >= 1 &&
               out->parts[1] <= MONTHS;
    if (!date_parse_exact(text, &date) && !date_parse_day(text, &date))
        return false;
    *out = (struct compared_value){{date.year, date.month, date.day}};
    while (out->count < MAX_VALUE_PARTS && out->parts[out->count])
        out->count++;
    return out->count > 0;
}

static bool read_value(enum value_kind kind, struct slice text, struct compared_value *out)
{
    text = slice_trim(text);
    if (kind == VALUE_NUMBER)
        return read_number(text, out);
    if (kind == VALUE_DATE)
        return read_date(text, out);
    take_parts(&text, out);
    return out->count > 0 && (text.len == 0 || slice_is(text, ".?"));
}

static bool is_in_calendar(const struct compared_value *date)
{
    return date->count < MAX_VALUE_PARTS ||
           date_is_in_calendar(
               (struct date){(int)date->parts[0], (int)date->parts[1], (int)date->parts[2]});
}

bool comparison_parse(struct slice name, enum relation relation, struct slice limit,
                      struct comparison *out)
{
    *out = (struct comparison){.relation = relation};
    if (slice_is_caseless(name, "Round"))
        out->kind = VALUE_ROUND;
    else if (slice_is_caseless(slice_drop(name, name.len - MIN(name.len, strlen("Date"))),
                               "Date") ||
             !read_value(VALUE_NUMBER, limit, &out->limit))
        out->kind = VALUE_DATE;
    return read_value(out->kind, limit, &out->limit) &&
           (out->kind != VALUE_DATE || is_in_calendar(&out->limit));
}

/* Sets *order as strcmp() would. False if the value is too vague. */
static bool compare(const struct compared_value *value, const struct compared_value *limit,
                    int *order)
{
    *order = 0;
    for (size_t i = 0; i < limit->count && *order == 0; i++) {
        if (i == value->count)
            return false;
        *order = (value->parts[i] > limit->parts[i]) - (value->parts[i] < limit->parts[i]);
    }
    return true;
}

bool comparison_holds(const struct comparison *comparison, struct slice text)
{
    struct compared_value value;
    int order;

    if (!read_value(comparison->kind, text, &value) || !compare(&value, &comparison->limit, &order))
        return comparison->relation == RELATION_UNEQUAL;
    switch (comparison->relation) {
    case RELATION_AT_LEAST:
        return order >= 0;
    case RELATION_AT_MOST:
        return order <= 0;
    case RELATION_ABOVE:
        return order > 0;
    case RELATION_BELOW:
        return order < 0;
    case RELATION_UNEQUAL:
        break;
    }
    return order != 0;
}
