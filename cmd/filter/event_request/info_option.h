/* Reads --info KEY=VALUE, which sets the header of the event's report. */
#ifndef CMD_FILTER_EVENT_REQUEST_INFO_OPTION_H
#define CMD_FILTER_EVENT_REQUEST_INFO_OPTION_H

#include "cmd/service/event/event_setup.h"
#include "lib/base/text.h"

enum {
    INFO_OPTION_MAX_SETTINGS = 2 /* "dates" is the start and the end */
};

/* Returns how many settings `text` makes, which borrow from it; 0, with the reason, if it is bad.
 */
size_t info_option_parse(struct slice text, struct header_setting out[INFO_OPTION_MAX_SETTINGS],
                         struct message *why);

/* Whether --info takes the key. Each that it does take is offered to `nearest`. */
bool info_option_has_key(struct slice key, struct nearest_word *nearest);

#endif
