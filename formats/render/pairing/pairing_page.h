/* Pairing lists as one page, which prints each round on a sheet of its own. Private to this folder.
 */
#ifndef FORMATS_RENDER_PAIRING_PAIRING_PAGE_H
#define FORMATS_RENDER_PAIRING_PAIRING_PAGE_H

#include "formats/render/pairing/report.h"

/* As pairing_report_write(), for HTML. */
bool pairing_page_write(const struct pairing_report *reports, size_t count, struct buffer *out,
                        struct finding *why);

#endif
