/* Bold, faint and coloured text for a terminal. */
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

/* Adds `text`, made printable; in its style if `colour` is on. */
void style_add(struct buffer *out, bool colour, enum text_style style, struct slice text);

#endif
