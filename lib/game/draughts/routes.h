/* The routes of a draughts move, with the piece that each jump takes. */
#ifndef LIB_GAME_DRAUGHTS_ROUTES_H
#define LIB_GAME_DRAUGHTS_ROUTES_H

#include "lib/game/draughts/moves.h"
#include "lib/game/route.h"

/* See route_list(). A king's nearer landings come first. */
size_t draughts_list_routes(const struct draughts *b, struct move move, struct route *out,
                            size_t room);

#endif
