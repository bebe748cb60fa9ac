/* A stream that reads a file descriptor: a file, a pipe or a terminal. Other streams wrap it. */
#ifndef FORMATS_IO_FILE_STREAM_H
#define FORMATS_IO_FILE_STREAM_H

#include <stdio.h>

#include "formats/io/stream.h"

/* Reads `fd` from where it stands, and takes it over even when it fails. NULL on failure. */
struct stream *file_stream_new(int fd, struct finding *failure);

/* Whether this is a regular file, which the next two need. */
bool file_stream_can_seek(const struct stream *stream);

/* As lseek(), but counted from where the stream began. Negative on failure. */
int64_t file_stream_seek(struct stream *stream, int64_t offset, int whence);

/* From 0 to 1: how far the file at the bottom of `stream` has been read. Negative for a pipe. */
double file_stream_progress(const struct stream *stream);

/* Takes `stream` over, and returns a temporary file with the rest of its bytes, or NULL. */
struct stream *file_stream_spool(struct stream *stream);

/* An empty file with no name, in $TMPDIR or /tmp. Negative with errno set. */
int file_open_scratch(void);

/* The same for stdio, which falls back on /tmp if $TMPDIR takes no file. NULL with errno set. */
FILE *file_fopen_scratch(void);

#endif
