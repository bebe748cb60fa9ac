/* Why a player has made or missed each title norm: a line for each condition. Private to this
 * folder. */
#ifndef FORMATS_RENDER_STANDINGS_EXPLAIN_NORMS_H
#define FORMATS_RENDER_STANDINGS_EXPLAIN_NORMS_H

#include "formats/render/table/document.h"
#include "lib/standings/standings.h"

/* For row `who` of a table whose norms were sought. */
void explain_norms(struct document *document, const struct standings_table *table, int who);

#endif
