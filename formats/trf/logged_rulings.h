/* The rulings, such as 1/2-0, that a report's own log says the arbiter entered. */
#ifndef FORMATS_TRF_LOGGED_RULINGS_H
#define FORMATS_TRF_LOGGED_RULINGS_H

#include "lib/base/buffer.h"
#include "lib/base/intern.h"
#include "lib/event/event.h"

/* Set `event`, whose log is read when it is first asked about. The rest starts as zeros. */
struct logged_rulings {
    struct event *event;
    bool is_read;
    struct intern seats;   /* a round, a game, a colour and a name each */
    struct slice *results; /* the last that was entered for each seat */
    size_t result_capacity;
    struct buffer key;
};

/*
 * Whether the last result that was entered for the game in that column is the one that it has. The
 * log is read by names, as starting numbers change; one of the two may have been corrected since.
 */
bool logged_rulings_have(struct logged_rulings *rulings, int column, const struct event_game *game);

void logged_rulings_free(struct logged_rulings *rulings);

#endif
