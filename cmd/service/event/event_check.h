/* The checking job: pairs the rounds of any number of events anew, and reports what differs. */
#ifndef CMD_SERVICE_EVENT_EVENT_CHECK_H
#define CMD_SERVICE_EVENT_EVENT_CHECK_H

#include "cmd/service/event/event_setup.h"
#include "cmd/service/event/swiss_setup.h"
#include "lib/pairing/check.h"

/* A round that is not as its system pairs it. Valid during the call that gets it. */
struct faulty_round {
    const char *file;
    const struct event *event;
    int round;
    const struct round_check *check;
};

struct check_request {
    const char *const *paths; /* report files, or folders and archives with some */
    size_t path_count;
    int round; /* 0 for all */
    /* What the files do not say, or say wrongly, of how they were paired. */
    const struct event_setup *setup;
    const struct swiss_setup *swiss;

    void (*take_round)(void *context, const struct faulty_round *round);
    void (*end_event)(void *context, const char *file); /* after each that was checked */
    void *context;

    const char *section; /* the only one to check of a folder of sections; or NULL */
};

struct check_totals {
    size_t events, unchecked_events;
    size_t rounds, faulty_rounds, faulty_boards;
};

/* Each faulty round is also an error. A file that fails does not keep the others from a check. */
struct check_totals event_check_run(struct event_job *job, const struct check_request *request);

#endif
