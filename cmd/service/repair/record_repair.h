/*
 * Looks for the scoresheet slips that made a game unsound. It names the likeliest in the finding,
 * or corrects the record where one correction is clearly the best.
 */
#ifndef CMD_SERVICE_REPAIR_RECORD_REPAIR_H
#define CMD_SERVICE_REPAIR_RECORD_REPAIR_H

#include "cmd/service/repair/other_kind.h"
#include "cmd/service/repair/record_sheet.h"
#include "formats/record/single_record.h"

enum repair_mode {
    REPAIR_MODE_HINT,    /* a quick search; names a correction only if it is probable */
    REPAIR_MODE_SUGGEST, /* a thorough search */
    REPAIR_MODE_APPLY,   /* likewise; sets the tag Repaired or Suggested */
};

struct repair_options {
    enum repair_mode mode;
    bool strict;                    /* see reading_review() */
    struct reading_options reading; /* those that the game was read with */
};

/* All zeros is ready. For one thread, which may use it for game after game. */
struct record_repair {
    const struct suggestions *found; /* NULL if no edit of the moves could correct the fault */
    struct record_sheet written;
    struct other_kind other_kind;
    bool
        is_undecided; /* the move is ambiguous, and the rest of the sheet fits two readings of it */

    struct repairer *repairer;
    struct edits trial_edits;
    struct single_record repaired;
    struct buffer tag;
};

enum repair_status {
    REPAIR_REPORTED, /* the fault went to the sink, with what might correct it */
    REPAIR_APPLIED,
    REPAIR_FAILED, /* out of memory */
};

/*
 * Takes up the unsound game *reading, whose record `edits` are for. After a correction *reading is
 * the repaired game, valid until the next call. It changes before that game's own findings go to
 * the sink; their places are in the record as it came.
 */
enum repair_status record_repair_run(struct record_repair *repair, const struct reading **reading,
                                     const struct repair_options *options, struct edits *edits,
                                     const struct sink *sink);

/* How many of the suggestions that were found are worth a list: the first few, and the likely. */
size_t record_repair_count(const struct record_repair *repair);

/* Sets *out to "18...Nd7 was probably Nbd7", for one of those suggestions. */
void record_repair_describe(const struct record_repair *repair, size_t index, struct message *out);

void record_repair_free(struct record_repair *repair);

#endif
