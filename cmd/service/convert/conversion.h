/* Rewrites one record in the standard form or as JSON, with any edits that are pending for it. */
#ifndef CMD_SERVICE_CONVERT_CONVERSION_H
#define CMD_SERVICE_CONVERT_CONVERSION_H

#include "cmd/service/convert/strip_guard.h"
#include "formats/record/export/export.h"
#include "formats/record/single_record.h"

struct conversion_options {
    struct export_style style;
    size_t width;                   /* of a line of moves; 0 for one line */
    struct reading_options reading; /* those that the game was read with */
    const char *control;            /* over the record's own, or NULL */
};

/* One thread's working memory. All zeros is ready. */
struct conversion {
    struct single_record edited;
    struct strip_guard guard;
};

/* Where a record stands in the input. */
struct record_origin {
    const char *file;
    size_t number; /* in the file, from 1 */
    size_t line;
};

/*
 * Both add the game to `out`; out->failed tells of a lack of memory. `edits` are for the reading's
 * record. `sink`, which may be NULL, is told of what the new form cannot hold.
 */
void conversion_write_record(struct conversion *conversion, const struct reading *reading,
                             struct edits *edits, const struct conversion_options *options,
                             const struct sink *sink, struct buffer *out);
void conversion_write_json(struct conversion *conversion, const struct reading *reading,
                           struct edits *edits, const struct conversion_options *options,
                           struct record_origin origin, const struct sink *sink,
                           struct buffer *out);

void conversion_free(struct conversion *conversion);

#endif
