/* Recognises a stream's compression or archive format, its packing, by the first bytes. */
#ifndef FORMATS_IO_PACKING_H
#define FORMATS_IO_PACKING_H

#include "formats/io/stream.h"

struct archive;

enum packing_kind {
    PACKING_GZIP,
    PACKING_FILTER,  /* any other compression of one stream */
    PACKING_TAR,     /* members, one after another */
    PACKING_ZIP,     /* members and an index, which needs seeking */
    PACKING_INDEXED, /* the same, but lost without the index */
};

struct packing {
    const char *name;
    enum packing_kind kind;
    struct slice magic;
    int (*const *enable)(struct archive *archive); /* a member of `libarchive` */
};

/* NULL for anything else. Waits for more bytes only while those at hand could start a packing. */
const struct packing *packing_sniff(struct stream *stream);

#endif
