/* Cuts the bytes of a terminal, a pipe or a socket into lines, in bounded memory. */
#ifndef CMD_TRANSPORT_PROTOCOL_LINE_READER_H
#define CMD_TRANSPORT_PROTOCOL_LINE_READER_H

#include "lib/base/buffer.h"

/* Start it as `{.limit = BYTES}`. */
struct line_reader {
    size_t limit; /* a longer line comes out at once, one byte over, and its rest is dropped */
    bool ends_at_return; /* a bare CR ends a line too */
    struct buffer bytes;
    size_t taken; /* of those */
    bool is_dropping;
    bool follows_return;
    bool has_ended;
};

/* One read. Call it when `fd` is ready and no line is. A failure counts as the end. */
void line_reader_read(struct line_reader *reader, int fd);
void line_reader_add(struct line_reader *reader, struct slice bytes);

bool line_reader_ready(const struct line_reader *reader);

/* The next whole line without its end, valid until more is read. */
bool line_reader_next(struct line_reader *reader, struct slice *line);

void line_reader_free(struct line_reader *reader);

#endif
