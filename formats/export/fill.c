#include "formats/export/fill.h"

struct fill fill_start(struct buffer *out, size_t width)
{
    return (struct fill){.out = out, .width = width, .word_start = out->len};
}

size_t fill_word_len(const struct fill *fill)
{
    return fill->out->len - fill->word_start;
}

/* Now that the word is whole, moves it to a new line if it does not fit. */
static void settle(struct fill *fill)
{
    size_t characters = 0;

    for (size_t i = fill->word_start; i < fill->out->len; i++)
        characters += (fill->out->data[i] & 0xc0) != 0x80;
    if (fill->column == 0) {
        fill->column = characters;
    } else if (fill->width && fill->column + 1 + characters > fill->width) {
        fill->out->data[fill->word_start - 1] = '\n';
        fill->column = characters;
    } else {
        fill->column += 1 + characters;
    }
}

void fill_word(struct fill *fill)
{
    if (fill_word_len(fill) == 0)
        return;
    settle(fill);
    buffer_add_char(fill->out, ' ');
    fill->word_start = fill->out->len;
}

void fill_finish(struct fill *fill)
{
    if (fill_word_len(fill))
        settle(fill);
    buffer_add_char(fill->out, '\n');
}
