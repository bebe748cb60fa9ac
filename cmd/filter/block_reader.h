/* Cuts the sources into blocks, where a game seems to start. For one thread at a time. */
#ifndef CMD_FILTER_BLOCK_READER_H
#define CMD_FILTER_BLOCK_READER_H

#include "cmd/filter/block.h"
#include "formats/io/input.h"

/* Set `input`; the rest starts as zeros. */
struct block_reader {
    struct input *input;
    struct source *source; /* NULL between two */
    size_t source_count;
    bool is_unread;
    struct buffer tail; /* read, but after the last cut */
};

/* Moves on to the next source. False if there is none. */
bool block_reader_open(struct block_reader *reader);

/* Fills the first part of `block`, except its turn. After the last block, `source` is NULL. */
void block_reader_read(struct block_reader *reader, struct block *block);

#endif
