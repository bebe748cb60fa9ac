/*
 * The course of a round in any Swiss system. A system gives its own rules as a `struct swiss_rules`
 * in its row, and these functions are then its `pair` and its `check`.
 */
#ifndef LIB_PAIRING_SWISS_SWISS_H
#define LIB_PAIRING_SWISS_SWISS_H

#include "lib/pairing/check.h"
#include "lib/pairing/matching/blossom.h"
#include "lib/pairing/swiss/swiss_field.h"

struct swiss_rules {
    /* swiss_field_init(), and whatever the system sees otherwise. */
    bool (*init_field)(struct swiss_field *field, const struct event *event, int round);

    /* Gives each player of the field the index of its opponent, or NO_VERTEX for the bye. */
    enum matching_status (*match)(const struct swiss_field *field, int *opponents);

    /* The board of two players of the field, with their colours. */
    struct board (*board)(const struct swiss_field *field, int a, int b, enum seat initial);

    /* What the system calls an obstacle. */
    struct pairing_rule (*obstacle_rule)(enum swiss_obstacle obstacle);

    /*
     * Gives each faulty board its rule. `expected` is what match() gave, or all NO_VERTEX if the
     * round has no pairing. False when out of memory.
     */
    bool (*name_faults)(const struct swiss_field *field, const int *expected,
                        struct round_check *check);
};

bool swiss_pair(struct round_pairing *pairing);
bool swiss_check(const struct event *event, int round, struct round_check *out);

/* Warns if there is an obstacle to a board that the arbiter has made. */
void swiss_warn_of_board(const struct swiss_field *field, struct board board,
                         const struct sink *sink);

#endif
