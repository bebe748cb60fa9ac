#include "lib/event/swiss/matching/proof.h"

#include <stdlib.h>

bool proof_init(struct proof *proof, int size)
{
    *proof = (struct proof){
        .potential = calloc((size_t)size + 1, sizeof(*proof->potential)),
        .innermost = calloc((size_t)size + 1, sizeof(*proof->innermost)),
        .sets = calloc((size_t)size + 1, sizeof(*proof->sets)),
    };
    return proof->potential && proof->innermost && proof->sets;
}

void proof_free(struct proof *proof)
{
    free(proof->potential);
    free(proof->innermost);
    free(proof->sets);
    *proof = (struct proof){0};
}

static const struct odd_set *common_set(const struct proof *proof, int a, int b)
{
    const struct odd_set *x = &proof->sets[proof->innermost[a]];
    const struct odd_set *y = &proof->sets[proof->innermost[b]];

    while (x != y) {
        if (x->depth > y->depth)
            x = &proof->sets[x->parent];
        else
            y = &proof->sets[y->parent];
    }
    return x;
}

int proof_crossings(const struct proof *proof, int a, int b)
{
    if (proof->innermost[a] == proof->innermost[b])
        return 0;
    return proof->sets[proof->innermost[a]].depth + proof->sets[proof->innermost[b]].depth -
           2 * common_set(proof, a, b)->depth;
}

bool proof_is_tight(const struct proof *proof, int a, int b, int64_t cost)
{
    return 2 * cost ==
           proof->potential[a] + proof->potential[b] - 2 * common_set(proof, a, b)->dual;
}
