/* Encodings that are converted to UTF-8 for a whole stream: UTF-16, UTF-32, and any other that is
 * named. */
#ifndef FORMATS_IO_WIDE_ENCODING_H
#define FORMATS_IO_WIDE_ENCODING_H

#include <iconv.h>

#include "formats/io/stream.h"

/* The UTF-16 or UTF-32 that `head` starts in, by its mark or else by its zeros, or NULL. */
const char *wide_sniff(struct slice head);

/* From `name` to UTF-8. Also takes "1251", "win1251" and "latin-1". */
bool wide_open_decoder(const char *name, iconv_t *out);

/* Gives `below` as UTF-8, and takes it over. Borrows `name`. NULL on failure. */
struct stream *wide_stream_new(struct stream *below, const char *name);

#endif
