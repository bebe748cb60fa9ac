/* How the positions of a game are shown: in a terminal, in a picture or on a page. */
#ifndef FORMATS_RENDER_BOARD_VIEW_OPTIONS_H
#define FORMATS_RENDER_BOARD_VIEW_OPTIONS_H

#include "lib/base/catalogue.h"
#include "lib/game/game.h"

struct view_options {
    struct notation notation;
    size_t ply;   /* the position that a page opens at */
    bool flipped; /* Black is at the bottom */
    const struct catalogue *catalogue;
};

#endif
