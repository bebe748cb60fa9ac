#include "formats/sheet/date_cell.h"

#include "lib/base/text.h"

struct slice date_cell_without_time(struct slice text)
{
    const char *colon = slice_find(text, ":");

    if (!colon)
        return text;

    struct slice front = slice_between(text.data, colon);
    while (front.len && ascii_is_digit(front.data[front.len - 1]))
        front.len--;
    return slice_ends(front, " ") || slice_ends(front, "T") ? slice_take(front, front.len - 1)
                                                            : text;
}

bool date_cell_has_odd_sign(struct slice text)
{
    enum {
        FIRST_LETTER_BEYOND_ASCII = 0xc0,
        FIRST_SYMBOL = 0x2000,
        LAST_SYMBOL = 0x2bff
    };

    for (uint32_t before = ' ', c; text.len; before = c) {
        c = text_next(&text);

        bool is_digit = c < 0x80 && ascii_is_digit((char)c);
        bool is_letter =
            c < 0x80 ? ascii_is_letter((char)c)
                     : c >= FIRST_LETTER_BEYOND_ASCII && (c < FIRST_SYMBOL || c > LAST_SYMBOL);
        if (c == '?' ? before >= '0' && before <= '9'
                     : !is_digit && !is_letter && !text_is_space(c) && !text_is_dash(c) &&
                           c != '.' && c != '/' && c != ',')
            return true;
    }
    return false;
}
