/* The order of work: cheap proofs, then rounds of searches whose budgets grow. */
#include "lib/game/chess/mate/mate.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/game/chess/mate/blockade.h"
#include "lib/game/chess/mate/helpmate.h"
#include "lib/game/chess/mate/quick_proof.h"

enum {
    QUICK_PROOF_NODES = 1000,
    FIRST_SEARCH_NODES = 300,
    FIRST_ROUND_NODES = 1000,
    ROUND_GROWTH = 4,
    BLOCKADE_SHARES = 2, /* of a round, where each strategy has one */
};

struct mate_searcher {
    struct node_table table;
    struct helpmate helpmate;
};

/* From the cheapest to the most exact. */
static const struct abstraction_level levels[] = {
    {.king_squares = 1, .piece_squares = 1},
    {.king_squares = 8, .piece_squares = 1},
    {.king_squares = LEVEL_EXACT, .piece_squares = 1},
    {.king_squares = LEVEL_EXACT, .piece_squares = 8},
};

/* Each gets lost in different positions, so several short searches do better than a long one. */
static const struct helpmate_strategy strategies[] = {
    {SAME_LOSER_KING | SAME_MATERIAL, .smother = true},
    {SAME_LAST_MOVE | SAME_PAWNS},
    {SAME_LOSER_KING | SAME_WINNER_KING | SAME_MATERIAL, .smother = true},
    {SAME_LOSER_KING | SAME_PAWNS, .smother = true, .linear_penalty = true},
    {SAME_LOSER_KING | SAME_LAST_MOVE | SAME_MATERIAL},
};

struct mate_query {
    struct mate_searcher *searcher;
    const struct chess *board;
    enum colour winner;
    uint64_t budget_nodes;
    size_t level; /* the first of `levels` at which the blockade has not failed */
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
    node_table_free(&s->table);
    helpmate_free(&s->helpmate);
    free(s);
}

/* How many of the `wanted` nodes may be spent: none once the question is answered. */
static uint64_t allowance(const struct mate_query *q, uint64_t wanted)
{
    return q->verdict.answer == MATE_UNDECIDED ? MIN(wanted, q->budget_nodes - q->verdict.nodes)
                                               : 0;
}

static void accept_proof(struct mate_query *q, enum mate_proof proof)
{
    q->verdict.proof = proof;
    if (proof != MATE_PROOF_NONE)
        q->verdict.answer = MATE_IMPOSSIBLE;
}

static void try_quick_proof(struct mate_query *q)
{
    uint64_t allowed = allowance(q, QUICK_PROOF_NODES), left = allowed;

    accept_proof(q, quick_proof_find(&q->searcher->table, q->board, q->winner, &left));
    q->verdict.nodes += allowed - left;
}

static void try_helpmate(struct mate_query *q, struct helpmate_strategy strategy, uint64_t nodes)
{
    struct helpmate *h = &q->searcher->helpmate;
    uint64_t allowed = allowance(q, nodes), left = allowed;

    if (allowed == 0)
        return;
    q->verdict.answer =
        helpmate_search(h, &q->searcher->table, q->board, q->winner, strategy, &left);
    q->verdict.nodes += allowed - left;
    if (q->verdict.answer == MATE_IMPOSSIBLE)
        accept_proof(q, MATE_PROOF_EXHAUSTION);
    if (q->verdict.answer == MATE_POSSIBLE) {
        q->verdict.line = h->line;
        q->verdict.plies = h->plies;
    }
}

/* A level that is too large is tried again in the next round; a finer one would be larger still. */
static void try_blockade(struct mate_query *q, uint64_t nodes)
{
    uint64_t allowed = allowance(q, nodes), left = allowed;

    for (; left > 0 && q->level < ARRAY_LEN(levels); q->level++) {
        enum blockade_answer found =
            blockade_test(&q->searcher->table, q->board, q->winner, levels[q->level], &left);

        if (found == BLOCKADE_HOLDS)
            accept_proof(q, MATE_PROOF_BLOCKADE);
        if (found != BLOCKADE_FAILS)
            break;
    }
    q->verdict.nodes += allowed - left;
}

struct mate_verdict mate_decide(struct mate_searcher *s, const struct chess *b, enum colour winner,
                                uint64_t budget_nodes)
{
    struct mate_query q = {s, b, winner, budget_nodes};

    try_quick_proof(&q);
    try_helpmate(&q, (struct helpmate_strategy){0}, FIRST_SEARCH_NODES);
    for (uint64_t share = FIRST_ROUND_NODES;
         allowance(&q, UINT64_MAX) / (ARRAY_LEN(strategies) + BLOCKADE_SHARES) >= share;
         share *= ROUND_GROWTH) {
        try_helpmate(&q, strategies[0], share);
        try_blockade(&q, BLOCKADE_SHARES * share);
        for (size_t i = 1; i < ARRAY_LEN(strategies); i++)
            try_helpmate(&q, strategies[i], share);
    }
    /* Too little is left for a round. One long search has the best hope of seeing everything. */
    try_helpmate(&q, strategies[0], UINT64_MAX);
    return q.verdict;
}

enum mate_proof mate_rule_out(struct mate_searcher *s, const struct chess *b, enum colour winner)
{
    uint64_t nodes_left = QUICK_PROOF_NODES;

    return quick_proof_find(&s->table, b, winner, &nodes_left);
}
