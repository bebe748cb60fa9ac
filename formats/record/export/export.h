/* Writes a game in PGN's export form, or as PDN 3.0. */
#ifndef FORMATS_RECORD_EXPORT_EXPORT_H
#define FORMATS_RECORD_EXPORT_EXPORT_H

#include "formats/record/export/movetext.h"

enum {
    EXPORT_WIDTH = 79
};

/*
 * Adds the game and the empty line after it; out->failed tells of a lack of memory. A `width` of 0
 * puts the moves on one line. The moves of an unsound game stay as they are written. `sink`, which
 * may be NULL, is told of anything that the standard form cannot hold.
 */
void export_record(const struct reading *reading, const struct export_style *rendering,
                   size_t width, const struct sink *sink, struct buffer *out);

#endif
