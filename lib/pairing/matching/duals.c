#include "lib/pairing/matching/duals.h"

#include <stdlib.h>

bool duals_init(struct matching_duals *duals, int size)
{
    *duals = (struct matching_duals){
        .potential = calloc((size_t)size + 1, sizeof(*duals->potential)),
        .innermost = calloc((size_t)size + 1, sizeof(*duals->innermost)),
        .sets = calloc((size_t)size + 1, sizeof(*duals->sets)),
    };
    return duals->potential && duals->innermost && duals->sets;
}

void duals_free(struct matching_duals *duals)
{
    free(duals->potential);
    free(duals->innermost);
    free(duals->sets);
    *duals = (struct matching_duals){0};
}

static const struct odd_set *common_set(const struct matching_duals *duals, int a, int b)
{
    const struct odd_set *x = &duals->sets[duals->innermost[a]];
    const struct odd_set *y = &duals->sets[duals->innermost[b]];

    while (x != y) {
        if (x->depth > y->depth)
            x = &duals->sets[x->parent];
        else
            y = &duals->sets[y->parent];
    }
    return x;
}

int duals_crossings(const struct matching_duals *duals, int a, int b)
{
    if (duals->innermost[a] == duals->innermost[b])
        return 0;
    return duals->sets[duals->innermost[a]].depth + duals->sets[duals->innermost[b]].depth -
           2 * common_set(duals, a, b)->depth;
}

bool duals_is_tight(const struct matching_duals *duals, int a, int b, int64_t cost)
{
    return 2 * cost ==
           duals->potential[a] + duals->potential[b] - 2 * common_set(duals, a, b)->dual;
}
