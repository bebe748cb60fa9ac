/* Interns byte strings: each distinct one gets a number, from 0. All zeros is an empty set. */
#ifndef LIB_BASE_INTERN_H
#define LIB_BASE_INTERN_H

#include "lib/base/slice.h"

enum {
    INTERN_NONE = -1
};

struct intern {
    struct slice *items; /* copies that never move, each with a NUL after it */
    size_t count, capacity;
    struct intern_slot *slots;
    size_t slot_count;
    struct intern_block *blocks;
};

/* The number of `text`, which is `count - 1` if it is new. INTERN_NONE when out of memory. */
int intern_add(struct intern *set, struct slice text);

/* INTERN_NONE if it is not there. */
int intern_find(const struct intern *set, struct slice text);

void intern_free(struct intern *set);

#endif
