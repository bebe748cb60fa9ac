/* The frame of a self-contained HTML page, which fetches nothing. */
#ifndef FORMATS_RENDER_PAGE_H
#define FORMATS_RENDER_PAGE_H

#include "lib/base/catalogue.h"

/*
 * Adds everything up to the body's content, and declares the catalogue's language. `css`, which may
 * be NULL, follows page.css.
 */
void page_begin(struct buffer *out, const struct catalogue *catalogue, struct slice title,
                const char *css);

/* `script` may be NULL. */
void page_end(struct buffer *out, const char *script);

/* Adds an element that holds only text, escaped. `class_name` may be NULL. */
void page_element(struct buffer *out, const char *name, const char *class_name, struct slice text);

#endif
