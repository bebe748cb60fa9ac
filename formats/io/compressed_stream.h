/* The text inside compressed data, given as soon as it arrives. Streams in a row are one text. */
#ifndef FORMATS_IO_COMPRESSED_STREAM_H
#define FORMATS_IO_COMPRESSED_STREAM_H

#include "formats/io/packing.h"

/* `packing` is a PACKING_COMPRESSED. Takes `below` over. NULL on failure. */
struct stream *compressed_stream_new(struct stream *below, const struct packing *packing);

#endif
