/* The few colours of our terminal reports. */
#ifndef FORMATS_RENDER_STYLE_H
#define FORMATS_RENDER_STYLE_H

#include "lib/base/buffer.h"

enum text_style {
    TEXT_PLAIN,
    TEXT_STRONG,
    TEXT_FAINT,
    TEXT_WARNING,
    TEXT_ERROR,
};

/* Adds `text`, made printable; in its tint if `colour` is on. */
void style_add(struct buffer *out, bool colour, enum text_style style, struct slice text);

/* Adds "1 game" or "12,000 games". */
void style_add_count(struct buffer *out, size_t count, const char *one, const char *many);

#endif
