/* What the parsers of a request's parts share. */
#ifndef CMD_FILTER_EVENT_REQUEST_REQUEST_PARTS_H
#define CMD_FILTER_EVENT_REQUEST_REQUEST_PARTS_H

#include "cmd/filter/event_request/request.h"

/* Zeros that last as long as the request. NULL when out of memory. */
void *request_allocate(struct parsed_request *parsed, size_t count, size_t size);

/* A message that lasts as long, for a part's `unreadable`. */
#define keep_message(parsed, ...) request_keep_message_view(parsed, MESSAGE_OF(__VA_ARGS__))

const struct message *request_keep_message_view(struct parsed_request *parsed,
                                                struct message_view view);

/* Fills in the request's `changes`. */
void request_parse_changes(struct parsed_request *parsed, const struct pairing_options *own,
                           const struct cli_list *files);

#endif
