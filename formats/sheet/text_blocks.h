/* Reads a source of any length as UTF-8, a block at a time. Private to this folder. */
#ifndef FORMATS_SHEET_TEXT_BLOCKS_H
#define FORMATS_SHEET_TEXT_BLOCKS_H

#include "formats/sheet/table.h"

/* Takes what it can from the front of *text. It gets the rest again, with the next block. */
typedef void text_block_reader(void *context, struct slice *text, bool is_last);

/*
 * Blocks end with a line, unless that is very long. It goes on until the source ends or the table
 * has stopped. A NULL `page` is guessed.
 */
void text_blocks_read(struct source *source, const struct code_page *page,
                      struct sheet_table *table, text_block_reader *read, void *context);

#endif
