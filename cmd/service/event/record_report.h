/* Takes from a game record what the standings need: players, round and result. */
#ifndef CMD_SERVICE_EVENT_RECORD_REPORT_H
#define CMD_SERVICE_EVENT_RECORD_REPORT_H

#include "formats/record/reading.h"
#include "lib/event/reported/game_report.h"

/*
 * Adds the record's report and all its text to `out`, so that it can outlive the record. It has no
 * origin yet. `section` is a tag's name, or NULL.
 */
void record_report_pack(const struct reading *reading, const struct rules_request *rules,
                        const char *section, struct buffer *out);

/* Borrows from `packed`, which need not be aligned. */
struct game_report record_report_unpack(struct slice packed);

#endif
