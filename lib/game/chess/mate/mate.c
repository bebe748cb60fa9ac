/* The order of work: cheap proofs, then rounds of searches whose budgets grow. */
#include "lib/game/chess/mate/mate.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/game/chess/mate/blockade.h"
#include "lib/game/chess/mate/glance.h"
#include "lib/game/chess/mate/helpmate.h"

enum {
    GLANCE_NODES = 1000,
    SPRINT_NODES = 300,
    FIRST_ROUND_NODES = 1000,
    ROUND_GROWTH = 4,
    BLOCKADE_SHARES = 2, /* of a round, where each approach has one */
};

struct mate_searcher {
    struct store store;
    struct helpmate helpmate;
};

/* From the cheapest to the most exact. */
static const struct grain grains[] = {
    {.king_squares = 1, .piece_squares = 1},
    {.king_squares = 8, .piece_squares = 1},
    {.king_squares = GRAIN_EXACT, .piece_squares = 1},
    {.king_squares = GRAIN_EXACT, .piece_squares = 8},
};

/* Each gets lost in different positions, so several short searches do better than a long one. */
static const struct approach approaches[] = {
    {TRAIT_LOSER_KING | TRAIT_MATERIAL, .smother = true},
    {TRAIT_LAST_MOVE | TRAIT_PAWNS},
    {TRAIT_LOSER_KING | TRAIT_WINNER_KING | TRAIT_MATERIAL, .smother = true},
    {TRAIT_LOSER_KING | TRAIT_PAWNS, .smother = true, .restless = true},
    {TRAIT_LOSER_KING | TRAIT_LAST_MOVE | TRAIT_MATERIAL},
};

struct question {
    struct mate_searcher *searcher;
    const struct chess *board;
    enum colour winner;
    uint64_t budget_nodes;
    size_t grain; /* the first of `grains` that has not leaked */
    struct mate_verdict verdict;
};

struct mate_searcher *mate_searcher_new(void)
{
    return calloc(1, sizeof(struct mate_searcher));
}

void mate_searcher_free(struct mate_searcher *s)
{
    if (!s)
        return;
    store_free(&s->store);
    helpmate_free(&s->helpmate);
    free(s);
}

/* How many of the `wanted` nodes may be spent: none once the question is answered. */
static uint64_t allowance(const struct question *q, uint64_t wanted)
{
    return q->verdict.answer == MATE_UNDECIDED ? MIN(wanted, q->budget_nodes - q->verdict.nodes)
                                               : 0;
}

static void accept_proof(struct question *q, enum mate_proof proof)
{
    q->verdict.proof = proof;
    if (proof != MATE_PROOF_NONE)
        q->verdict.answer = MATE_IMPOSSIBLE;
}

static void try_glance(struct question *q)
{
    uint64_t allowed = allowance(q, GLANCE_NODES), left = allowed;

    accept_proof(q, glance_rule_out(&q->searcher->store, q->board, q->winner, &left));
    q->verdict.nodes += allowed - left;
}

static void try_helpmate(struct question *q, struct approach approach, uint64_t nodes)
{
    struct helpmate *h = &q->searcher->helpmate;
    uint64_t allowed = allowance(q, nodes), left = allowed;

    if (allowed == 0)
        return;
    q->verdict.answer =
        helpmate_search(h, &q->searcher->store, q->board, q->winner, approach, &left);
    q->verdict.nodes += allowed - left;
    if (q->verdict.answer == MATE_IMPOSSIBLE)
        accept_proof(q, MATE_PROOF_EXHAUSTION);
    if (q->verdict.answer == MATE_POSSIBLE) {
        q->verdict.line = h->line;
        q->verdict.plies = h->plies;
    }
}

/* A grain that is too large is tried again in the next round; a finer one would be larger still. */
static void try_blockade(struct question *q, uint64_t nodes)
{
    uint64_t allowed = allowance(q, nodes), left = allowed;

    for (; left > 0 && q->grain < ARRAY_LEN(grains); q->grain++) {
        enum blockade found =
            blockade_test(&q->searcher->store, q->board, q->winner, grains[q->grain], &left);

        if (found == BLOCKADE_HOLDS)
            accept_proof(q, MATE_PROOF_BLOCKADE);
        if (found != BLOCKADE_LEAKS)
            break;
    }
    q->verdict.nodes += allowed - left;
}

struct mate_verdict mate_decide(struct mate_searcher *s, const struct chess *b, enum colour winner,
                                uint64_t budget_nodes)
{
    struct question q = {s, b, winner, budget_nodes};

    try_glance(&q);
    try_helpmate(&q, (struct approach){0}, SPRINT_NODES);
    for (uint64_t share = FIRST_ROUND_NODES;
         allowance(&q, UINT64_MAX) / (ARRAY_LEN(approaches) + BLOCKADE_SHARES) >= share;
         share *= ROUND_GROWTH) {
        try_helpmate(&q, approaches[0], share);
        try_blockade(&q, BLOCKADE_SHARES * share);
        for (size_t i = 1; i < ARRAY_LEN(approaches); i++)
            try_helpmate(&q, approaches[i], share);
    }
    /* Too little is left for a round. One long search has the best hope of seeing everything. */
    try_helpmate(&q, approaches[0], UINT64_MAX);
    return q.verdict;
}

enum mate_proof mate_rule_out(struct mate_searcher *s, const struct chess *b, enum colour winner)
{
    uint64_t nodes_left = GLANCE_NODES;

    return glance_rule_out(&s->store, b, winner, &nodes_left);
}
