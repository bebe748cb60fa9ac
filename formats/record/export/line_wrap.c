#include "formats/record/export/line_wrap.h"

struct line_wrap line_wrap_start(struct buffer *out, size_t width)
{
    return (struct line_wrap){.out = out, .width = width, .word_start = out->len};
}

size_t line_wrap_word_len(const struct line_wrap *wrap)
{
    return wrap->out->len - wrap->word_start;
}

/* Now that the word is whole, moves it to a new line if it does not fit. */
static void settle(struct line_wrap *wrap)
{
    size_t characters = 0;

    for (size_t i = wrap->word_start; i < wrap->out->len; i++)
        characters += (wrap->out->data[i] & 0xc0) != 0x80;
    if (wrap->column == 0) {
        wrap->column = characters;
    } else if (wrap->width && wrap->column + 1 + characters > wrap->width) {
        wrap->out->data[wrap->word_start - 1] = '\n';
        wrap->column = characters;
    } else {
        wrap->column += 1 + characters;
    }
}

void line_wrap_word(struct line_wrap *wrap)
{
    if (line_wrap_word_len(wrap) == 0)
        return;
    settle(wrap);
    buffer_add_char(wrap->out, ' ');
    wrap->word_start = wrap->out->len;
}

void line_wrap_finish(struct line_wrap *wrap)
{
    if (line_wrap_word_len(wrap))
        settle(wrap);
    buffer_add_char(wrap->out, '\n');
}
