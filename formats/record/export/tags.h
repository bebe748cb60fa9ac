/* A record's tags in the standard order and spelling. */
#ifndef FORMATS_RECORD_EXPORT_TAGS_H
#define FORMATS_RECORD_EXPORT_TAGS_H

#include "formats/record/export/movetext.h"

/*
 * Calls `visit` for the seven tags that every game has, then for the others in the order of their
 * names. `sink`, which may be NULL, is told of a value that gives way to a later tag of the same
 * name. False when out of memory.
 */
bool export_tags(const struct reading *reading, const struct export_style *rendering,
                 const struct sink *sink,
                 void (*visit)(void *context, struct slice name, struct slice value),
                 void *context);

/* A result, White's first, as the standard spells it for its game. */
const char *export_spell_result(const struct reading *reading, enum result result);

#endif
