#include "formats/export/date.h"

enum {
    DATE_PARTS = 3,
    YEAR_DIGITS = 4,
    MONTHS = 12,
    MAX_DAY = 31,
};

struct date_part {
    int value;
    size_t len;
};

/* Takes digits, or question marks, and the sign after them off the front of *text. */
static bool take_part(struct slice *text, struct date_part *part)
{
    size_t unknown = 0;

    for (; text->len && !strchr(".-/", text->data[0]); *text = slice_drop(*text, 1)) {
        if (++part->len > YEAR_DIGITS)
            return false;
        if (ascii_is_digit(text->data[0]))
            part->value = 10 * part->value + (text->data[0] - '0');
        else if (text->data[0] == '?')
            unknown++;
        else
            return false;
    }
    *text = slice_trim(slice_drop(*text, 1));
    return unknown == 0 || unknown == part->len;
}

bool tag_date_parse(struct slice text, struct tag_date *out)
{
    struct date_part parts[DATE_PARTS] = {0};
    struct slice rest = slice_trim(text);

    for (int i = 0; i < DATE_PARTS; i++)
        if (!take_part(&rest, &parts[i]))
            return false;
    if (parts[2].len == YEAR_DIGITS && parts[0].len <= 2) {
        /* Only dots make it sure that the day comes first. */
        if (!slice_find(text, ".") && parts[0].value <= MONTHS && parts[0].value != parts[1].value)
            return false;
        *out = (struct tag_date){parts[2].value, parts[1].value, parts[0].value};
    } else if (parts[0].len == YEAR_DIGITS || parts[0].value == 0) {
        *out = (struct tag_date){parts[0].value, parts[1].value, parts[2].value};
    } else {
        return false;
    }
    return rest.len == 0 && out->month <= MONTHS && out->day <= MAX_DAY;
}

static void write_part(int value, int digits, struct buffer *out)
{
    if (value)
        buffer_printf(out, "%0*d", digits, value);
    else
        buffer_add_repeated(out, '?', (size_t)digits);
}

void tag_date_write(struct tag_date date, struct buffer *out)
{
    write_part(date.year, YEAR_DIGITS, out);
    buffer_add_char(out, '.');
    write_part(date.month, 2, out);
    buffer_add_char(out, '.');
    write_part(date.day, 2, out);
}
