/* Annotation glyphs, by the numbers that PGN gives them. */
#ifndef FORMATS_RECORD_EXPORT_GLYPH_H
#define FORMATS_RECORD_EXPORT_GLYPH_H

#include "lib/base/slice.h"

/* Reads "$14", "!?", "(?)", "+=", "±" and so on. False for a sign that has no number. */
bool glyph_parse(struct slice text, int *number);

/* As books print it, or NULL. */
const char *glyph_sign(int number);

#endif
