/* The lines under a table that tell of its play-offs. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_PLAY_OFF_CAPTIONS_H
#define FORMATS_RENDER_STANDINGS_PLAY_OFF_CAPTIONS_H

#include "formats/render/table/document.h"
#include "lib/standings/standings.h"

void play_off_captions_add(struct document *document, const struct standings_table *table);

#endif
