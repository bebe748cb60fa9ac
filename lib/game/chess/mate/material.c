/* The material with which a side can never give mate, wherever it stands; see mate.h. */
#include "lib/game/chess/mate/mate.h"

bool mate_lacks_material(const struct chess *b, enum colour winner)
{
    const uint64_t *pieces = b->by_piece;
    uint64_t ours = b->by_colour[winner] & ~pieces[KING];
    uint64_t theirs = b->by_colour[colour_other(winner)] & ~pieces[KING];

    if (!ours)
        return true;
    if (!(ours & ~pieces[KNIGHT]))
        return !bits_several(ours) && !(theirs & ~pieces[QUEEN]);
    if (ours & ~pieces[BISHOP] || theirs & (pieces[KNIGHT] | pieces[PAWN]))
        return false;
    return !(pieces[BISHOP] & DARK_SQUARES) || !(pieces[BISHOP] & ~DARK_SQUARES);
}
