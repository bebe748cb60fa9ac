/* How a game in progress stands, in a sentence or two. */
#ifndef CMD_SERVICE_LIVE_STATUS_H
#define CMD_SERVICE_LIVE_STATUS_H

#include "cmd/service/live/live.h"

/* Says who is to do what; or the result, its grounds and the points. It gives no card away. */
void status_describe(const struct live_game *live, struct message *out);

#endif
