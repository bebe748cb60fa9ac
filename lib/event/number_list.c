#include "lib/event/number_list.h"

#include "lib/event/append.h"

bool number_list_add(struct number_list *list, int number)
{
    int *place = APPEND(list->numbers, list->count);

    if (place)
        *place = number;
    return place != NULL;
}

bool number_list_has(const struct number_list *list, int number)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->numbers[i] == number)
            return true;
    return false;
}
