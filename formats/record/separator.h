/*
 * What must go between two records that were not neighbours in their input, so that they still read
 * as two. Most need nothing.
 */
#ifndef FORMATS_RECORD_SEPARATOR_H
#define FORMATS_RECORD_SEPARATOR_H

#include "formats/record/record.h"

/* How a record ends. All zeros is one that anything may follow. */
struct record_end {
    bool in_comment;
    bool lacks_result;
    bool lacks_moves;
    bool in_line;
};

/* `has_result` says that an edit has given it a closing result. */
struct record_end record_end_of(const struct record *record, bool has_result);

/* Adds what must stand between that record and `next`. */
void separator_write(struct record_end end, struct slice next, struct buffer *out);

#endif
