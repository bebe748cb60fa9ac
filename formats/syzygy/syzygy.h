/* Syzygy endgame tables, read by Fathom, which can hold only one set in a process. */
#ifndef FORMATS_SYZYGY_SYZYGY_H
#define FORMATS_SYZYGY_SYZYGY_H

#include "lib/base/finding.h"
#include "lib/game/tablebase.h"

/*
 * `folders` is one folder, or several between colons. Fails, with a fatal finding, on one that
 * cannot be read, that has no tables, or in which a table is cut short. The tables stay open until
 * the process ends, because Fathom prints a false error for each one that it closes.
 */
bool syzygy_open(const char *folders, struct tablebase *out, struct finding *why);

#endif
