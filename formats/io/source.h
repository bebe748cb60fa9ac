/* One stream of text: a file, standard input or a member of an archive, unpacked. */
#ifndef FORMATS_IO_SOURCE_H
#define FORMATS_IO_SOURCE_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"

struct source;

enum source_status {
    SOURCE_MORE,
    SOURCE_PAUSED, /* there may be more, but reading it would wait */
    SOURCE_END,
    SOURCE_FAILED, /* see source_failure(); what was read before is good */
};

/* "games.pgn", "rounds.zip/1.pgn" or "<stdin>". */
const char *source_name(const struct source *source);

/* False for what was found in a folder or among several members of an archive. */
bool source_was_named(const struct source *source);

/* False for a member of an archive that came on standard input. */
bool source_is_standard_input(const struct source *source);

/* An XLSX workbook, which is handed over as its raw bytes. */
bool source_is_workbook(const struct source *source);

/* The first bytes, which stay unread: some kilobytes, unless the source ends or pauses sooner. */
struct slice source_peek(struct source *source);

/* The same, but waits until there are `count` bytes or the source ends. */
struct slice source_peek_far(struct source *source, size_t count);

/*
 * Adds up to about `size` bytes to `out`, waiting only for the first. UTF-16 arrives as UTF-8, and
 * a leading byte-order mark is dropped; code pages are left to encoding_recode(). Bytes may come
 * with any status.
 */
enum source_status source_read(struct source *source, size_t size, struct buffer *out);

/* Adds all that is left, and pads `out`. Fails on more than `limit` bytes. */
bool source_read_all(struct source *source, size_t limit, struct buffer *out);

/* Makes a source that has been read to its end give `text`, which it takes over. */
void source_substitute(struct source *source, struct buffer *text);

/* A fatal finding. */
const struct finding *source_failure(const struct source *source);

#endif
