/* What a win, a draw and a loss may be worth in a crosstable, the commonest first. */
#ifndef FORMATS_SHEET_CROSSTABLE_POINT_SCALES_H
#define FORMATS_SHEET_CROSSTABLE_POINT_SCALES_H

#include "formats/sheet/crosstable/reader.h"

static const struct point_scale point_scales[] = {
    {100, 50, 0}, {200, 100, 0}, {300, 100, 0}, {300, 200, 100}, {300, 150, 0}, {500, 200, 0},
};

#endif
