/* Writes a suggestion into the record that it is for. */
#ifndef FORMATS_REPAIR_MEND_H
#define FORMATS_REPAIR_MEND_H

#include "formats/record/edits.h"
#include "formats/repair/transcript.h"

/*
 * Changes the moves, each with a comment that keeps what was written, and renumbers those that a
 * move more or less has shifted. Sets no tag but PlyCount, if there is one.
 */
void repair_edits_add(const struct record_sheet *record_sheet, const struct suggestion *suggestion,
                      struct edits *edits);

#endif
