/* The members of `struct source`, for the files of this folder that make one. */
#ifndef FORMATS_IO_SOURCE_STATE_H
#define FORMATS_IO_SOURCE_STATE_H

#include "formats/io/encoding.h"
#include "formats/io/stream.h"

struct source {
    const char *name;
    bool was_named;
    bool is_standard_input;
    bool is_workbook;
    struct stream *stream; /* NULL for what could not be opened */
    struct finding failure;
    bool has_told_failure;
};

/* Takes over a stream that is not packed, and returns its text without a mark, or NULL. */
struct stream *source_decode(struct stream *stream, const struct encoding *encoding);

#endif
