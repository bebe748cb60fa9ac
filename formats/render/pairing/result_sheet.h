/* The sheet on which a round's results are typed, to be handed back as a table of games. */
#ifndef FORMATS_RENDER_PAIRING_RESULT_SHEET_H
#define FORMATS_RENDER_PAIRING_RESULT_SHEET_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/event/event.h"

/* Adds an XLSX workbook with a worksheet for each of the rounds, which are paired. */
bool result_sheet_write(const struct event *event, int first_round, int last_round,
                        struct buffer *out, struct finding *why);

#endif
