/* Guesses of how far a helpmate is. They order the search and can never change an answer. */
#ifndef LIB_GAME_CHESS_MATE_HEURISTIC_H
#define LIB_GAME_CHESS_MATE_HEURISTIC_H

#include "lib/game/chess/board/board.h"

enum mate_plan {
    PLAN_ATTACK,  /* a queen or a rook mates on the edge */
    PLAN_PROMOTE, /* a pawn has to get through first */
    PLAN_CORNER,  /* minor pieces mate in a corner, with the loser's own men in the way */
    PLAN_SMOTHER, /* all gather round the loser's king, wherever it is */
    PLAN_COUNT,
};

/* The plan for one position. */
struct mate_heuristic {
    enum mate_plan plan;
    enum colour winner;
    int focus;     /* the square that the men gather round */
    int best_pawn; /* the winner's most hopeful pawn, under PLAN_PROMOTE */
    int winner_king;
    uint64_t rings[2]; /* one knight's move from the focus, and two */
    bool in_check;     /* the loser */
    uint64_t flights;  /* where the loser's king could step */
};

/* The plan that suits the material, or else PLAN_SMOTHER. */
struct mate_heuristic heuristic_for(const struct chess *b, enum colour winner, bool smother);

/* Lower is nearer. The `plies` that led to `b` count a little, which keeps lines short. */
int heuristic_distance(const struct mate_heuristic *g, const struct chess *b, int plies);

/* What it adds to the distance that a better move has been tried already. */
int heuristic_retry_cost(const struct mate_heuristic *g);

/* Roughly what `move` adds to the distance. */
int heuristic_move_cost(const struct mate_heuristic *g, const struct chess *b, struct move move);

#endif
