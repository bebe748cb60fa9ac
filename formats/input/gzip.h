/* gzip, through zlib: libarchive does not check its CRC, and would pass damaged games on. */
#ifndef FORMATS_INPUT_GZIP_H
#define FORMATS_INPUT_GZIP_H

#include "formats/input/stream.h"

/* Takes `below` over. NULL on failure. */
struct stream *gzip_stream_new(struct stream *below);

#endif
