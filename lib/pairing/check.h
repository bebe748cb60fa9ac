/* Pairs a past round anew, from the event's own earlier rounds, and says what differs. */
#ifndef LIB_PAIRING_CHECK_H
#define LIB_PAIRING_CHECK_H

#include "lib/event/boards.h"

/* A board of the event that its system would not have made. The strings are static. */
struct faulty_board {
    int number;
    struct board board;
    const char *rule;  /* "C12", "colour", "table"; empty when it only follows from another fault */
    const char *fault; /* a clause: "denies more players their colour" */
    const char *detail; /* for "colour", the rule that decides it; else NULL */
};

struct round_check {
    bool impossible; /* no legal pairing existed */
    struct faulty_board *faulty;
    size_t faulty_count;
    struct board *missing; /* the boards that the system gives in their place */
    size_t missing_count;
};

/* `round` is paired. False when out of memory; *out is to be freed in either case. */
bool check_round(const struct event *event, int round, struct round_check *out);
void round_check_free(struct round_check *check);

bool round_check_is_clean(const struct round_check *check);

/* Whether the event says that it was paired before the Dutch system changed, in February 2026. */
bool check_predates_rules(const struct event *event);
/* What to tell the reader of a check on such an event. */
extern const char check_older_rules[];

#endif
