/* A knockout's bracket, drawn as a tree from the first round to the winner. */
#ifndef FORMATS_RENDER_PAIRING_BRACKET_TREE_H
#define FORMATS_RENDER_PAIRING_BRACKET_TREE_H

#include "lib/base/catalogue.h"
#include "lib/event/event.h"

/* out->failed tells of a lack of memory. */
void bracket_tree_write_text(const struct event *event, const struct catalogue *catalogue,
                             struct buffer *out);

/* For a page with pairing_page.css. */
void bracket_tree_write_html(const struct event *event, const struct catalogue *catalogue,
                             struct buffer *out);

#endif
