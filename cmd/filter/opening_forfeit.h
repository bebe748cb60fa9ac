/*
 * An event may open with a forfeit, which has no moves to tell its kind, and no game before it. If
 * the first game after it that shows a kind puts Black's score first, so does the forfeit. This is
 * looked into at the start of a source, and after a game of draughts.
 */
#ifndef CMD_FILTER_OPENING_FORFEIT_H
#define CMD_FILTER_OPENING_FORFEIT_H

#include "formats/record/kind.h"
#include "formats/record/scanner.h"

/*
 * For a scan that starts its source. Sets *previous_kind if a later game gives a kind to the first.
 * False while such a game may be still to come.
 */
bool opening_forfeit_of_source(const struct scan_result *scan, struct previous_kind *previous_kind);

/* The kind that a later game gives to the record with no moves at `piece`, or NULL. */
const struct game *opening_forfeit_kind(const struct scan_result *scan, size_t piece,
                                        struct previous_kind previous_kind);

/* How many pieces come before a forfeit that has to wait for more games. `last` ends the scan. */
size_t opening_forfeit_settled_pieces(const struct scan_result *scan, struct previous_kind last);

#endif
