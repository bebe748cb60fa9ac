#include "lib/base/random.h"

#include <sys/random.h>

uint64_t random_next(struct random *r)
{
    r->state += 0x9e3779b97f4a7c15ULL;
    return random_mix(r->state);
}

uint64_t random_below(struct random *r, uint64_t bound)
{
    uint64_t uneven = (0 - bound) % bound;
    uint64_t value = random_next(r);

    while (value < uneven)
        value = random_next(r);
    return value % bound;
}

bool random_system(void *out, size_t size)
{
    return getentropy(out, size) == 0;
}
