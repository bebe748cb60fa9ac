/* Reads the values of the options of `pairing`, such as 2.5=1-0, into a request to the service. */
#ifndef CMD_FILTER_EVENT_REQUEST_REQUEST_H
#define CMD_FILTER_EVENT_REQUEST_REQUEST_H

#include "cmd/filter/event_request/options.h"
#include "cmd/service/event/event_pair.h"

/* A request, with the memory that it points to. It starts as all zeros. */
struct parsed_request {
    struct pair_request request;
    void **blocks;
    size_t block_count, block_capacity;
    bool failed;
};

/*
 * Borrows from the options, which have at least one operand. A value that cannot be read is left in
 * the request, for the job to report. False only when out of memory.
 */
bool request_parse(struct parsed_request *parsed, const struct pairing_options *own,
                   const struct options *shared);
void request_free(struct parsed_request *parsed);

#endif
