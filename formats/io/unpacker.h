/* libarchive, reading from a stream: the members of an archive. */
#ifndef FORMATS_IO_UNPACKER_H
#define FORMATS_IO_UNPACKER_H

#include "formats/io/packing.h"

struct unpacker;

/* What the first names in an archive say about it. */
enum archive_contents {
    CONTENTS_MANY,
    CONTENTS_ONE,
    CONTENTS_WORKBOOK,
    CONTENTS_DOCUMENT, /* another zip that is one file to its user: DOCX, ODS */
};

/* Looks into a zip or a 7z that can seek, and rewinds it. A fault is left for the reading. */
enum archive_contents unpacker_classify(struct stream *stream, const struct packing *packing);

/* Takes `stream` over, which must seek if the packing has an index. NULL on failure. */
struct unpacker *unpacker_new(struct stream *stream, const struct packing *packing);
void unpacker_free(struct unpacker *unpacker);

/*
 * The next file that is not one of the system's own, whose name is added to `name` as UTF-8. Free
 * it before the next call. NULL at the end, and on a failure. A file with several names is given
 * once.
 */
struct stream *unpacker_next(struct unpacker *unpacker, struct buffer *name);

/* Whether no member is left: the archive has ended, or cannot be read on. */
bool unpacker_is_over(const struct unpacker *unpacker);

/* Whether a member was passed over that somebody may want, such as a backup or a .git folder. */
bool unpacker_has_skipped_work(const struct unpacker *unpacker);

/* The packed stream. */
const struct stream *unpacker_stream(const struct unpacker *unpacker);

#endif
