/*
 * Whether a side can still give mate by any series of legal moves, with both players helping.
 * The side that is to mate is the winner, the other the loser. A mate on the board counts; the
 * move counters and earlier repetitions do not. Any position with one king a side is accepted,
 * even if no game can reach it. docs/can-mate.md describes the method.
 */
#ifndef LIB_GAME_CHESS_MATE_MATE_H
#define LIB_GAME_CHESS_MATE_MATE_H

#include <stddef.h>

#include "lib/game/chess/board/board.h"

enum mate_answer {
    MATE_UNDECIDED, /* the budget or the memory ran out */
    MATE_POSSIBLE,
    MATE_IMPOSSIBLE,
};

enum mate_proof {
    MATE_PROOF_NONE,
    MATE_PROOF_MATERIAL,   /* the pieces on the board cannot mate, wherever they stand */
    MATE_PROOF_BLOCKADE,   /* no piece can ever get to where a mate needs it */
    MATE_PROOF_EXHAUSTION, /* every line was followed to its end, or to one of the two above */
};

struct mate_verdict {
    enum mate_answer answer;
    enum mate_proof proof;   /* for MATE_IMPOSSIBLE */
    const struct move *line; /* for MATE_POSSIBLE; valid until the searcher's next question */
    size_t plies;            /* of `line`, which need not be the shortest; 0 if it is mate now */
    uint64_t nodes;          /* how much of the budget was spent */
};

/*
 * Working memory, for one thread at a time. It starts small, grows with the hardest question so
 * far and is then reused. No answer depends on an earlier question.
 */
struct mate_searcher;

/* NULL when out of memory. */
struct mate_searcher *mate_searcher_new(void);
void mate_searcher_free(struct mate_searcher *s);

/* The full analysis, which looks at about `budget_nodes` positions at most. */
struct mate_verdict mate_decide(struct mate_searcher *s, const struct chess *b, enum colour winner,
                                uint64_t budget_nodes);

/*
 * Tries only for a no, on a small fixed budget and only where a cheap test makes one likely, so
 * that every game can afford it. MATE_PROOF_NONE says nothing about the position.
 */
enum mate_proof mate_rule_out(struct mate_searcher *s, const struct chess *b, enum colour winner);

/*
 * Whether the position is so closed or so cramped that mate_decide() may well prove a no that
 * mate_rule_out() misses. Few positions from real games are.
 */
bool mate_is_doubtful(const struct chess *b);

/*
 * Whether `winner` has a bare king; one knight against nothing but queens; or only bishops, with
 * all bishops on one colour of square and no enemy knight or pawn. It does not look for a mate on
 * the board, which a composed position may have with such material.
 */
bool mate_lacks_material(const struct chess *b, enum colour winner);

#endif
