/* Tables in text. Private to this folder. */
#ifndef FORMATS_SHEET_TEXT_H
#define FORMATS_SHEET_TEXT_H

#include "formats/sheet/sheet.h"

/* sheet_read() for a source that is known to be text. */
struct sheet_contents sheet_read_stream(struct source *source, const struct encoding *encoding,
                                        const struct sheet_target *target);

#endif
