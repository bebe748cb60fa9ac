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

/* page_message(out, catalogue, name, class_name, CODE, arguments…) does so with a message. */
#define page_message(out, catalogue, name, class_name, ...) \
    page_message_view(out, catalogue, name, class_name, MESSAGE_OF(__VA_ARGS__))

void page_message_view(struct buffer *out, const struct catalogue *catalogue, const char *name,
                       const char *class_name, struct message_view message);

/* Adds a result or a score as pages show it: "1/2-1/2" is "½-½", and "2.5-0.5" is "2½-½". */
void page_add_with_halves(struct buffer *out, struct slice scores);

#endif
