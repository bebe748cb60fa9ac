/* Crosstables in text: between separators, lined up, or as JSON rows. Private to this folder. */
#ifndef FORMATS_SHEET_CROSSTABLE_TEXT_H
#define FORMATS_SHEET_CROSSTABLE_TEXT_H

#include "formats/sheet/sheet.h"

enum {
    CROSSTABLE_MAX_TEXT_BYTES = 64 << 20
};

/* Whether the first bytes of a text have a header with rounds or opponents. */
bool crosstable_text_sniff(struct slice head, const struct encoding *encoding,
                           const struct sheet_target *target);

/* Reads such a text. If its cells show that it is only a list, it is read as any other list. */
struct sheet_contents crosstable_text_read(struct slice bytes, const struct encoding *encoding,
                                           const struct sheet_target *target);

#endif
