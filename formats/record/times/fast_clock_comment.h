/* A fast reader for the clock comment that servers write after nearly every move. */
#ifndef FORMATS_RECORD_TIMES_FAST_CLOCK_COMMENT_H
#define FORMATS_RECORD_TIMES_FAST_CLOCK_COMMENT_H

#include "lib/clock/time.h"

/* Above 9 for anything but a digit. */
static inline unsigned digit_value(char c)
{
    return (unsigned)(unsigned char)c - '0';
}

/*
 * Reads "{ [%clk 0:02:58] }", with or without the spaces, tenths, and an [%eval] in front. False
 * says only that the general reader must decide. BUFFER_PADDING bytes must be readable after it.
 */
static inline bool fast_clock_comment_parse(struct slice token, struct clock_display *out)
{
    const char *last = token.data + token.len - 1;
    const char *p = token.data + 1 + (token.data[1] == ' ');

    if (memcmp(p, "[%eval ", strlen("[%eval ")) == 0) {
        for (p += strlen("[%eval "); p < last && *p != ']'; p++)
            continue;
        p += 1 + (p[1] == ' ');
    }
    if (memcmp(p, "[%clk ", strlen("[%clk ")) != 0)
        return false;
    p += strlen("[%clk ");
    if (digit_value(p[0]) > 9 || p[1] != ':' || digit_value(p[2]) > 5 || digit_value(p[3]) > 9 ||
        p[4] != ':' || digit_value(p[5]) > 5 || digit_value(p[6]) > 9)
        return false;

    unsigned minutes = digit_value(p[0]) * 60 + digit_value(p[2]) * 10 + digit_value(p[3]);
    unsigned seconds = minutes * 60 + digit_value(p[5]) * 10 + digit_value(p[6]);

    *out = (struct clock_display){seconds * SECOND_MS, SECOND_MS, 3};
    p += strlen("0:02:58");
    if (p[0] == '.' && digit_value(p[1]) <= 9) {
        out->precision_ms = SECOND_MS / 10;
        out->ms += digit_value(p[1]) * out->precision_ms;
        p += 2;
    }
    return p[0] == ']' && p + 1 + (p[1] == ' ') == last;
}

#endif
