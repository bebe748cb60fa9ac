/* What follows the last table: the games that need a look, and a line that sums the report up. */
#ifndef FORMATS_RENDER_STANDINGS_FOOTER_H
#define FORMATS_RENDER_STANDINGS_FOOTER_H

#include "formats/render/table/document.h"
#include "lib/standings/summary.h"

void footer_write(struct document *document, const struct standings *standings,
                  const struct standings_summary *summary);

#endif
