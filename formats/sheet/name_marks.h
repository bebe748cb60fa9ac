/* Footnote marks after a name, such as the "*)" by which Swiss-Manager shows a fixed board. */
#ifndef FORMATS_SHEET_NAME_MARKS_H
#define FORMATS_SHEET_NAME_MARKS_H

#include "lib/base/slice.h"

/*
 * A trimmed name without the "*)", "(*)", "**", "†" or "¹" that follows it. A star that is joined
 * to a name of one word stays, since it may be part of a user's or an engine's name.
 */
struct slice name_without_mark(struct slice name);

/* Whether it ends like "Arvel (2)" or "Arvel (1½)". */
bool name_ends_in_number(struct slice name);

#endif
