/* Words around a table in a terminal. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_TEXT_H
#define FORMATS_RENDER_STANDINGS_TEXT_H

#include "formats/render/standings/captions.h"

/* Set `out` and `colour`. */
struct text_report {
    struct buffer *out;
    bool colour;
    enum caption_kind last; /* what was written last; a table counts as a subtitle */
};

/* Captions that go to `text`, with an empty line between their paragraphs. */
struct captions text_captions(struct text_report *text);

#endif
