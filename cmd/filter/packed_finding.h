/* Findings packed into bytes, to be kept in a block until it is written. */
#ifndef CMD_FILTER_PACKED_FINDING_H
#define CMD_FILTER_PACKED_FINDING_H

#include "cmd/cli/diagnostics.h"

/* Adds a copy of both. Of the finding's place, only the line and the column are kept. */
void packed_finding_add(const struct diagnostic_subject *subject, const struct finding *finding,
                        struct buffer *out);

/* Takes the first from *packed. False if there is none. The subject points into those bytes. */
bool packed_finding_next(struct slice *packed, struct diagnostic_subject *subject,
                         struct finding *finding);

#endif
