/*
 * Decides whose flag fell, and when, from three kinds of evidence: the recorded times, a FlagFall
 * tag, and a Termination tag. The earlier of the first two holds, unless the times refute the tag.
 * Termination counts only where neither gives a flag fall.
 */
#ifndef CMD_SERVICE_ADJUDICATE_FLAG_EVIDENCE_H
#define CMD_SERVICE_ADJUDICATE_FLAG_EVIDENCE_H

#include "formats/record/times/time_tags.h"
#include "formats/record/times/timing.h"

/* Fills the flag and the termination of *timing, whose times have been read and audited. */
void flag_evidence_weigh(struct timing *timing, const struct reading *reading,
                         const struct time_tags *tags, const struct sink *sink);

#endif
