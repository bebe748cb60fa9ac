#include "formats/report/style.h"

#include "lib/base/text.h"

void style_add(struct buffer *out, bool colour, enum tint tint, struct slice text)
{
    static const char *const codes[] = {
        [TINT_STRONG] = "\033[1m",
        [TINT_FAINT] = "\033[2m",
        [TINT_WARNING] = "\033[33m",
        [TINT_ERROR] = "\033[31m",
    };
    bool tinted = colour && tint != TINT_PLAIN && text.len;

    if (tinted)
        buffer_add_string(out, codes[tint]);
    text_add_printable(out, text);
    if (tinted)
        buffer_add_string(out, "\033[0m");
}

void style_add_count(struct buffer *out, size_t count, const char *one, const char *many)
{
    size_t unit = 1;

    while (count / unit >= 1000)
        unit *= 1000;
    buffer_add_int(out, (int64_t)(count / unit));
    while ((unit /= 1000) != 0)
        buffer_printf(out, ",%03zu", count / unit % 1000);
    buffer_add_char(out, ' ');
    buffer_add_string(out, count == 1 ? one : many);
}
