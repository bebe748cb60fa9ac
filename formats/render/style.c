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
