/* FIDE's rating lists, or lines taken from them: text in fixed columns, and XML. */
#ifndef FORMATS_SHEET_RATING_LIST_H
#define FORMATS_SHEET_RATING_LIST_H

#include "formats/sheet/sheet.h"

/* Whether the first bytes of a source are those of a rating list. */
bool rating_list_sniff(struct slice head);

/* Reads a source for which rating_list_sniff() holds, as a list of players. */
struct sheet_contents rating_list_read(struct source *source, const struct encoding *encoding,
                                       const struct sheet_target *target);

/* The same for UTF-8 that is in memory. */
struct sheet_contents rating_list_read_text(struct slice text, const struct sheet_target *target);

#endif
