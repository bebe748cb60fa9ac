/* How much a run of bytes looks like something that people write, when read in a code page. */
#ifndef FORMATS_IO_ENCODING_SCORE_H
#define FORMATS_IO_ENCODING_SCORE_H

#include "formats/io/encoding.h"

/*
 * The surprise of `text` as Russian, a western language or moves: roughly, in bits. It means
 * something only beside the surprise of the same bytes in another page.
 */
int encoding_score(struct slice text, const struct code_page *page);

#endif
