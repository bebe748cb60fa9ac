/*
 * Input is cut into blocks by a guess at where a game starts. This checks each guess, in order:
 * where the block before did not end with a whole game, its rest is scanned together with this one.
 */
#ifndef CMD_FILTER_BLOCK_JOINER_H
#define CMD_FILTER_BLOCK_JOINER_H

#include "cmd/filter/block.h"

/* All zeros is ready. */
struct block_joiner {
    size_t source;
    bool has_given_up; /* on that source */
    size_t games, lines;
    struct previous_kind previous_kind;
    struct buffer left;
    size_t scanned_len; /* of `left`, when it was last scanned and held no whole game */
};

/*
 * `block` has been scanned on its own, up to `rest`. Fills in its second part, and the finding on
 * a source that cannot be read on.
 */
void block_joiner_confirm(struct block_joiner *joiner, struct block *block, struct scanner *scanner,
                          struct slice rest);

#endif
