/* Shares the main prizes of a group by tie-break, equally or by Hort. Private to this folder. */
#ifndef LIB_PRIZES_MAIN_PRIZES_H
#define LIB_PRIZES_MAIN_PRIZES_H

#include "lib/prizes/prize_group.h"

/*
 * Gives each of the `count` contenders in `order` their share, in the group's `awards`, and nothing
 * to the others. Only with `is_final` are the prizes taken.
 */
void main_prizes_share(struct prize_group *group, const int *order, int count, bool is_final);

#endif
