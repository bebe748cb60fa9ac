/* A stream of bytes: a file, or a layer that unpacks or recodes the stream below it. */
#ifndef FORMATS_IO_STREAM_H
#define FORMATS_IO_STREAM_H

#include "formats/io/source.h"

enum {
    STREAM_WAIT = -1, /* as a timeout: wait as long as it takes */
    STREAM_BLOCK_BYTES = 64 * 1024,
};

struct stream;

struct stream_ops {
    /* Gives at least one byte with SOURCE_MORE, and none with any other status. */
    enum source_status (*read)(struct stream *stream, char *data, size_t *size, int timeout_ms);
    /* Releases what the layer holds, but for the stream itself and the one below. May be NULL. */
    void (*close)(struct stream *stream);
};

/* The first member of each kind of stream. */
struct stream {
    const struct stream_ops *ops;
    struct stream *below;     /* owned */
    struct finding *failure;  /* one for all layers; the first fault is the cause, and stays */
    enum source_status state; /* SOURCE_MORE, until it ends or fails */
    struct buffer ahead;      /* what has been looked at */
    size_t ahead_taken;
};

/* A zeroed stream of `size` bytes. Out of memory, it is NULL and *failure says so. */
void *stream_new(size_t size, const struct stream_ops *ops, struct finding *failure);

/* The same, on top of `below`, which it takes over even when it fails. */
void *stream_new_layer(size_t size, const struct stream_ops *ops, struct stream *below);

/* Takes NULL. */
void stream_free(struct stream *stream);

/* Reads up to *size bytes, and sets *size to their count, which is 0 unless SOURCE_MORE. */
enum source_status stream_read(struct stream *stream, char *data, size_t *size, int timeout_ms);

/* The unread bytes at hand, after trying to have `count` of them. */
struct slice stream_peek(struct stream *stream, size_t count, int timeout_ms);

/* The unread bytes at hand; if there are none, up to a block, waiting only for the first. */
struct slice stream_refill(struct stream *stream, int timeout_ms);

/* Passes over bytes that stream_peek() has shown. */
void stream_skip(struct stream *stream, size_t count);

/* Records a fatal finding, unless there is one already. All return SOURCE_FAILED. */
#define stream_fail(failure, code, ...) stream_fail_view(failure, code, MESSAGE_OF(__VA_ARGS__))

enum source_status stream_fail_view(struct finding *failure, enum finding_code code,
                                    struct message_view message);
enum source_status stream_fail_memory(struct finding *failure);
enum source_status stream_fail_depth(struct finding *failure);

#endif
