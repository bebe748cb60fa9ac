/*
 * What must go between two records that were not neighbours in their input, so that they still read
 * as two. Most need nothing.
 */
#ifndef FORMATS_RECORD_SEAM_H
#define FORMATS_RECORD_SEAM_H

#include "formats/record/record.h"

/* How a record ends. All zeros is one that anything may follow. */
struct seam {
    bool in_comment;
    bool lacks_result;
    bool lacks_moves;
    bool in_line;
};

/* `has_result` says that an edit has given it a closing result. */
struct seam seam_after(const struct record *record, bool has_result);

/* Adds what must stand between that record and `next`. */
void seam_write(struct seam seam, struct slice next, struct buffer *out);

#endif
