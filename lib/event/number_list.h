/* A list of starting numbers or team numbers, in which 0 is an empty place. */
#ifndef LIB_EVENT_NUMBER_LIST_H
#define LIB_EVENT_NUMBER_LIST_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is empty. Its owner frees `numbers`. */
struct number_list {
    int *numbers;
    size_t count;
};

/* False when out of memory. */
bool number_list_add(struct number_list *list, int number);
bool number_list_has(const struct number_list *list, int number);

#endif
