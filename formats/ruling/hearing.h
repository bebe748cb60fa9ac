/* From a record to a ruling, and from the ruling back to the record's tags. */
#ifndef FORMATS_RULING_HEARING_H
#define FORMATS_RULING_HEARING_H

#include "formats/timing/timing.h"
#include "lib/judge/judge.h"

/* A claim as a user states it. All zeros but `kind` is a claim at the end of the record. */
struct claim_request {
    enum claim_kind kind;
    uint32_t move_number;  /* the claimant's move, as a scoresheet counts, or 0 */
    bool second;           /* the second half of that move */
    const char *announced; /* in place of the move that the record has there, or NULL */
};

/* All zeros goes by the record alone. */
struct hearing_options {
    struct timing_options timing;
    struct claim_request claim;
};

/* All zeros is ready for hearing_hold(), which keeps the memory of the game before. */
struct hearing {
    struct timing timing; /* with the result as it came */
    struct ruling ruling;
    bool overruled; /* the record had a result, and the ruling is another */
};

/* Warnings go to `sink`, which may be NULL, as may `options`. False when out of memory. */
bool hearing_hold(struct hearing *hearing, struct judge *judge, const struct reading *reading,
                  const struct hearing_options *options, const struct sink *sink);

/* Sets Result, the closing result, Adjudication, RecordedResult, and a flag fall that decided. */
void hearing_write_tags(const struct hearing *hearing, const struct reading *reading,
                        struct edits *edits);

void hearing_free(struct hearing *hearing);

#endif
