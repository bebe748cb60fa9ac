/* Changes to a record, spliced into its bytes so that all else passes through as it came. */
#ifndef FORMATS_RECORD_EDITS_H
#define FORMATS_RECORD_EDITS_H

#include "formats/record/record.h"

struct splice;

/* All zeros is ready for edits_start(). Every text handed in is copied. */
struct edits {
    const struct record *record;
    struct splice *splices;
    size_t count;
    size_t capacity;
    struct buffer texts;
};

void edits_start(struct edits *edits, const struct record *record);

/*
 * A tag that is there changes in place, and only if its value differs; a new one follows the last.
 * Of several edits to one tag the last holds. `name` must outlive the edits.
 */
void edits_set_tag(struct edits *edits, const char *name, struct slice value);
void edits_remove_tag(struct edits *edits, const char *name);

/* Replaces, or adds, the result after the moves. */
void edits_set_closing_result(struct edits *edits, struct slice result);
bool edits_have_closing_result(const struct edits *edits);

/* Replaces `range`, a part of the record's text that no other edit touches. It may be empty. */
void edits_replace(struct edits *edits, struct slice range, struct slice text);

/* Adds the edited record to `out`, whose `failed` also tells of any failure on the way here. */
void edits_apply(struct edits *edits, struct buffer *out);

void edits_free(struct edits *edits);

#endif
