/* Finds out whether an unsound game is a sound one of another kind, which needs no mending. */
#ifndef CMD_SERVICE_REPAIR_OTHER_KIND_H
#define CMD_SERVICE_REPAIR_OTHER_KIND_H

#include "formats/record/reading.h"

enum other_kind_fit {
    FITS_NOTHING,
    FITS_RULE,     /* its own kind, with the other reading of where a king lands */
    FITS_GAME,     /* a kind that --game names */
    FITS_RELATIVE, /* a kind that we do not referee */
};

/* All zeros is ready. For one thread, which may use it for game after game. */
struct other_kind {
    enum other_kind_fit fit;
    const struct game *game;
    struct reading trial;
};

/* Sets `fit` and `game`. False when out of memory. */
bool other_kind_find(struct other_kind *other, const struct reading *reading);

/* Adds to the game's fault which kind it fits, and how to say so. */
void other_kind_explain(const struct other_kind *other, struct finding *fault);

void other_kind_free(struct other_kind *other);

#endif
