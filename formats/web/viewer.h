/* A page on which to play through games of any kind. It is one file, and fetches nothing. */
#ifndef FORMATS_WEB_VIEWER_H
#define FORMATS_WEB_VIEWER_H

#include "formats/record/times/timing.h"
#include "formats/render/board/view_options.h"

/* A page is a beginning, any number of games, and an end. */
void viewer_begin(struct slice title, const struct catalogue *catalogue, struct buffer *out);
void viewer_end(struct buffer *out);

/*
 * Hands and draws are left out of a game that has no result yet, since its players may see the
 * page. out->failed tells of a lack of memory.
 */
void viewer_add_game(const struct reading *reading, const struct timing *timing,
                     const struct view_options *view, struct buffer *out);

#endif
