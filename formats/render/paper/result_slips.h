/* A slip for each game, on which the players mark the result and sign. */
#ifndef FORMATS_RENDER_PAPER_RESULT_SLIPS_H
#define FORMATS_RENDER_PAPER_RESULT_SLIPS_H

#include "formats/render/paper/paper.h"

/* Each round of each section begins a new sheet. */
void result_slips_write(const struct paper *paper);

#endif
