/* The options of `standings` that go with --prizes. */
#ifndef CMD_STANDINGS_PRIZE_OPTIONS_H
#define CMD_STANDINGS_PRIZE_OPTIONS_H

#include "cmd/cli/run.h"
#include "cmd/service/event/event_rank.h"

/* In the order of enum share_method. */
#define SHARE_METHOD_NAMES "tiebreak|equal|hort|uscf"

/* For a table of options. Their targets are a `struct prize_request` and `money_cents`. */
bool prize_options_take_method(void *target, const char *value, struct finding *why);
bool prize_options_take_amount(void *target, const char *value, struct finding *why);

/* In "--prizes FILE --explain EVENT", takes the event for the input that it is. */
bool prize_options_take_event(struct rank_request *request, struct run *run);

/* For a request that is complete. False after a usage error. */
bool prize_options_check(const struct rank_request *request, struct run *run);

#endif
