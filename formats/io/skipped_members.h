/*
 * The contents of the members of a tar that were passed over for their names. A tar stores a file
 * with several names once, under the first, so a later hard link may be the only name that is read.
 */
#ifndef FORMATS_IO_SKIPPED_MEMBERS_H
#define FORMATS_IO_SKIPPED_MEMBERS_H

#include "formats/io/stream.h"

/* All zeros has none. */
struct skipped_members {
    void *by_name;       /* a tsearch() tree */
    size_t name_bytes;   /* the memory of that tree */
    struct buffer bytes; /* of all that are kept */
};

/* Reads `member` and keeps its bytes, if there is room. */
void skipped_members_add(struct skipped_members *skipped, struct slice name, struct stream *member);

/* Whether a link to `target`, which was passed over, is the first, and so is to be read. */
bool skipped_members_is_unread(const struct skipped_members *skipped, struct slice target);

/* The contents of `target`. NULL on failure, as when they were not kept. */
struct stream *skipped_members_open(struct skipped_members *skipped, struct slice target,
                                    struct finding *failure);

void skipped_members_free(struct skipped_members *skipped);

#endif
