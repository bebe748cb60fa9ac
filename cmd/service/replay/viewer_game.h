/* Puts a record on a viewer's page, with its clocks. */
#ifndef CMD_SERVICE_REPLAY_VIEWER_GAME_H
#define CMD_SERVICE_REPLAY_VIEWER_GAME_H

#include "formats/web/viewer.h"

/*
 * `timing` is working memory, and `control` is over the record's own, or NULL. out->failed tells of
 * a lack of memory.
 */
void viewer_game_add(struct timing *timing, const struct reading *reading, const char *control,
                     const struct view_options *view, struct buffer *out);

/* Adds the title of a page that begins with this game: its event, else its players, if any. */
void viewer_game_write_title(const struct record *record, struct buffer *out);

#endif
