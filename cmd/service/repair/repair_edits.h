/* Turns a suggested correction of a scoresheet into edits of its record. */
#ifndef CMD_SERVICE_REPAIR_REPAIR_EDITS_H
#define CMD_SERVICE_REPAIR_REPAIR_EDITS_H

#include "cmd/service/repair/record_sheet.h"
#include "formats/record/edits.h"

/*
 * Changes the moves, each with a comment that keeps what was written, and renumbers those that a
 * move more or less has shifted. Sets no tag but PlyCount, if there is one.
 */
void repair_edits_add(const struct record_sheet *record_sheet, const struct suggestion *suggestion,
                      struct edits *edits);

#endif
