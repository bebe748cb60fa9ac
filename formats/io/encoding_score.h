/* How much a run of bytes looks like something that people write, when read in a code page. */
#ifndef FORMATS_IO_ENCODING_SCORE_H
#define FORMATS_IO_ENCODING_SCORE_H

#include "formats/io/encoding.h"

/*
 * How unlikely `text` is as Russian, a western language or moves: a cost, roughly in bits. It is
 * only for comparing with the cost of the same bytes in another page.
 */
int encoding_score(struct slice text, const struct code_page *page);

#endif
