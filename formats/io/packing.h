/* Recognises a stream's compression or archive format, its packing, by the first bytes. */
#ifndef FORMATS_IO_PACKING_H
#define FORMATS_IO_PACKING_H

#include "formats/io/stream.h"

struct archive;
struct decoder;

MESSAGE(MSG_PACKED_DATA_TRUNCATED, "the {packing} data is truncated: it ends too soon");
MESSAGE(MSG_PACKED_DATA_DAMAGED, "the {packing} data is damaged: {cause}");

enum packing_kind {
    PACKING_COMPRESSED, /* one stream */
    PACKING_TAR,        /* members, one after another */
    PACKING_ZIP,        /* members and an index, which needs seeking */
    PACKING_INDEXED,    /* the same, but lost without the index */
};

struct packing {
    const char *name;
    enum packing_kind kind;
    struct slice magic;
    int (*const *enable)(struct archive *archive); /* of an archive: a member of `libarchive` */
    const struct decoder *decoder;                 /* of a compression */
};

/* NULL for anything else. Waits for more bytes only while those at hand could start a packing. */
const struct packing *packing_sniff(struct stream *stream);

#endif
