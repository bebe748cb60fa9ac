/* A whole game as JSON. */
#ifndef FORMATS_RECORD_EXPORT_JSON_H
#define FORMATS_RECORD_EXPORT_JSON_H

#include "formats/record/export/movetext.h"

/*
 * Adds the members of an object, from "kind" to "moves", without its braces; docs/converting.md
 * describes them. out->failed tells of a lack of memory.
 */
void export_json_members(const struct reading *reading, const struct export_style *rendering,
                         const struct sink *sink, struct buffer *out);

#endif
