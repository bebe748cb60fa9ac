/*
 * The features by which a chess move is judged likely: where it goes, what it wins, and what it
 * leaves hanging.
 */
#ifndef LIB_REPAIR_CHESS_FEATURES_H
#define LIB_REPAIR_CHESS_FEATURES_H

#include "lib/repair/model.h"

enum {
    PHASES = 3,
    KINDS = KING + 1,
    GAINS = 7,  /* classes of material won or lost */
    STAKES = 4, /* classes of material under threat */
};

/* Where each table of features starts. Whoever changes one fits the weights anew. */
enum chess_feature {
    FEATURE_TARGET = 0,                                    /* by phase, piece and square */
    FEATURE_ORIGIN = FEATURE_TARGET + PHASES * KINDS * 64, /* by phase, piece and square */
    FEATURE_FILES =
        FEATURE_ORIGIN + PHASES * KINDS * 64,   /* by piece, and the files left and reached */
    FEATURE_RANKS = FEATURE_FILES + KINDS * 64, /* likewise */
    FEATURE_ROOKS = FEATURE_RANKS + KINDS * 64, /* by the files of both rooks */
    FEATURE_DEFENCE = FEATURE_ROOKS + 64, /* by piece, and the guard it gives up or takes on */
    FEATURE_STRUCTURE = FEATURE_DEFENCE + KINDS * 9,    /* by the pawns around a pawn */
    FEATURE_VICTIM = FEATURE_STRUCTURE + 32,            /* by piece and victim */
    FEATURE_EXCHANGE = FEATURE_VICTIM + KINDS * KINDS,  /* by capture, check and gain */
    FEATURE_RECAPTURE = FEATURE_EXCHANGE + 4 * GAINS,   /* by the last move's capture, and gain */
    FEATURE_EXPOSURE = FEATURE_RECAPTURE + 2 * GAINS,   /* by check, capture and stake left */
    FEATURE_THREAT = FEATURE_EXPOSURE + 4 * STAKES,     /* by safety and stake threatened */
    FEATURE_ESCAPE = FEATURE_THREAT + 2 * STAKES,       /* by piece and its own stake */
    FEATURE_MOBILITY = FEATURE_ESCAPE + KINDS * STAKES, /* by piece and change */
    FEATURE_NEAR_LAST = FEATURE_MOBILITY + KINDS * 9,   /* by distance from the last move */
    FEATURE_NEAR_OWN = FEATURE_NEAR_LAST + 8,           /* by distance from one's own last move */
    FEATURE_AGAIN = FEATURE_NEAR_OWN + 8,               /* by phase, piece and going back */
    FEATURE_THEIR_KING = FEATURE_AGAIN + PHASES * KINDS * 2, /* by phase, piece and distance */
    FEATURE_OWN_KING = FEATURE_THEIR_KING + PHASES * KINDS * 8,
    FEATURE_FILE = FEATURE_OWN_KING + PHASES * KINDS * 8, /* by piece and both files' pawns */
    FEATURE_SQUARE_CONTROL = FEATURE_FILE + KINDS * 16,   /* by piece and who covers the square */
    FEATURE_NEW_ATTACKS =
        FEATURE_SQUARE_CONTROL + KINDS * 8,               /* by piece and what it newly attacks */
    FEATURE_PASSER = FEATURE_NEW_ATTACKS + KINDS * KINDS, /* by rank */
    FEATURE_PROMOTION = FEATURE_PASSER + 8,               /* by piece */
    FEATURE_CASTLING = FEATURE_PROMOTION + KINDS,         /* by lateness and side */
    CHESS_FEATURE_COUNT = FEATURE_CASTLING + 4,
};

void chess_list_features(const struct move_context *context, const struct move *moves, size_t count,
                         struct move_features *out);

#endif
