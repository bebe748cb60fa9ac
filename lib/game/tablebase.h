/* Endgame tables: what a game gives them to look up, and what they answer. */
#ifndef LIB_GAME_TABLEBASE_H
#define LIB_GAME_TABLEBASE_H

#include <stddef.h>

#include "lib/base/colour.h"
#include "lib/game/move.h"

enum {
    MAX_TABLEBASE_PIECES = 7,
    NO_EN_PASSANT = -1,
};

struct placed_piece {
    int square; /* from 0 at a1, along the ranks */
    enum piece piece;
    enum colour colour;
};

struct tablebase_query {
    struct placed_piece pieces[MAX_TABLEBASE_PIECES];
    size_t piece_count;
    enum colour turn;
    int en_passant; /* the square on which such a capture is legal, or NO_EN_PASSANT */
    uint32_t reversible_plies;
    bool may_castle;   /* no table has such a position */
    bool is_reachable; /* false for a set-up that no game can reach; no table has that either */
};

/* What best play gives the side to move. The fifty-move rule spoils the two "slow" ones. */
enum tablebase_value {
    TABLEBASE_UNKNOWN,
    TABLEBASE_LOSS,
    TABLEBASE_SLOW_LOSS,
    TABLEBASE_DRAW,
    TABLEBASE_SLOW_WIN,
    TABLEBASE_WIN,
};

/* Any thread may call `probe`, which is NULL when there are no tables. */
struct tablebase {
    enum tablebase_value (*probe)(void *context, const struct tablebase_query *query);
    void *context;
};

#endif
