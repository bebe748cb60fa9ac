/* Tag names as PDN 3.0 allows them: a capital, then ASCII letters, digits and underscores. */
#ifndef FORMATS_RECORD_EXPORT_TAG_NAME_H
#define FORMATS_RECORD_EXPORT_TAG_NAME_H

#include "lib/base/buffer.h"

/*
 * Adds `name`, which is not empty, in that form. A name that a standard defines gets the standard's
 * capitals. A character outside ASCII becomes its code point, as in U00E9, and any other that is
 * not allowed an underscore. A name that does not start with a letter gets an X in front. One
 * that would grow too long to be read is cut.
 */
void tag_name_write_pdn3(struct slice name, struct buffer *out);

#endif
