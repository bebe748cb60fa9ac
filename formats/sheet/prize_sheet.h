/* A sheet of prizes, with the columns category, place and amount or trophy. */
#ifndef FORMATS_SHEET_PRIZE_SHEET_H
#define FORMATS_SHEET_PRIZE_SHEET_H

#include "formats/io/encoding.h"
#include "formats/io/source.h"
#include "lib/prizes/prize_fund.h"

/*
 * Adds the sheet's prizes to the fund. A row that is not clear is fatal, since each prize moves the
 * others. False after a fatal finding. Findings have lines, but no file. `encoding` may be NULL.
 */
bool prize_sheet_read(struct source *source, const struct encoding *encoding,
                      struct prize_fund *fund, const struct sink *sink);

#endif
