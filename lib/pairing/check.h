/* Pairs a past round anew, from the event's own earlier rounds, and says what differs. */
#ifndef LIB_PAIRING_CHECK_H
#define LIB_PAIRING_CHECK_H

#include "lib/pairing/system.h"

/* A board of the event that its system would not have made. */
struct faulty_board {
    int number;
    struct board board;
    struct pairing_rule rule; /* its code is empty when it only follows from another fault */
    const struct message_code *detail; /* more about the fault, or NULL */
};

struct round_check {
    bool impossible; /* no legal pairing existed */
    struct faulty_board *faulty;
    size_t faulty_count;
    struct board *missing; /* the boards that the system gives in their place */
    size_t missing_count;
};

/*
 * `round` is paired, and pairing_knows_system() holds. False when out of memory; *out is to be
 * freed in either case.
 */
bool check_round(const struct event *event, int round, struct round_check *out);
void round_check_free(struct round_check *check);

bool round_check_is_clean(const struct round_check *check);

/* Gives the sink a note if the system has one for the reader of a check, such as older rules. */
void check_report_caveat(const struct event *event, const struct sink *sink);

/* Sets *out to the board's fault, with its detail. */
void check_describe_fault(const struct faulty_board *faulty, struct message *out);

/* Sets *out to the first few faulty boards with their rules, and how many more there are. */
void check_list_boards(const struct round_check *check, struct message *out);

/* How a system's `check` compares its boards with the event's. */
struct board_comparison {
    struct pairing_rule rule; /* that every board which differs is given */
    bool ignores_colours;

    /* These two may be NULL. */
    bool (*colours_are_free)(const void *context, struct board expected);
    /* A board of the event as the system sees it; `white` is 0 if it is none of its business. */
    struct board (*as_paired)(const void *context, struct board board);
    const void *context;
};

/*
 * check->missing comes with all the boards that the system gives. Keeps those that the event lacks,
 * and lists the event's other boards as faulty. False when out of memory.
 */
bool check_compare_boards(const struct event *event, int round,
                          const struct board_comparison *comparison, struct round_check *check);

#endif
