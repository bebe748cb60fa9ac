/*
 * The worksheet on which a round's results are typed, to be handed back as a table of games.
 * Private to this folder.
 */
#ifndef FORMATS_RENDER_PAIRING_RESULT_SHEET_H
#define FORMATS_RENDER_PAIRING_RESULT_SHEET_H

#include "formats/render/pairing/report.h"

/* As pairing_report_write(), for XLSX: a worksheet for each round. */
bool result_sheet_write(const struct pairing_report *reports, size_t count, struct buffer *out,
                        struct finding *why);

#endif
