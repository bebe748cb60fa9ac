#include "lib/game/chess/mate/mate.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/game/chess/mate/blockade.h"
#include "lib/game/chess/mate/glance.h"
#include "lib/game/chess/mate/helpmate.h"

enum {
    GLANCE_NODES = 2000,
    FIRST_ROUND_NODES = 1000,
    ROUND_GROWTH = 8,
};

struct mate_searcher {
    struct store store;
    struct helpmate helpmate;
};

static const struct grain grains[] = {{1, 1}, {8, 1}, {64, 1}, {64, 8}};
static const struct approach approaches[] = {{false, 0, 0}, {false, 8, 13}, {true, 8, 13}};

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

struct mate_verdict mate_decide(struct mate_searcher *s, const struct chess *b, enum colour winner,
                                uint64_t budget_nodes)
{
    struct mate_verdict v = {0};
    uint64_t left = GLANCE_NODES;

    v.proof = glance_rule_out(&s->store, b, winner, &left);
    v.nodes = GLANCE_NODES - left;
    size_t grain = chess_checkers(b, colour_other(b->turn)) ? ARRAY_LEN(grains) : 0;
    for (uint64_t round = FIRST_ROUND_NODES; !v.proof && v.nodes < budget_nodes;
         round *= ROUND_GROWTH) {
        for (size_t i = 0; i < ARRAY_LEN(approaches) && !v.proof && v.nodes < budget_nodes; i++) {
            uint64_t share = left = MIN(round, budget_nodes - v.nodes);

            v.answer = helpmate_search(&s->helpmate, &s->store, b, winner, approaches[i], &left);
            v.nodes += share - left;
            if (v.answer == MATE_POSSIBLE) {
                v.line = s->helpmate.line;
                v.plies = s->helpmate.plies;
                return v;
            }
            if (v.answer == MATE_IMPOSSIBLE)
                v.proof = MATE_PROOF_EXHAUSTION;
        }
        while (grain < ARRAY_LEN(grains) && !v.proof && v.nodes < budget_nodes) {
            uint64_t share = left = MIN(round, budget_nodes - v.nodes);
            enum blockade found = blockade_test(&s->store, b, winner, grains[grain], &left);

            v.nodes += share - left;
            if (found == BLOCKADE_HOLDS)
                v.proof = MATE_PROOF_BLOCKADE;
            if (found != BLOCKADE_LEAKS)
                break;
            grain++;
        }
    }
    v.answer = v.proof ? MATE_IMPOSSIBLE : MATE_UNDECIDED;
    return v;
}

enum mate_proof mate_rule_out(struct mate_searcher *s, const struct chess *b, enum colour winner)
{
    uint64_t nodes_left = GLANCE_NODES;

    return glance_rule_out(&s->store, b, winner, &nodes_left);
}

bool mate_is_dead(struct mate_searcher *s, const struct chess *b)
{
    return mate_rule_out(s, b, WHITE) && mate_rule_out(s, b, BLACK);
}
