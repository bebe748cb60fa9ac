/* The title over a table of standings, and the legend under it. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_CAPTIONS_H
#define FORMATS_RENDER_STANDINGS_CAPTIONS_H

#include "formats/render/standings/columns.h"
#include "formats/render/table/document.h"

void captions_above(struct document *document, const struct standings_table *table);
void captions_below(struct document *document, const struct standings_columns *columns);

/* Adds the name of the event and its section, or "Standings". */
void captions_write_event(const struct section *section, const struct catalogue *catalogue,
                          struct buffer *out);

/* Starts the table's worksheet, named after its category or its section. */
void captions_start_sheet(struct document *document, const struct standings_table *table);

/* Appends "BH/C1: Buchholz without the lowest" or the like to the document's caption. */
void captions_append_tiebreak(struct document *document, const char *column_name,
                              const struct tiebreak *tiebreak);

#endif
