/* gzip, through zlib: libarchive does not check its CRC, and would pass damaged games on. */
#ifndef FORMATS_IO_GZIP_STREAM_H
#define FORMATS_IO_GZIP_STREAM_H

#include "formats/io/stream.h"

/* Takes `below` over. NULL on failure. */
struct stream *gzip_stream_new(struct stream *below);

#endif
