/* What a chess player sees in a move: where it goes, what it wins, and what it leaves hanging. */
#ifndef LIB_REPAIR_CHESS_TRAITS_H
#define LIB_REPAIR_CHESS_TRAITS_H

#include "lib/repair/family.h"

enum {
    PHASES = 3,
    KINDS = KING + 1,
    GAINS = 7,  /* classes of material won or lost */
    STAKES = 4, /* classes of material under threat */
};

/* Where each table of traits starts. Whoever changes one fits the weights anew. */
enum chess_trait {
    TRAIT_TARGET = 0,                                  /* by phase, piece and square */
    TRAIT_ORIGIN = TRAIT_TARGET + PHASES * KINDS * 64, /* by phase, piece and square */
    TRAIT_FILES = TRAIT_ORIGIN + PHASES * KINDS * 64, /* by piece, and the files left and reached */
    TRAIT_RANKS = TRAIT_FILES + KINDS * 64,           /* likewise */
    TRAIT_ROOKS = TRAIT_RANKS + KINDS * 64,           /* by the files of both rooks */
    TRAIT_ESCORT = TRAIT_ROOKS + 64, /* by piece, and the guard it gives up or takes on */
    TRAIT_STRUCTURE = TRAIT_ESCORT + KINDS * 9,          /* by the pawns around a pawn */
    TRAIT_VICTIM = TRAIT_STRUCTURE + 32,                 /* by piece and victim */
    TRAIT_EXCHANGE = TRAIT_VICTIM + KINDS * KINDS,       /* by capture, check and gain */
    TRAIT_RECAPTURE = TRAIT_EXCHANGE + 4 * GAINS,        /* by the last move's capture, and gain */
    TRAIT_EXPOSURE = TRAIT_RECAPTURE + 2 * GAINS,        /* by check, capture and stake left */
    TRAIT_THREAT = TRAIT_EXPOSURE + 4 * STAKES,          /* by safety and stake threatened */
    TRAIT_ESCAPE = TRAIT_THREAT + 2 * STAKES,            /* by piece and its own stake */
    TRAIT_MOBILITY = TRAIT_ESCAPE + KINDS * STAKES,      /* by piece and change */
    TRAIT_NEAR_LAST = TRAIT_MOBILITY + KINDS * 9,        /* by distance from the last move */
    TRAIT_NEAR_OWN = TRAIT_NEAR_LAST + 8,                /* by distance from one's own last move */
    TRAIT_AGAIN = TRAIT_NEAR_OWN + 8,                    /* by phase, piece and going back */
    TRAIT_THEIR_KING = TRAIT_AGAIN + PHASES * KINDS * 2, /* by phase, piece and distance */
    TRAIT_OWN_KING = TRAIT_THEIR_KING + PHASES * KINDS * 8,
    TRAIT_FILE = TRAIT_OWN_KING + PHASES * KINDS * 8, /* by piece and both files' pawns */
    TRAIT_FOOTING = TRAIT_FILE + KINDS * 16,          /* by piece and who covers the square */
    TRAIT_AIMS = TRAIT_FOOTING + KINDS * 8,           /* by piece and what it newly attacks */
    TRAIT_PASSER = TRAIT_AIMS + KINDS * KINDS,        /* by rank */
    TRAIT_PROMOTION = TRAIT_PASSER + 8,               /* by piece */
    TRAIT_CASTLING = TRAIT_PROMOTION + KINDS,         /* by lateness and side */
    CHESS_TRAIT_COUNT = TRAIT_CASTLING + 4,
};

void chess_list_traits(const struct scene *scene, const struct move *moves, size_t count,
                       struct traits *out);

#endif
