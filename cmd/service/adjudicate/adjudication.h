/*
 * Adjudicates one record: gathers the evidence (moves, clocks, claims, tags), asks the judge for a
 * ruling, and writes the ruling back as tags. It is the one way for every client to get a result.
 */
#ifndef CMD_SERVICE_ADJUDICATE_ADJUDICATION_H
#define CMD_SERVICE_ADJUDICATE_ADJUDICATION_H

#include "cmd/service/adjudicate/claim_request.h"
#include "cmd/service/adjudicate/clock_check.h"
#include "lib/judge/judge.h"

/* All zeros goes by the record alone. */
struct adjudication_options {
    struct clock_check_options timing;
    struct claim_request claim;
    bool is_in_play; /* see struct evidence */
};

/* All zeros is ready for adjudication_run(), which keeps the memory of the game before. */
struct adjudication {
    struct timing timing; /* with the result as it came */
    struct ruling ruling;
    struct outcome outcome; /* the ruling's result, and whether the game was played */
    bool overruled;         /* the record had a result, and the ruling is another */
    bool settled;           /* the record had no result, and the ruling gives one */
    struct buffer claim;    /* for the Claim tag, if the claim of the options decided */
};

/* Warnings go to `sink`, which may be NULL, as may `options`. False when out of memory. */
bool adjudication_run(struct adjudication *adjudication, struct judge *judge,
                      const struct reading *reading, const struct adjudication_options *options,
                      const struct sink *sink);

/* Sets Result, the closing result, Adjudication, RecordedResult, and a deciding flag or claim. */
void adjudication_write_tags(const struct adjudication *adjudication, const struct reading *reading,
                             struct edits *edits);

/* Says what was recorded, what was ruled, and why. For a game that was overruled. */
void adjudication_report_overruling(const struct adjudication *adjudication, enum severity severity,
                                    const struct sink *sink);

/* After a loss on time, adds the line by which the winner could have mated, in UCI moves. */
void adjudication_write_proof(const struct adjudication *adjudication,
                              const struct reading *reading, struct buffer *out);

static inline bool adjudication_is_timeout(enum reason reason)
{
    return reason == REASON_TIMEOUT || reason == REASON_TIMEOUT_UNWINNABLE;
}

void adjudication_free(struct adjudication *adjudication);

#endif
