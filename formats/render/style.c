#include "formats/render/style.h"

#include "lib/base/text.h"

void style_add(struct buffer *out, bool colour, enum text_style style, struct slice text)
{
    static const char *const codes[] = {
        [TEXT_STRONG] = "\033[1m",
        [TEXT_FAINT] = "\033[2m",
        [TEXT_WARNING] = "\033[33m",
        [TEXT_ERROR] = "\033[31m",
    };
    bool styled = colour && style != TEXT_PLAIN && text.len;

    if (styled)
        buffer_add_string(out, codes[style]);
    text_add_printable(out, text);
    if (styled)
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
